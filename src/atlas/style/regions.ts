// A region is a part of the pet, such as its coat. A swap may be limited to one, and each frame keeps where it is.
import { pick } from 'es-toolkit';
import { checksum } from '../../helpers/checksum';
import { present } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { withField } from '../../helpers/withField';
import { affineOf, mappedBy, type Affine } from '../../pixels/affine';
import type { Point } from '../../pixels/pixels';
import type { Colouring, ColourSwap } from '../../pixels/recolour';
import { minus, times } from '../../pixels/vectors';
import { mapFrames } from '../edits/cells';
import {
  drawingKey,
  framesOf,
  keyOf,
  type Edit,
  type Frame,
  type Project,
  type Recipe,
  type RegionMask,
} from '../project';

const swapsIn = (looks: readonly Pick<Project, 'style'>[]): ColourSwap[] =>
  looks.flatMap(({ style }) => style?.swaps ?? []).filter(({ region }) => region !== undefined);

export type RegionSwap = ColourSwap & { readonly region: number };

/** Those of the look that is worn. Only the whole pet's style has any. */
export const regionSwapsOf = (project: Project): RegionSwap[] =>
  swapsIn([project]).map((swap) => ({ ...swap, region: swap.region as number }));

const regionIdsOf = (project: Project): number[] =>
  present(swapsIn([project, ...(project.outfits ?? []).map(({ look }) => look)]).map(({ region }) => region));

export const nextRegionId = (project: Project): number => greatest([0, ...regionIdsOf(project)]) + 1;

/** Equal for frames in which a region lies alike, however they are placed. */
export const figureKey = (frame: Frame): string =>
  drawingKey(frame) + (frame.pose ? keyOf(frame.pose.stance) : '');

export const markOfFigure = ({ art, pose }: Recipe): string =>
  checksum(keyOf([art.page, art.crop, pose?.stance]));

/** Undefined until the region has been found in the frame as it is now. */
export function maskIn(frame: Recipe, id: number): RegionMask | undefined {
  const mask = frame.regions?.[id];
  return mask?.of === markOfFigure(frame) ? mask : undefined;
}

/** `masks` are by the key of each figure. */
export const setMasks = (id: number, masks: ReadonlyMap<string, RegionMask>): Edit =>
  mapFrames((frame) => {
    const mask = masks.get(figureKey(frame));
    return mask ? { ...frame, regions: { ...frame.regions, [id]: mask } } : frame;
  });

export const withoutUnusedRegions: Edit = (project) => {
  const used = regionIdsOf(project).map(String);
  const hasUnused = ({ regions = {} }: Frame): boolean =>
    Object.keys(regions).some((id) => !used.includes(id));
  return framesOf(project).some(hasUnused)
    ? mapFrames((frame) =>
        hasUnused(frame) ? withField(frame, 'regions', pick(frame.regions ?? {}, used)) : frame,
      )(project)
    : project;
};

/** The colouring as it is for one frame. A swap waits until its region has been found there. */
export function withMasksOf(frame: Recipe, colouring: Colouring): Colouring {
  if (!colouring.swaps?.some(({ region }) => region !== undefined)) return colouring;
  const swaps = colouring.swaps.flatMap(({ region, ...swap }) => {
    if (region === undefined) return [swap];
    const mask = maskIn(frame, region);
    return mask?.runs.length ? [{ ...swap, within: { runs: mask.runs, by: shiftAndScaleOf(mask) } }] : [];
  });
  return { ...colouring, swaps };
}

const shiftAndScaleOf = ({ x, y, scale }: RegionMask): Affine =>
  affineOf((point) => times(minus(point, { x, y }), scale));

/** The same, for pixels that `toFormer` takes to those that it was for. */
export const seenThrough =
  (toFormer: (point: Point) => Point) =>
  (colouring: Colouring): Colouring => ({
    ...colouring,
    swaps: colouring.swaps?.map(({ within, ...swap }) =>
      within
        ? { ...swap, within: { ...within, by: affineOf((point) => mappedBy(within.by, toFormer(point))) } }
        : swap,
    ),
  });
