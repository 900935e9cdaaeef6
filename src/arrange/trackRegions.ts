// Keeps a recoloured part of the pet recoloured, by giving every frame a mask for it.
import { chunk, omit, uniqBy } from 'es-toolkit';
import pLimit from 'p-limit';
import type { Compositor } from '../atlas/compositor';
import { mapFrames } from '../atlas/edits/cells';
import { inFit } from '../atlas/fit';
import { unplacedPoint } from '../atlas/frameSpace';
import { CELL } from '../atlas/grid';
import {
  artRect,
  framesOf,
  inOrder,
  shownFrames,
  type Edit,
  type Frame,
  type Project,
  type RegionMask,
} from '../atlas/project';
import { swapColour, WHOLE_PET } from '../atlas/style/edits';
import {
  figureKey,
  markOfFigure,
  maskIn,
  regionSwapsOf,
  setMasks,
  type RegionSwap,
} from '../atlas/style/regions';
import { present } from '../helpers/lists';
import type { Remote } from '../helpers/remote';
import { withField } from '../helpers/withField';
import type { findRegion, refitRegion, strokeRegion } from '../motion/tracking/findRegion';
import type { RegionStroke } from '../motion/tracking/findRegion';
import { colourOf, commonestColour, type Colour } from '../pixels/colour';
import { pixelsRound } from '../pixels/depths';
import { alphaAt, type Pixels, type Point } from '../pixels/pixels';
import type { Run } from '../pixels/regions';
import { ORIGIN } from '../pixels/similarity';
import { mappedRuns } from '../pixels/stencils';
import { minus, plus, times } from '../pixels/vectors';

export interface RegionTools {
  readonly compositor: Compositor;
  readonly jobs: Remote<{
    findRegion: typeof findRegion;
    strokeRegion: typeof strokeRegion;
    refitRegion: typeof refitRegion;
  }>;
}

type Space = Pick<RegionMask, 'x' | 'y' | 'scale'>;

/** So many drawings go to a job, which lets the threads share them. */
const DRAWINGS_PER_JOB = 24;

/** A frame upright and unflipped, at the size that it has in its cell. */
async function figureOf(frame: Frame, compositor: Compositor): Promise<{ pixels: Pixels; space: Space }> {
  const scale = Math.min(
    frame.placement.scale,
    (2 * CELL.height) / Math.max(frame.art.crop.width, frame.art.crop.height),
  );
  const placement = { ...ORIGIN, scale, flipped: false, crisp: frame.placement.crisp };
  const { pixels, offset } = await compositor.sprites.finished({
    drawings: [{ ...frame, placement }],
    bodyAt: 0,
    finish: {},
  });
  return { pixels, space: { ...plus(artRect(frame.art), times(offset, 1 / scale)), scale } };
}

/** A mask that was made while the frame had another size or crop, as it lies now. */
function runsIn(space: Space, mask: RegionMask | undefined): Run[] {
  const between = (from: Space, to: Space) => (point: Point) =>
    times(minus(plus(from, times(point, 1 / from.scale)), to), to.scale);
  return mask ? mappedRuns(mask.runs, between(mask, space), between(space, mask)) : [];
}

const lacking = (project: Project, id: number): Frame[] =>
  present(shownFrames(project)).filter((frame) => !maskIn(frame, id));

export const needsRegionsFound = (project: Project): boolean =>
  regionSwapsOf(project).some(({ region }) => lacking(project, region).length > 0);

async function followRegion(
  project: Project,
  swap: RegionSwap,
  { compositor, jobs }: RegionTools,
): Promise<Edit> {
  const id = swap.region;
  const masked = uniqBy(
    framesOf(project).filter(({ regions }) => regions?.[id]),
    figureKey,
  );
  const byHand = masked.filter(({ regions }) => regions?.[id].setAs === 'example');
  const examples = await Promise.all(
    (byHand.length > 0 ? byHand : masked.slice(0, 3)).map(async (frame) => {
      const { pixels, space } = await figureOf(frame, compositor);
      return { pixels, mask: runsIn(space, frame.regions?.[id]) };
    }),
  );
  const found = await pLimit(4).map(
    chunk(uniqBy(lacking(project, id), figureKey), DRAWINGS_PER_JOB),
    async (frames) => {
      const figures = await Promise.all(frames.map((frame) => figureOf(frame, compositor)));
      const masks = await jobs.findRegion(
        examples,
        figures.map(({ pixels }) => pixels),
        swap,
      );
      return frames.map(
        (frame, at) =>
          [figureKey(frame), { ...figures[at].space, runs: masks[at], of: markOfFigure(frame) }] as const,
      );
    },
  );
  return setMasks(id, new Map(found.flat()));
}

