import { expect, test } from 'vitest';
import { expressionNamed, partNamed } from './partNames';

test.each(
  Object.entries({
    fringe: ['front hair', 'FrontHair_2', '刘海', '前髪', '앞머리'],
    hair: ['back hair', 'ponytail-l', '后发', '後ろ髪', '뒷머리', '长发', '단발'],
    head: ['face', 'eyebrow-r', 'headwear', '脸', '顔', '眉毛', '얼굴', '눈썹'],
    eye: ['eyewhite-l', 'irides', 'eyelash', 'Eyes', '左眼', '白目', '눈', '속눈썹'],
    mouth: ['mouth', '嘴巴', '口', '입'],
    body: ['topwear', 'neck', '身体', '胴体', '몸통'],
    skirt: ['bottomwear', '裙子', 'スカート', '치마'],
    arm: ['handwear-l', 'ArmR', '右手', '袖口', '左腕', '手首', '왼팔'],
    leg: ['legwear', 'footwear', '左腿', '右足', '手前の足', '다리'],
    tail: ['tail', '尾巴', 'しっぽ', '꼬리'],
    wing: ['wings', '翅膀', '翼', '날개'],
    held: ['sword', '武器', '杖', '무기'],
  }),
)('%s is known by its names', (kind, names) => {
  expect(names.map(partNamed)).toEqual(names.map(() => kind));
});

test.each(['Layer 1', 'detail', 'warm light', 'legend', 'beard', '图层 2', 'レイヤー1', '2枚目'])(
  '“%s” names no part',
  (name) => {
    expect(partNamed(name)).toBeUndefined();
  },
);

test.each([
  ['eye_close', 'eyesClosed'],
  ['闭眼', 'eyesClosed'],
  ['目閉じ', 'eyesClosed'],
  ['감은 눈', 'eyesClosed'],
  ['eyes happy', 'eyesHappy'],
  ['mouth_open.png', 'mouthOpen'],
  ['张嘴', 'mouthOpen'],
  ['mouth sad', 'mouthSad'],
  ['eye_open', undefined],
  ['close-up', undefined],
])('“%s” is the expression %s', (name, kind) => {
  expect(expressionNamed(name)).toBe(kind);
});
