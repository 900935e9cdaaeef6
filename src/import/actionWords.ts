import type { Action } from '../atlas/actions';

const wordsIn = (list: string): string[] => list.split(' ');

/** Packs tell a walk from a run. Hosts do not, and call being busy “running”. */
export const GAIT_WORDS = {
  walk: wordsIn('walk walking 走 歩く 歩き 歩行 散歩 걷기 걷는 산책'),
  run: wordsIn('run 跑 走る 走り ダッシュ 달리 뛰기'),
};

/** Words in file and folder names that mean an action. `left` or `right` turns a run sideways. */
export const ACTION_WORDS: Record<Action, readonly string[]> = {
  idle: wordsIn('idle idling stand standing awake 待机 空闲 站立 待機 アイドル 立ち 立つ 대기 서기 서있기'),
  'running-right': GAIT_WORDS.walk,
  'running-left': [],
  waving: wordsIn(
    'waving wave greet greeting 挥手 招手 打招呼 手を振 手振 手をふ 挨拶 あいさつ バイバイ 인사 흔들',
  ),
  jumping: wordsIn('jumping jump hop 跳跃 跳 ジャンプ 점프 도약'),
  failed: wordsIn(
    'failed fail failure error sad 失败 失敗 エラー 悲し しょんぼり 落ち込 실패 오류 에러 슬픔',
  ),
  waiting: wordsIn('waiting wait 等待 待ち 待つ 기다'),
  running: [...GAIT_WORDS.run, ...wordsIn('running working busy 工作 运行 作業 仕事 実行 작업 일하 실행')],
  review: wordsIn('review reviewing thinking think 审查 审阅 思考 レビュー 確認 考え 검토 리뷰 생각'),
};

/** These name their action only where no other word does. */
export const WEAK_WORDS = ['awake'];

export const SIDE_WORDS = {
  left: wordsIn('left west 左 ひだり 왼쪽 좌측'),
  right: wordsIn('right east 右 みぎ 오른쪽 우측'),
};
export const END_ON_WORDS = { front: ['down', 'south', 'front'], back: ['up', 'north', 'back'] };
export const LOOK_WORDS = [
  'look',
  'looks',
  'looking',
  'gaze',
  'direction',
  'directions',
  '视线',
  '朝向',
  '視線',
  '시선',
];
export const NEUTRAL_WORDS = ['neutral'];

/** Clockwise from up. */
export const COMPASS_WORDS = [
  'up',
  'up right',
  'right',
  'down right',
  'down',
  'down left',
  'left',
  'up left',
];

/** Words for poses that hosts do not have, from PetGen's guide and from games, with the nearest action. */
export const GUESSED_WORDS: Partial<Record<Action, readonly string[]>> = {
  waving: ['happy', 'cheer', 'hello', 'celebrate', 'success', 'victory', 'dance', '喜', '嬉', '기쁨'],
  jumping: ['play', 'playing', 'special', 'bounce'],
  failed: [
    'sleep',
    'sleeping',
    'lie',
    'hurt',
    'hit',
    'damage',
    'die',
    'death',
    'dead',
    'cry',
    'fall',
    '睡',
    '寝',
    '眠',
    '泣',
    '잠자',
    '수면',
    '울기',
  ],
  waiting: ['sit', 'sitting', 'crouch', 'rest', '坐', '座', '앉'],
  running: ['attack', 'work', 'typing', 'dash', 'sprint', '攻撃', '공격'],
  review: ['eat', 'eating', 'read', 'reading', 'inspect', '吃', '食', '読', '먹', '읽'],
};

/** Words for the pet as it usually is. */
export const BASE_WORDS = wordsIn('base default normal main front canonical');

/** Words that say something of a file, and nothing of who is in it. */
export const PLAIN_WORDS = [
  ...Object.values({ ...SIDE_WORDS, ...END_ON_WORDS }).flat(),
  ...wordsIn(
    'strip sheet sprite sprites spritesheet frame frames row loop cycle anim animation side final new copy v x',
  ),
];
