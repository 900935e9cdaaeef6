import type { PartLayer } from '../atlas/pose/poseSchema';
import { storedAs } from '../atlas/sourceStore';
import type { PictureReading } from '../cutout/cutPicture';
import { encodeLossless } from '../pixels/codecs';
import { intersection } from '../pixels/geometry';
import { boundsOf, clearHiddenColour, crop, type Pixels } from '../pixels/pixels';
import { finishedParts } from './finishParts';
import type { NamedPart } from './readers/partLayers';

/** A lone figure keeps its layers, for the puppet to be rigged from. */
export async function withPartsStored(
  reading: PictureReading,
  named: readonly NamedPart[],
  picture: Pixels,
): Promise<PictureReading> {
  const figures = reading.lines.flat();
  if (named.length === 0 || figures.length !== 1) return reading;
  const [[cut], blobs] = [figures, new Map(reading.blobs)];
  const parts: PartLayer[] = [];
  for (const { name, kind, pixels } of finishedParts(named, picture)) {
    const bounds = boundsOf(pixels);
    const area = bounds && intersection(bounds, cut.figure.art.crop);
    if (!area) continue;
    const own = crop(pixels, area);
    clearHiddenColour(own);
    const stored = await storedAs(own, area);
    blobs.set(stored.hash, await encodeLossless(own));
    parts.unshift({ name, kind, stored });
  }
  const figure = { ...cut.figure, art: { ...cut.figure.art, parts } };
  return { ...reading, lines: [[{ ...cut, figure }]], blobs };
}
