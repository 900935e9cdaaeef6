import { writePsdUint8Array } from 'ag-psd';
import { describe, expect, test } from 'vitest';
import { colourAt, paint } from '../../../test/support/art';
import { ase } from '../../../test/support/aseprite';
import { FRAMES, piskel, framesOf } from '../../../test/support/clips';
import { bytesFor } from '../../../test/support/files';
import type { Bytes } from '../../helpers/bytes';
import { createPixels } from '../../pixels/pixels';
import { EDITIONS } from '../../migrations/readers/editions';
import { openClip } from './openClip';

const SIZE = { width: 4, height: 2 };
const [ORANGE, GREY, BLUE] = [
  [255, 160, 0],
  [128, 128, 128],
  [0, 0, 255],
];
const filled = (colour: number[], width = SIZE.width) =>
  paint(createPixels(width, SIZE.height), () => colour);
const firstPixels = async (bytes: Bytes, edition?: number, x = 0) =>
  (await framesOf(bytes, 'a', edition)).frames.map((frame) => colourAt(frame, x, 0));

describe('a PSD', () => {
  const psd = (children: object[], more = {}) => writePsdUint8Array({ ...SIZE, children, ...more } as never);
  const flats = { imageData: filled(ORANGE) };
  const shade = { imageData: filled(GREY), blendMode: 'multiply' };
  const halfMask = { mask: { imageData: filled(GREY), left: 0, top: 0, right: 4, bottom: 2 } };

  test.each<[string, object, number[]]>([
    ['shading', shade, [128, 80, 0]],
    [
      'a layer that is named as shading',
      { imageData: filled(BLUE), name: 'Shadows', opacity: 0.2 },
      [204, 128, 51],
    ],
    ['a faint layer', { imageData: filled(BLUE), opacity: 0.2 }, [204, 128, 51]],
    ['a hidden sketch', { imageData: filled(BLUE), name: 'Sketch', hidden: true }, ORANGE],
    ['a pass-through group', { blendMode: 'pass through', children: [shade] }, [128, 80, 0]],
    [
      'a faded pass-through group',
      { blendMode: 'pass through', opacity: 0.5, children: [shade] },
      [191, 120, 0],
    ],
    ['a masked group', { blendMode: 'multiply', children: [shade], ...halfMask }, [191, 120, 0]],
    ['fill opacity', { ...shade, fillOpacity: 0.4 }, [204, 128, 0]],
    ['linear burn', { ...shade, blendMode: 'linear burn' }, [128, 33, 0]],
    ['linear dodge at half fill', { ...shade, blendMode: 'linear dodge', fillOpacity: 0.5 }, [255, 224, 64]],
    ['pin light', { imageData: filled([64, 64, 192]), blendMode: 'pin light' }, [128, 128, 129]],
  ])('with %s over its flats is one drawing', async (_, over, colour) => {
    expect(await firstPixels(psd([flats, over]))).toEqual([
      [...colour.map((level) => expect.closeTo(level, -0.5)), 255],
    ]);
  });

  test('keeps a clipped layer inside its base, in each frame', async () => {
    const frame = [{ imageData: filled(ORANGE, 3) }, { imageData: filled(BLUE), clipping: true }];
    const file = psd([...frame, ...frame]);
    expect([await firstPixels(file), await firstPixels(file, undefined, 3)]).toEqual([
      Array(2).fill([...BLUE, 255]),
      Array(2).fill([0, 0, 0, 0]),
    ]);
    expect(await firstPixels(file, EDITIONS.first)).toHaveLength(4);
  });

  test('clips nothing in a stored pet that was read before clipping was known', async () => {
    const file = psd([
      { imageData: filled(ORANGE, 1), hidden: true },
      { imageData: filled(BLUE), clipping: true },
    ]);
    expect(await firstPixels(file, EDITIONS.first, 3)).toEqual([[...BLUE, 255]]);
  });

  test('gives each frame the shading that lies over them all, and a hidden frame its hidden lines', async () => {
    expect(await firstPixels(psd([flats, flats, shade]))).toEqual(Array(2).fill([128, 80, 0, 255]));
    const frame = (name: string) => [
      { ...flats, name },
      { name: 'lines', imageData: filled(BLUE, 1) },
    ];
    const hidden = frame('f2').map((layer) => ({ ...layer, hidden: true }));
    expect(await firstPixels(psd([...frame('f1'), ...hidden]))).toEqual(Array(2).fill([...BLUE, 255]));
  });

  test('leaves a hidden old version out, says so, and keeps it in a pet that was stored with it', async () => {
    const file = psd([
      { name: 'old version', hidden: true, imageData: filled(BLUE) },
      { ...flats, name: 'final' },
    ]);
    expect(await firstPixels(file)).toEqual([[...ORANGE, 255]]);
    expect((await openClip(file, 'a')).caveats).toEqual(['hiddenLeftOut']);
    expect(await firstPixels(file, EDITIONS.managesColourAndPages)).toHaveLength(2);
  });

  test('takes the hidden layers that its timeline shows, and no others', async () => {
    const shownIn = (...frames: number[]) =>
      [1, 2].map((id) => ({ frames: [id], enable: frames.includes(id) }));
    const layers = [
      { name: 'crouch', hidden: true, imageData: filled(BLUE), animationFrames: shownIn(1) },
      { name: 'sneeze', hidden: true, imageData: filled(GREY), animationFrames: shownIn() },
      { ...flats, name: 'stretch', animationFrames: shownIn(2) },
    ];
    const animations = {
      frames: [1, 2].map((id) => ({ id, delay: 0.1 })),
      animations: [{ id: 0, frames: [1, 2] }],
    };
    expect(await firstPixels(psd(layers, { imageResources: { animations } }))).toEqual([
      [...BLUE, 255],
      [...ORANGE, 255],
    ]);
  });

  test('with an effect gives its flat picture, or says what is left out', async () => {
    const glowing = { ...flats, effects: { outerGlow: { enabled: true } } };
    const flat = { imageData: paint(createPixels(4, 2), (x) => (x > 0 ? ORANGE : BLUE)) };
    const read = await Promise.all(
      [psd([glowing], flat), psd([glowing]), psd([glowing, glowing], flat)].map((file) => framesOf(file)),
    );
    expect(
      read.map(({ frames, caveats }) => [frames.length, colourAt(frames[0], 0, 0)[2], ...caveats]),
    ).toEqual([
      [1, 255, 'flatPicture'],
      [1, 0, 'effectsLeftOut'],
      [2, 0, 'effectsLeftOut'],
    ]);
  });
});

