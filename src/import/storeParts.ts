import { storedAs } from '../atlas/sourceStore';
import type { PictureReading } from '../cutout/cutPicture';
import { present } from '../helpers/lists';
import { encodeLossless } from '../pixels/codecs';
import { areaOf, intersection } from '../pixels/geometry';
import { boundsOf, clearHiddenColour, countFilled, crop } from '../pixels/pixels';
import type { NamedPart } from './readers/partLayers';

/** A lone figure keeps its layers, for the puppet to be rigged from. */
export async function withPartsStored(
  reading: PictureReading,
  named: readonly NamedPart[],
): Promise<PictureReading> {
  const figures = reading.lines.flat();
  if (named.length === 0 || figures.length !== 1) return reading;
  const [[{ figure, pixels }], blobs] = [figures, new Map(reading.blobs)];
  const parts = named.map(async ({ name, kind, draw }) => {
    const whole = draw();
    const bounds = boundsOf(whole);
    const area = bounds && intersection(bounds, figure.art.crop);
    // One that fills the canvas is the paper, whatever it is called.
    if (!area || countFilled(whole) === areaOf(whole)) return undefined;
    const own = crop(whole, area);
    clearHiddenColour(own);
    const stored = await storedAs(own, area);
    blobs.set(stored.hash, await encodeLossless(own));
    return { name, kind, stored };
  });
  const art = { ...figure.art, parts: present(await Promise.all(parts)) };
  return { ...reading, lines: [[{ figure: { ...figure, art }, pixels }]], blobs };
}
