import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { colourAt, paint } from '../../../test/support/art';
import { context, drop, findingsOf, jobs, sheetOf } from '../../../test/support/core';
import { BODY, inLine, scene, strip } from '../../../test/support/strips';
import { currentCutting, recut } from '../../arrange/recut';
import { Compositor } from '../../atlas/compositor';
import { assembleSheet } from '../../atlas/renderedCell';
import { parseProject } from '../../atlas/storedProject';
import { refOf } from '../../atlas/takes';
import { quantile } from '../../helpers/numbers';
import { isError } from '../../lint/finding';
import { msg, Problem } from '../../messages';
import { encodePng } from '../../pixels/codecs';
import { colourDistance, colourOf } from '../../pixels/colour';
import { createPixels, samePixels, type Rect } from '../../pixels/pixels';
import { createPlane } from '../../pixels/planes';
import { cutPicture } from '../cutPicture';

const picture = strip([{ x: 150, y: 270, size: 1.5 }], scene, 320);
const files = { 'idle.png': await encodePng(picture) };
const { project, notes } = await drop(files);
const artOf = async ({ cells: [frame] } = project) => {
  const pixels = await context.compositor.arts.pixelsOf(frame);
  return {
    pixels,
    at: (x: number, y: number) => colourAt(pixels, x - frame.art.crop.x, y - frame.art.crop.y),
  };
};

test('a figure on a scene comes out whole, with none of the scene in its edge', async () => {
  const { pixels, at } = await artOf();
  const visible = range(pixels.width * pixels.height).filter((pixel) => pixels.data[pixel * 4 + 3] > 128);
  const soft = range(pixels.width * pixels.height).filter(
    (pixel) => pixels.data[pixel * 4 + 3] > 60 && pixels.data[pixel * 4 + 3] < 230,
  );
  const drawn = strip([{ x: 150, y: 270, size: 1.5 }], () => [0, 0, 0], 320);
  expect(
    visible.length / range(drawn.width * drawn.height).filter((pixel) => drawn.data[pixel * 4] > 110).length,
  ).toBeCloseTo(1, 1.5);
  expect(at(126, 87)).toEqual([255, 255, 255, 255]);
  expect(
    quantile(
      soft.map((pixel) => colourDistance(colourOf(pixels, pixel), BODY)),
      0.9,
    ),
  ).toBeLessThan(30);
  expect((await findingsOf(project)).filter(isError).map(({ rule }) => rule)).toEqual(['empty-cell']);
  expect(notes).toContain('idle.png was cut out of its scene');
});

test('its figure is stored, so it builds the same without the model', async () => {
  const reopened = parseProject(JSON.parse(JSON.stringify(project)));
  const cells = await new Compositor(context.sources, jobs).renderSheet(reopened);
  expect(samePixels(assembleSheet(1, cells), await sheetOf(project))).toBe(true);
});

describe('a stroke', () => {
  const ref = refOf(project.cells[0]);
  const stroked = async (kind: string, x: number, y: number) => {
    const cutting = { ...currentCutting(project, ref), strokes: [{ kind, radius: 8, path: [{ x, y }] }] };
    return artOf((await recut(project, ref, cutting, { ...context, loadModel: undefined })).project);
  };

  test('that removes stops at the edge of what it was made on', async () => {
    const { at } = await stroked('remove', 126, 87);
    expect([at(126, 87)[3], at(150, 110)[3]]).toEqual([0, 255]);
  });

  test('that keeps brings back what the model left out', async () => {
    expect([(await artOf()).at(108, 125)[3], (await stroked('keep', 108, 125)).at(108, 125)[3]]).toEqual([
      0, 255,
    ]);
  });
});

test('where the model cannot be fetched, the reason is given and the pet has an error', async () => {
  const loadModel = () => Promise.reject(new Problem(msg('model.unreachable')));
  const dropped = await drop(files, { into: { ...context, loadModel } });
  expect(dropped.notes).toContain('could not be downloaded');
  expect((await findingsOf(dropped.project)).filter(isError).map(({ rule }) => rule)).toContain('unsure-cut');
});

test('a strip on a vivid key never asks for it', async () => {
  const predict = () => Promise.reject(new Error('The model was asked'));
  expect(
    (await cutPicture(strip(inLine(3)), { source: 'id' }, 'strip.png', {}, predict)).lines[0],
  ).toHaveLength(3);
});

describe('with a stand-in for the model', () => {
  const ref = { source: 'scene' } as const;
  /** Sure of whatever `isFigure` picks, wherever it is shown. */
  const seeing = (isFigure: (x: number, y: number) => boolean) => async (_: unknown, area: Rect) =>
    createPlane({ width: 320, height: 320 }, (pixel) =>
      Number(
        isFigure(area.x + ((pixel % 320) * area.width) / 320, area.y + ((pixel / 320) * area.height) / 320),
      ),
    );

  test('a mask that keeps the whole picture is doubted', async () => {
    expect(
      (
        await cutPicture(
          picture,
          ref,
          'a',
          {},
          seeing(() => true),
        )
      ).doubt,
    ).toBe('background');
  });

  test('figures past those that get a second look are kept', async () => {
    const isDot = (x: number, y: number) => Math.hypot((x % 80) - 40, (y % 80) - 40) < 24;
    const dots = paint(createPixels(480, 320), (x, y) => (isDot(x, y) ? BODY : scene(x, y)));
    expect((await cutPicture(dots, ref, 'a', { learns: true }, seeing(isDot))).lines.flat()).toHaveLength(24);
  });
});