describe('an Aseprite file', () => {
  const cel = (layer: number, colour: number[]) => ase.cel(layer, SIZE, filled(colour).data);

  test('fades a group, if it says that its groups can be', async () => {
    const chunks = [
      ase.layer(),
      ase.layer({ isGroup: true, opacity: 51 }),
      ase.layer({ depth: 1 }),
      cel(0, ORANGE),
      cel(2, BLUE),
    ];
    expect(await firstPixels(ase.file(SIZE, [chunks], { flags: 3 }))).toEqual([[204, 128, 51, 255]]);
    expect(await firstPixels(ase.file(SIZE, [chunks]))).toEqual([[...BLUE, 255]]);
  });

  test('gives a linked cel its own z-index', async () => {
    const frames = [
      [ase.layer(), ase.layer(), cel(0, ORANGE), cel(1, BLUE)],
      [ase.linkedCel(0, 0, 1), ase.linkedCel(1, 0)],
    ];
    expect(await firstPixels(ase.file(SIZE, frames))).toEqual([
      [...BLUE, 255],
      [...ORANGE, 255],
    ]);
  });

  test('has a palette for each frame', async () => {
    const link = ase.linkedCel(0, 0);
    const frames = [
      [ase.layer(), ase.paletteEntry(1, [...ORANGE, 255]), ase.cel(0, SIZE, Array(8).fill(1))],
      [ase.paletteEntry(1, [...BLUE, 255]), link],
      [link],
    ];
    expect(await firstPixels(ase.file(SIZE, frames, { depth: 8 }))).toEqual(
      [ORANGE, BLUE, BLUE].map((colour) => [...colour, 255]),
    );
    expect(await firstPixels(ase.file(SIZE, frames, { depth: 8 }), EDITIONS.first)).toEqual(
      Array(3).fill([...BLUE, 255]),
    );
  });
});

test('Piskel’s hidden frames are left out, but keep their pages in a stored pet', async () => {
  const file = bytesFor(await piskel({ hiddenFrames: ['', 1] }));
  expect((await framesOf(file)).frames).toEqual([FRAMES[0], FRAMES[2]]);
  expect((await framesOf(file, 'a', EDITIONS.first)).frames).toEqual(FRAMES);
});
