// A file has been saved again. Its frames take their new pixels, and keep what was done to them in the studio.
import { isEqual, uniqBy } from 'es-toolkit';
import { mapFrames } from '../atlas/edits/cells';
import { withCut } from '../atlas/edits/retouch';
import { framesOf, inOrder, type Art, type Edit, type Frame, type Picture } from '../atlas/project';
import { changeTake, pictureOf } from '../atlas/takes';
import type { Figure } from '../cutout/figure';
import { leastBy, present } from '../helpers/lists';
import type { ReadTake } from '../import/take';
import { areaOf, intersection, overlaps, sameRect } from '../pixels/geometry';

/** A figure of the file as it was, and as it is now. */
export interface Swap {
  /** Its name tells it from a copy of the same bytes. */
  readonly from: Pick<Frame, 'name' | 'art'>;
  /** Undefined if it has no counterpart. */
  readonly to?: { readonly art: Art; readonly picture: Picture; readonly pages?: readonly number[] };
}

export const isSameCut = (a: Art, b: Art): boolean =>
  a.source === b.source && a.page === b.page && sameRect(a.crop, b.crop);

/** The artist may have changed a frame's cut since, so it is the figure that the frame covers most. */
function swapFor({ name, art }: Frame, swaps: readonly Swap[]): Swap['to'] {
  const shared = ({ from }: Swap): number =>
    areaOf(intersection(from.art.crop, art.crop) ?? { width: 0, height: 0 });
  const candidates = swaps.filter(
    (swap) =>
      swap.from.name === name &&
      swap.from.art.source === art.source &&
      swap.from.art.page === art.page &&
      shared(swap) > 0,
  );
  return candidates.length > 0 ? leastBy(candidates, (swap) => -shared(swap)).to : undefined;
}

export function swapArt(swaps: readonly Swap[]): Edit {
  return (project) => {
    const withPicture = (frame: Frame): Edit => {
      const [to, lines] = [swapFor(frame, swaps), pictureOf(project, frame)?.cutting?.lines];
      if (!to) return inOrder();
      const { cutting } = to.picture;
      const picture = cutting
        ? {
            ...to.picture,
            cutting: {
              ...cutting,
              lines: cutting.lines.map((line, at) => ({ ...line, to: lines?.at(at)?.to ?? line.to })),
            },
          }
        : to.picture;
      return changeTake(frame.take, (take) => ({
        ...take,
        pictures: uniqBy([picture, ...take.pictures], ({ source }) => source),
        ...(to.pages && { pages: to.pages }),
      }));
    };
    const swapped = mapFrames(
      (frame) => present([swapFor(frame, swaps)]).map(({ art }) => withCut(frame, art))[0] ?? frame,
    );
    return inOrder(...framesOf(project).map(withPicture), swapped)(project);
  };
}

/** Each figure by its file and its place there, which a save does not change. */
function byPlace(takes: readonly ReadTake[]): Map<string, { figure: Figure; take: ReadTake }> {
  return new Map(
    takes.flatMap((take) =>
      take.lines.flat().map((figure, at) => {
        const { page } = figure.art;
        return [
          `${take.name} ${page === undefined ? at : (take.pages?.indexOf(page) ?? page)}`,
          { figure, take },
        ] as const;
      }),
    ),
  );
}

/** A strip's poses are the same ones only if there are as many, and each is still about where it was. */
export function swapsBetween(before: readonly ReadTake[], after: readonly ReadTake[]): Swap[] {
  const now = byPlace(after);
  return [...byPlace(before)].map(([place, { figure: old, take: oldTake }]) => {
    const { figure, take } = now.get(place) ?? {};
    const picture = take?.pictures.find(({ source }) => source === figure?.art.source);
    if (!figure || !take || !picture || !isEqual(figure.canvas, old.canvas)) return { from: old };
    const isSamePose =
      take.kind !== 'figures' ||
      (take.lines.flat().length === oldTake.lines.flat().length && overlaps(figure.art.crop, old.art.crop));
    return { from: old, to: isSamePose ? { art: figure.art, picture, pages: take.pages } : undefined };
  });
}
