import { defaults } from './defaults';

export const common = {
  'list.more': '另外 {{count}} 项',
  'count.errors_other': '{{count}} 个错误',
  'count.warnings_other': '{{count}} 个警告',
  'count.frames_other': '{{count}} 帧',
  'severity.error': '错误',
  'severity.warning': '警告',
  'severity.note': '提示',

  'action.idle': '待机',
  'action.running-right': '向右跑',
  'action.running-left': '向左跑',
  'action.waving': '挥手',
  'action.jumping': '跳跃',
  'action.failed': '失败',
  'action.waiting': '等待',
  'action.running': '工作中',
  'action.review': '审阅',
  'row.looks': '视线',
  'row.looksRight': '右侧视线',
  'row.looksLeft': '左侧视线',
  'cell.neutral': '中立姿势',
  'cell.look': '视线 {{degrees}}°',
  'cell.frame': '{{action}} {{number}}',

  'field.id': '标识符',
  'field.displayName': '名称',
  'field.description': '描述',
  ...defaults,

  'problem.unexpected': 'Petsmith 内部出错：{{cause}}',
  'problem.workerCrashed': '后台任务已中止，可能是内存不足。请减少文件数量或换用较小的文件后重试。',
  'problem.readerMissing':
    '未能下载 HEIC、TIFF、BMP、ICO 和 CMYK 文件的读取器。它需要联网一次，之后即可离线使用。',
  'problem.partMissing':
    '工作室的一部分未能加载。可能是网络中断，或 Petsmith 已更新：请刷新页面。已保存的内容不会丢失。',
  'project.newer': '这只宠物由更新版本的 Petsmith 保存，请更新 Petsmith 后再打开。宠物未被改动。',
  'project.damaged': '无法读取已保存的宠物（问题出在“{{field}}”）。宠物未被改动。',
  'project.sourceMissing': '存储中缺少这只宠物用到的一张图片，请重新导入。',
  'export.mismatch': '编码后的精灵图与原图不一致，因此没有保存。请重试。',
  'backdrop.label': '背景',
  'backdrop.checker': '棋盘格',
  'backdrop.light': '浅色',
  'backdrop.dark': '深色',
  'backdrop.clear': '透明',

  'project.inFile': '{{file}}：{{cause}}',
  'project.lacksSource': '{{file}} 已损坏：其中的 {{source}} 丢失或被改动过。',
  'app.name': 'Petsmith',
  'language.switch': 'Switch to English',
  'preview.label': '预览',
};
