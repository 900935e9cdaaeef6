// What artists call the parts of a character, in English, Chinese, Japanese and Korean.
import type { Expression, LayerKind } from '../../atlas/pose/kinds';

/** Whole English words, with a plural, or any of the others anywhere in the name. */
const named = (english: string, others: string): RegExp => new RegExp(`\\b(${english})(e?s)?\\b|${others}`);

const EYE = named(
  'eye|eyelid|lid|eyewhite|eyelash|lash|iris|irides|pupil|sclera',
  '眼|(?<![枚マ番回個つ])目|瞳|睫|まつ[げ毛]|まぶた|눈(?!썹)|속눈썹',
);
const MOUTH = named('mouth|lip|teeth|tongue', '嘴|(?<![袖领領])口|唇|입');
const CLOSED = named('close|closed|shut|blink|blinking', '闭|閉|眨|とじ|つぶ|まばたき|감');
const HAPPY = named('happy|smile|smiling|joy', '笑|开心|にっこり|ニコ|웃');
const SAD = named('sad|cry|crying|frown', '哭|悲|难过|伤心|泣|슬|우는');
const OPEN = named('open|opened', '张|張|开|開|あけ|벌|열');
const DRAFT = named('sketch|rough|draft|ref|reference', '草稿|草图|参考|下書き|ラフ|러프|스케치');
const BLINK = named('blink|blinking', '眨|まばたき');

/** The first that fits counts, so a sleeve is found before the coat that it is of, and a hair band before hair. */
const PARTS: readonly (readonly [LayerKind, RegExp])[] = [
  [
    'head',
    named(
      'eyebrow|brow|eyewear|earwear|headwear|glass|hat|cap|nose|blush|cheek',
      '眉|まゆ|眼镜|眼鏡|メガネ|帽|鼻|頬|腮|(?<!속)눈썹|안경|모자|^코$',
    ),
  ],
  ['body', named('neck|neckwear', '脖|颈|^首$|^목$')],
  ['eye', EYE],
  ['mouth', MOUTH],
  [
    'fringe',
    named(
      'front hair|hair front|fronthair|fringe|bang|side hair|sidelock|ahoge',
      '前发|前髮|前髪|刘海|瀏海|侧发|横髪|呆毛|アホ毛|앞머리|옆머리',
    ),
  ],
  [
    'hair',
    named(
      'hair|backhair|ponytail|twintail|twin tail|pigtail|braid',
      '[头后长短卷]发|发[型丝]|髪|髮|马尾|辫|テール|뒷머리|머리카락|[단장금은흑백]발',
    ),
  ],
  [
    'held',
    named(
      'held|prop|object|item|weapon|sword|staff|wand|gun|umbrella',
      '武器|道具|剑|剣|杖|伞|傘|小物|手持|持ち物|무기|소품',
    ),
  ],
  ['arm', named('arm|forearm|hand|handwear|sleeve|glove', '臂|手(?!前)|腕|袖|胳膊|팔|손|소매')],
  ['leg', named('leg|legwear|foot|feet|footwear|shoe|boot|sock|thigh', '腿|脚|足|鞋|靴|袜|다리|발$|신발')],
  ['skirt', named('skirt|bottomwear|cape|cloak', '裙|スカート|披风|マント|치마|망토')],
  ['tail', named('tail', '尾|しっぽ|シッポ|꼬리')],
  ['wing', named('wing', '翅|翼|羽|날개')],
  ['ear', named('ear', '耳|みみ|^귀|귀$')],
  ['antenna', named('antenna|antennae', '触角|더듬이')],
  ['head', named('head|face', '头|頭|脸|臉|顔|輪郭|얼굴|머리')],
  [
    'body',
    named(
      'body|torso|trunk|chest|topwear|shirt|coat|jacket|dress|clothes|pants|shorts',
      '身|体|體|胴|服|衣|裤|몸|옷|상의|하의',
    ),
  ],
];

const wordsOf = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[\d\s_.-]+/g, ' ')
    .trim();

export const partNamed = (name: string): LayerKind | undefined =>
  PARTS.find(([, pattern]) => pattern.test(wordsOf(name)))?.[0];

/** The first that fits counts. */
const EXPRESSIONS: readonly (readonly [Expression, of: LayerKind, RegExp])[] = [
  ['eyesHappy', 'eye', HAPPY],
  ['eyesSad', 'eye', SAD],
  ['eyesClosed', 'eye', CLOSED],
  ['mouthSad', 'mouth', SAD],
  ['mouthOpen', 'mouth', OPEN],
];

/** `within` is the part that its group is named as, where a layer is only called “closed”. */
export function expressionNamed(name: string, within?: LayerKind): Expression | undefined {
  const words = wordsOf(name);
  const part = BLINK.test(words) ? 'eye' : (partNamed(name) ?? within);
  return EXPRESSIONS.find(([, of, pattern]) => of === part && pattern.test(words))?.[0];
}

/** A layer of nothing but the lines of what lies under it. */
export const isLinesName = (name: string): boolean =>
  /^(line(s| ?art|work)?|outlines?|inks?|线稿|線画|선화)$/.test(wordsOf(name));

export const isShadingName = (name: string): boolean =>
  /^(shad(e|es|ing|ows?)|(high)?light(s|ing)?|details?|textures?|阴影|高光|影|ハイライト|그림자)$/.test(
    wordsOf(name),
  );

export const hasDraftWord = (name: string): boolean => DRAFT.test(wordsOf(name));
