// Restyle: the settings that the command line can give a whole pet, and the slow steps that the studio shares with it.
import { uniq, uniqBy } from 'es-toolkit';
import { firstDrawnCell, putOn } from '../arrange/putOn';
import { withLayersTracked } from '../arrange/trackLayers';
import { cellName } from '../atlas/actions';
import { Compositor } from '../atlas/compositor';
import { spreadEvenly } from '../atlas/edits/cells';
import { inOrder, sheetFrames, type Project } from '../atlas/project';
import { tallyOfCell, type RenderedCell } from '../atlas/renderedCell';
import { setPixelGrid, setStyle, swapColour, WHOLE_PET } from '../atlas/style/edits';
import type { FoundGrid } from '../atlas/style/findGrid';
import { drawingKey, unsureCells, type Thing } from '../atlas/style/layers';
import { isBlockyPet, makeRoom } from '../atlas/style/room';
import type { Figure } from '../cutout/figure';
import { leastBy, present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import { takeIn } from '../import/cargo';
import { readBytes, type InputFile } from '../import/file';
import { stemOf } from '../import/paths';
import { cargoOf, takesIn } from '../import/take';
import { msg, Problem, shortList, type Message } from '../messages';
import { hexOf } from '../pixels/colour';
import type { Outline } from '../pixels/edges';
import { shifted } from '../pixels/geometry';
import { boundsOf, VISIBLE_ALPHA } from '../pixels/pixels';
import { isShadeOf, type ColourSwap } from '../pixels/recolour';
import { mainColoursOf, sparing, swatchesIn } from '../pixels/swatches';
import type { Context } from './engine';

export interface StyleChoices {
  readonly recolour?: readonly ColourSwap[];
  readonly outline?: Pick<Outline, 'width' | 'colour'>;
  /** Pictures to put on top of the head. */
  readonly wear?: readonly InputFile[];
}

/** Reads a picture as one thing to wear, with its background removed. */
export async function readThing(file: InputFile, context: Context): Promise<Thing> {
  const bytes = await readBytes(file);
  const reading = await context.jobs.readStill(bytes, file.path, { isOneFigure: true });
  const figure = takesIn(file.path, reading).at(0)?.lines.flat().at(0);
  if (!figure) throw new Problem(msg('note.blank', { files: file.path, count: 1 }));
  takeIn(cargoOf(reading, bytes), context);
  return thingOf(figure, context.compositor);
}

/** Cropped to what shows, so that clear space round a picture takes no room. */
export async function thingOf({ name, art, block }: Figure, compositor: Compositor): Promise<Thing> {
  const visible = boundsOf(await compositor.arts.pixelsOf({ name, art }), VISIBLE_ALPHA);
  // A keyed crop keeps its rim of background, which the keyer spreads from.
  const crop = visible && !art.background?.key ? shifted(visible, art.crop.x, art.crop.y) : art.crop;
  return {
    name: stemOf(name),
    art: { ...art, crop },
    crisp: block === 1 && Math.max(crop.width, crop.height) <= LARGEST_CRISP_PX,
    isBehind: false,
    staysReadable: false,
  };
}

/** A larger picture is scaled down to be worn, which pixel art would not survive unsmoothed. */
const LARGEST_CRISP_PX = 40;

/** Puts a thing on top of the head, in every frame. */
export async function wear(project: Project, thing: Thing, context: Context): Promise<Project> {
  const bare = await context.compositor.renderBare(project);
  const cell = firstDrawnCell(bare);
  if (cell < 0) throw new Problem(msg('wear.noPet', { thing: thing.name }));
  return withLayersTracked(putOn(thing, 'crown', cell, bare[cell] as RenderedCell)(project), context);
}

/** How many frames the grid and the palette are found from. */
const MOST_GRID_FRAMES = 18;

/** The pitch, given or found, is that before any room was made. */
async function pixelGridOf(
  project: Project,
  mostColours: number,
  { compositor, jobs }: Context,
  pitch?: number,
): Promise<FoundGrid> {
  const frames = uniqBy(present(sheetFrames(project)), drawingKey);
  const picks = uniq(spreadEvenly(frames.length, Math.min(frames.length, MOST_GRID_FRAMES)));
  const arts = await Promise.all(
    picks.map(async (at) => ({
      pixels: await compositor.arts.pixelsOf(frames[at]),
      scale: frames[at].placement.scale / (project.room?.scale ?? 1),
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
  context: Context,
  pitch?: number,
): Promise<{ project: Project; isClear: boolean }> {
  const [{ isClear, ...grid }, bare] = await Promise.all([
    pixelGridOf(project, mostColours, context, pitch),
    context.compositor.renderBare(project),
  ]);
  const tries = (isClear ? [1] : COARSER).map((factor) =>
    inOrder(setPixelGrid({ ...grid, pitch: roundTo(grid.pitch * factor, 2) }), makeRoom(bare))(project),
  );
  return { project: leastBy(tries, ({ room }) => -(room?.scale ?? 1)), isClear };
}

/** The notes say what came of it. */
export async function restyle(
  before: Project,
  { recolour = [], outline, wear: files = [] }: StyleChoices,
  context: Context,
): Promise<{ project: Project; notes: Message[] }> {
  const { compositor } = context;
  let project = await withLayersTracked(before, context);
  const tallies = recolour.length > 0 ? present(await compositor.renderBare(project)).map(tallyOfCell) : [];
  const [colours, palette] = [
    swatchesIn(tallies, Infinity),
    mainColoursOf(tallies).map(({ colour }) => colour),
  ];
  project = inOrder(...recolour.map((swap) => swapColour(WHOLE_PET, sparing(palette, swap))))(project);
  for (const file of files) project = await wear(project, await readThing(file, context), context);
  if (outline) {
    const bare = await compositor.renderBare(project);
    project = inOrder(
      setStyle(WHOLE_PET, 'outline', { ...outline, isSquare: isBlockyPet(project, bare) }),
      makeRoom(bare),
    )(project);
  }

  const absent = recolour.filter(({ from }) => !colours.some(({ colour }) => isShadeOf(from, colour)));
  const percent = Math.round(100 * (1 - (project.room?.scale ?? 1) / (before.room?.scale ?? 1)));
  const unsure = uniq((project.layers ?? []).flatMap(({ id }) => unsureCells(project, id))).map((cell) =>
    cellName(project.layout, cell),
  );
  const notes = present([
    absent.length > 0 &&
      msg('cli.noSuchColour', {
        colours: absent.map(({ from }) => hexOf(from)),
        palette: palette.map(hexOf),
      }),
    percent > 0 && msg('cli.madeRoom', { percent }),
    unsure.length > 0 && msg('cli.unsurePins', { frames: shortList(unsure) }),
  ]);
  return { project, notes };
}