/** The same project, if no frame lacks a mask. */
export async function withRegionsFound(project: Project, tools: RegionTools): Promise<Project> {
  const due = regionSwapsOf(project).filter(({ region }) => lacking(project, region).length > 0);
  return inOrder(...(await Promise.all(due.map((swap) => followRegion(project, swap, tools)))))(project);
}

/** The colour of the art itself, at a point of a cell as it ships. Undefined beside the pet. */
export async function colourUnder(
  project: Project,
  cell: number,
  point: Point,
  compositor: Compositor,
): Promise<Colour | undefined> {
  const [art] = await compositor.render([project.cells[cell] && inFit(project.cells[cell], project.fit)]);
  if (!art || alphaAt(art.pixels, point) < 128) return undefined;
  const near = pixelsRound(art.pixels, point, 1.5).filter((pixel) => art.pixels.data[4 * pixel + 3] > 127);
  return commonestColour(near.map((pixel) => colourOf(art.pixels, pixel))).colour;
}

/** What was only found is found again once the examples have changed. */
const withoutFound = (id: number): Edit =>
  mapFrames((frame) =>
    frame.regions?.[id] && !frame.regions[id].setAs
      ? withField(frame, 'regions', omit(frame.regions, [`${id}`]))
      : frame,
  );

/** Whether a stroke in this cell changes what the other frames are found from, unless the artist says otherwise. */
export const isExample = (project: Project, id: number, cell: number): boolean =>
  project.cells[cell]?.regions?.[id]?.setAs === 'example' ||
  !framesOf(project).some(({ regions }) => regions?.[id]?.setAs === 'example');

/** A stroke in one cell as it ships. Unless it `teaches`, it changes no other drawing. */
export async function markRegion(
  project: Project,
  swap: RegionSwap,
  cell: number,
  { teaches, ...stroke }: RegionStroke & { readonly teaches: boolean },
  tools: RegionTools,
): Promise<Project> {
  const [frame, id] = [project.cells[cell] as Frame, swap.region];
  const [{ pixels, space }, fitted] = [await figureOf(frame, tools.compositor), inFit(frame, project.fit)];
  const path = stroke.path.map((point) => times(minus(unplacedPoint(fitted, point), space), space.scale));
  const radius = (stroke.radius * space.scale) / fitted.placement.scale;
  const runs = await tools.jobs.strokeRegion(
    { pixels, mask: runsIn(space, maskIn(frame, id)) },
    { ...stroke, path, radius },
    swap,
  );
  const mask = {
    ...space,
    runs,
    of: markOfFigure(frame),
    setAs: teaches ? 'example' : 'correction',
  } as const;
  return inOrder(
    teaches ? withoutFound(id) : inOrder(),
    setMasks(id, new Map([[figureKey(frame), mask]])),
  )(project);
}

/** Another reach takes other shades, so the examples grow or shrink, and what was found is due again. */
export async function withReach(
  project: Project,
  swap: RegionSwap,
  { compositor, jobs }: RegionTools,
): Promise<Project> {
  const id = swap.region;
  const masks = present(project.cells)
    .filter((frame) => maskIn(frame, id)?.setAs === 'example')
    .map(async (frame) => {
      const { pixels, space } = await figureOf(frame, compositor);
      const runs = await jobs.refitRegion({ pixels, mask: runsIn(space, maskIn(frame, id)) }, swap);
      return [figureKey(frame), { ...space, runs, of: markOfFigure(frame), setAs: 'example' }] as const;
    });
  return inOrder(
    swapColour(WHOLE_PET, swap),
    withoutFound(id),
    setMasks(id, new Map(await Promise.all(masks))),
  )(project);
}
