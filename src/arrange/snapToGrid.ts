// Gives a pet one block size and one palette.
import { uniq, uniqBy } from 'es-toolkit';
import type { Compositor } from '../atlas/compositor';
import { spreadEvenly } from '../atlas/edits/cells';
import { fitOf } from '../atlas/fit';
import { drawingKey, inOrder, shownFrames, type Project } from '../atlas/project';
import { setPixelGrid } from '../atlas/style/edits';
import type { findGrid, FoundGrid } from '../atlas/style/findGrid';
import { makeRoom } from '../atlas/style/room';
import { leastBy, present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import type { Remote } from '../helpers/remote';

interface GridTools {
  readonly compositor: Compositor;
  readonly jobs: Remote<{ findGrid: typeof findGrid }>;
}

/** How many frames the grid and the palette are found from. */
const MOST_GRID_FRAMES = 18;

/** The pitch, given or found, is that before the pet's fit. */
async function pixelGridOf(
  project: Project,
  mostColours: number,
  { compositor, jobs }: GridTools,
  pitch?: number,
): Promise<FoundGrid> {
  const frames = uniqBy(present(shownFrames(project)), drawingKey);
  const picks = uniq(spreadEvenly(frames.length, Math.min(frames.length, MOST_GRID_FRAMES)));
  const arts = await Promise.all(
    picks.map(async (at) => ({
      pixels: await compositor.arts.pixelsOf(frames[at]),
      scale: frames[at].placement.scale,
    })),
  );
  return jobs.findGrid(arts, mostColours, pitch);
}

/** A guessed pitch may be coarser by these factors, if the pet would otherwise have to drop a whole block size to fit. */
const COARSER = [1, 1.05, 1.1, 1.15];

/** Finds the art's blocks, unless their size is given, and a palette for them. */
export async function snappedToGrid(
  project: Project,
  mostColours: number,
  tools: GridTools,
  pitch?: number,
): Promise<{ project: Project; isClear: boolean }> {
  const [{ isClear, ...grid }, bare] = await Promise.all([
    pixelGridOf(project, mostColours, tools, pitch),
    tools.compositor.renderBare(project),
  ]);
  const tries = (isClear ? [1] : COARSER).map((factor) =>
    inOrder(setPixelGrid({ ...grid, pitch: roundTo(grid.pitch * factor, 2) }), makeRoom(bare))(project),
  );
  return { project: leastBy(tries, (each) => -fitOf(each).scale), isClear };
}
