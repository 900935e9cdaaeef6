import { expect, test, vi } from 'vitest';
import { cellsOf, context, drop, sheetOf } from '../../test/support/core';
import { drawFigure } from '../../test/support/figures';
import { puppetOf } from '../../test/support/puppets';
import { actedStrip } from '../../test/support/strips';
import { localJobs } from '../jobs/jobs';
import { samePixels } from '../pixels/pixels';
import { Compositor } from './compositor';
import { flipFrames, moveFrames } from './edits/placement';
import { brush } from './edits/retouch';
import { inOrder, type Project } from './project';
import { assembleSheet } from './renderedCell';
import { parseProject } from './storedProject';
import { withFiguresStored } from './storeDrawn';
import { setStyle, WHOLE_PET } from './style/edits';

test('a stored puppet needs no posing, until its drawing is retouched', async () => {
  const { project } = await puppetOf(drawFigure('biped', 1));
  const stored = parseProject(JSON.parse(JSON.stringify(await withFiguresStored(project, context))));
  const drawPosedFrame = vi.fn(localJobs.drawPosedFrame);
  const compositor = new Compositor(context.sources, { ...localJobs, drawPosedFrame });
  const sheetFrom = async (pet: Project) => assembleSheet(pet.layout, await compositor.renderSheet(pet));
  const styled = inOrder(setStyle(WHOLE_PET, 'hue', 90), moveFrames([25], 3, -2), flipFrames([26]));

  expect(samePixels(await sheetFrom(stored), await sheetOf(project))).toBe(true);
  expect(samePixels(await sheetFrom(styled(stored)), await sheetOf(styled(project)))).toBe(true);
  expect(drawPosedFrame).not.toHaveBeenCalled();

  const erase = brush(25, { kind: 'erase' }, [{ x: 96, y: 120 }], 12);
  expect(samePixels(await sheetFrom(erase(stored)), await sheetOf(erase(project)))).toBe(true);
  expect(drawPosedFrame).toHaveBeenCalledOnce();
});

test('background that was brushed back is drawn with no reader', async () => {
  const { project } = await drop({ 'idle.png': await actedStrip('idle') });
  const { box } = (await cellsOf(project))[0];
  const revealed = brush(0, { kind: 'reveal' }, [box], 30)(project);
  const compositor = new Compositor(context.sources, {
    ...localJobs,
    loadArt: () => Promise.reject(new Error('It was read')),
  });
  const [[before], [after]] = [
    await cellsOf(revealed),
    await compositor.renderSheet(await withFiguresStored(revealed, context)),
  ];
  expect([
    after.filledPx > (await cellsOf(project))[0].filledPx,
    samePixels(before.pixels, after.pixels),
  ]).toEqual([true, true]);
});
