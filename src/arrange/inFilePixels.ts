// Poses on one canvas may have been reduced by different amounts, so they are placed by their sizes in their files.
import { fittedRect } from '../atlas/fit';
import type { Picture, Placement } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { reducedBy } from '../cutout/reduction';
import { fittedShape } from '../cutout/shape';
import type { Group } from './mapping';

const pictureIn = ({ parts }: Group, { art }: Figure): Picture | undefined =>
  parts.flatMap(({ take }) => take.pictures).find(({ source }) => source === art.source);

/** Only to be placed: its crops are no longer those of its sources. */
export function inFilePixels(group: Group): Group {
  const figures = group.figures.map((figure) => {
    const picture = pictureIn(group, figure);
    if (!picture?.fullSize) return figure;
    const enlarging = { scale: reducedBy(picture), x: 0, y: 0 };
    const art = { ...figure.art, crop: fittedRect(enlarging, figure.art.crop) };
    return { ...figure, art, canvas: picture.fullSize, shape: fittedShape(figure.shape, enlarging) };
  });
  const keptScale = group.keptScale && group.keptScale / reducedBy(pictureIn(group, group.figures[0]));
  return { ...group, figures, keptScale };
}

/** For the figure as it is kept, given where `inFilePixels`' was put. */
export const placementAsKept = (group: Group, figure: Figure, placement: Placement): Placement => ({
  ...placement,
  scale: placement.scale * reducedBy(pictureIn(group, figure)),
});
