import { expect, test } from 'vitest';
import { createPixels } from '../../../pixels/pixels';
import { pagesIn } from './pages';

const imageData = createPixels(4, 4);
imageData.data.fill(255);
const layer = (name: string, more = {}) => ({ name, imageData, ...more });
const [hidden, clipping] = [true, true];

test.each([
  [
    'a rough animation with one frame showing',
    [layer('Rough 1', { hidden }), layer('Rough 2', { hidden }), layer('Rough 3')],
    ['Rough 1', 'Rough 2', 'Rough 3'],
  ],
  [
    'a tint that is clipped to a hidden sketch',
    [layer('f1'), layer('f2'), layer('Sketch', { hidden }), layer('tint', { clipping })],
    ['f1', 'f2'],
  ],
  [
    'a tint that is clipped to the backdrop',
    [layer('Background'), layer('tint', { clipping }), layer('pet')],
    ['pet'],
  ],
  [
    'a frame that was left faint',
    [layer('f1'), layer('f2', { hidden, opacity: 0.5 }), layer('f3', { hidden })],
    ['f1', 'f2', 'f3'],
  ],
  ['versions that are numbered', [layer('v1', { hidden }), layer('v2', { hidden }), layer('v3')], ['v3']],
  ['a drawing that was started twice', [layer('Layer 1', { hidden }), layer('Layer 2')], ['Layer 2']],
  ['the same in Krita', [layer('Paint Layer 1', { hidden }), layer('Paint Layer 2')], ['Paint Layer 2']],
  ['last year’s drawing', [layer('cat 2023', { hidden }), layer('cat 2024')], ['cat 2024']],
  [
    'numbered ideas under the final one',
    [...[1, 2, 3].map((at) => layer(`concept ${at}`, { hidden })), layer('final')],
    ['final'],
  ],
  ...['walk_v2_0#', 'old man #', 'Frame # (100ms)'].map((pattern) => {
    const names = ['1', '2', '3'].map((at) => pattern.replace('#', at));
    return [`frames called ${pattern}`, names.map((name, at) => layer(name, { hidden: at < 2 })), names];
  }),
  ['pasted photos', [layer('IMG_0041', { hidden }), layer('IMG_0042', { hidden }), layer('cat')], ['cat']],
  [
    'a photo under an action’s final drawing',
    [{ name: 'idle', children: [layer('client photo', { hidden }), layer('final')] }],
    ['final'],
  ],
  ['two frames', [layer('cat_01', { hidden }), layer('cat_02')], ['cat_01', 'cat_02']],
  [
    'three unnamed frames',
    [layer('Layer 1', { hidden }), layer('Layer 2', { hidden }), layer('Layer 3')],
    ['Layer 1', 'Layer 2', 'Layer 3'],
  ],
  [
    'a stray among numbered frames',
    [layer('f1', { hidden }), layer('doodle', { hidden }), layer('f2')],
    ['f1', 'f2'],
  ],
  [
    'visible lines over a hidden drawing',
    [layer('flats'), layer('first go', { hidden }), layer('Lines')],
    ['flats+Lines'],
  ],
  [
    'groups that are named for actions',
    [
      { name: 'idle', children: [layer('up', { hidden }), layer('old', { hidden }), layer('down')] },
      { name: 'wave', hidden, children: [layer('hand')] },
      { name: 'wave (old)', hidden, children: [layer('paw')] },
      layer('doodle', { hidden }),
    ],
    ['up', 'down', 'hand'],
  ],
])('the pages of %s', (_, layers, names) => {
  expect(
    pagesIn(layers).pages.map((page) =>
      page
        .filter(({ hidden }) => !hidden)
        .map(({ name }) => name)
        .join('+'),
    ),
  ).toEqual(names);
});

test('a hidden layer that a timeline never mentions is no frame', () => {
  const shownIn = (frame: number) => ({ animationFrames: [{ frames: [frame], enable: true }] });
  const layers = [
    layer('scrap', { hidden }),
    layer('up', { hidden, ...shownIn(1) }),
    layer('down', shownIn(2)),
  ];
  expect(pagesIn(layers, true).pages.map(([{ name }]) => name)).toEqual(['up', 'down']);
});
