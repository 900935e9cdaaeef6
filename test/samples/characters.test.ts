// Eyes and arms, scored as rig_trial.py scores them. docs/figures.md has the counts.
import { expect, test } from 'vitest';
import { rigOf } from '../../src/core/rig';
import { shareOf } from '../../src/helpers/lists';
import { decodeImage } from '../../src/pixels/codecs';
import { colourOf } from '../../src/pixels/colour';
import { context, drop } from '../support/core';
import { solidPixelsOf } from '../support/creatures';
import { puppetOf } from '../support/puppets';
import { readSample } from '../support/samples';

const [EYE_SLACK_PX, HAND_SLACK_PX] = [3, 14];
const labels = JSON.parse(new TextDecoder().decode(readSample('characters/labels.json')));

const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const isEye = (point, eye) => gap(point, eye) <= eye[2] + EYE_SLACK_PX;
const isHand = (point, hand) => gap(point, hand) <= HAND_SLACK_PX;

test('real characters have their own eyes and arms found', { timeout: 300_000 }, async () => {
  const all = [];
  for (const name of Object.keys(labels)) {
    const { project } = await drop({ 'x.png': readSample(`characters/${name}.png`) });
    all.push({ ...labels[name], found: (await rigOf(project, name, context)).parts });
  }
  const hasNoFalseEye = ({ found, eyes }) =>
    found.eyes.every((point) => eyes.some((eye) => isEye(point, eye)));
  const hasNoFalseArm = ({ found, hands }) =>
    found.hands.every((point) => hands.some((hand) => isHand(point, hand)));
  const hasEveryEye = ({ found, eyes }) => eyes.every((eye) => found.eyes.some((point) => isEye(point, eye)));
  const withFreeHand = all
    .map((each) => ({ ...each, hands: each.hands.filter(([, , use]) => use === 'free') }))
    .filter(({ hands }) => hands.length > 0);
  const hasFreeHand = ({ found, hands }) =>
    found.hands.some((point) => hands.some((hand) => isHand(point, hand)));

  expect(shareOf(all, hasNoFalseEye)).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(all, hasNoFalseArm)).toBeGreaterThanOrEqual(0.95);
  expect(
    shareOf(
      all.filter(({ eyes }) => eyes.length > 0),
      hasEveryEye,
    ),
  ).toBeGreaterThanOrEqual(0.85);
  expect(shareOf(withFreeHand, hasFreeHand)).toBeGreaterThanOrEqual(0.75);
});

test('a blink leaves the dark patches round a panda’s eyes dark', async () => {
  const { row } = await puppetOf(await decodeImage(readSample('characters/panda--jason-bai.png'), ''));
  const darkAreas = row('idle').map(
    (cell) => solidPixelsOf(cell).filter((pixel) => colourOf(cell, pixel)[0] < 80).length,
  );
  expect(Math.min(...darkAreas) / Math.max(...darkAreas)).toBeGreaterThan(0.93);
});
