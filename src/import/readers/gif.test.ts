import { expect, test } from 'vitest';
import { ascii } from '../../../test/support/bytes';
import { clipFiles, DURATIONS_MS, FRAMES, framesOf } from '../../../test/support/clips';
import { joinBytes } from '../../helpers/bytes';
import { EDITIONS } from '../../migrations/readers/editions';
import { gifBlocks, headOfGif } from './gifBlocks';

const gif = (await clipFiles())['a.gif'];
const [head, blocks] = [headOfGif(gif), [...gifBlocks(gif, '')]];
const [controls, images] = ['control', 'image'].map((kind) =>
  blocks.filter((block) => block.kind === kind).map(({ bytes }) => bytes),
);
const application = (name: string) => Uint8Array.from([0x21, 0xff, 11, ...ascii(name), 1, 0, 0]);
const gifOf = (parts: Uint8Array[]) => joinBytes([head, ...parts, Uint8Array.of(0x3b)]);
const undelayed = (control: Uint8Array) => control.slice().fill(0, 4, 6);

test('extensions between a control block and its image part nothing', async () => {
  const file = gifOf(
    images.flatMap((image, at) => [
      controls[at],
      ...(at === 0 ? ['NETSCAPE2.0', 'ImageMagick'].map(application) : []),
      image,
    ]),
  );
  expect(await framesOf(file)).toMatchObject({ frames: FRAMES, durationsMs: DURATIONS_MS });
  // The first image was taken for a part of the second, and stored pages count from there.
  expect((await framesOf(file, 'a', EDITIONS.first)).frames).toHaveLength(2);
});

test('whole images with no delay are frames, as a browser shows them', async () => {
  const file = gifOf(images.flatMap((image, at) => [at < 2 ? undelayed(controls[at]) : controls[at], image]));
  expect(await framesOf(file)).toMatchObject({ frames: FRAMES, durationsMs: [100, 100, 40] });
  expect((await framesOf(file, 'a', EDITIONS.first)).frames).toEqual(FRAMES.slice(2));
});

test.each([
  ['NETSCAPE2.0', 3],
  ['ImageMagick', 1],
])('with a %s block, images that have no timing at all make %i', async (name, count) => {
  expect((await framesOf(gifOf([application(name), ...images]))).frames).toHaveLength(count);
});

test('too many frames are counted, and refused', async () => {
  await expect(framesOf(gifOf(Array(5000).fill(images[0])), 'a.gif')).rejects.toThrow(
    'a.gif has 5000 frames',
  );
});
