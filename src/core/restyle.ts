// Restyle: the settings that can be given to a whole pet with nobody to ask.
import { sumBy, uniq } from 'es-toolkit';
import { putOn, thingOf } from '../arrange/putOn';
import { withStyleSettled } from '../arrange/settleStyle';
import { withLayersTracked } from '../arrange/trackLayers';
import { tallyOfCell } from '../atlas/cellColours';
import { copyOutfit } from '../atlas/outfits/edits';
import { inOutfit, outfitKeysOf, OWN_LOOK, wornOf } from '../atlas/outfits/wear';
import { inOrder, type Edit, type Project } from '../atlas/project';
import { firstDrawnCell, type RenderedCell } from '../atlas/renderedCell';
import { cellName } from '../atlas/rows';
import { isBlockyPet } from '../atlas/style/blocky';
import { setStyle, swapColour, WHOLE_PET } from '../atlas/style/edits';
import { unsureCells, type Thing } from '../atlas/style/layers';
import { makeRoom } from '../atlas/style/room';
import { outfitCalled, outfitIdsOf } from '../export/wardrobe';
import { present } from '../helpers/lists';
import { RESERVED_OUTFIT_IDS, WARDROBE_ID } from '../hosts/wardrobe/limits';
import { takeIn } from '../import/cargo';
import { readBytes, type InputFile } from '../import/file';
import { titleCase } from '../import/inputName';
import { cargoOf, takesIn } from '../import/take';
import { growthBetween } from '../lint/room';
import { msg, Problem, shortList, type Message } from '../messages';
import { hexOf } from '../pixels/colour';
import type { Outline } from '../pixels/edges';
import { isShadeOf, type ColourSwap } from '../pixels/recolour';
import { mainColoursOf, sparing, swatchesIn } from '../pixels/swatches';
import type { Context } from './engine';
import type { Opened } from './open';

export interface StyleChoices {
  readonly recolour?: readonly ColourSwap[];
  readonly outline?: Pick<Outline, 'width' | 'colour'>;
  /** Pictures to put on top of the head. */
  readonly wear?: readonly InputFile[];
  /** The id of an outfit that is to have the others, in place of the pet's own look. */
  readonly outfit?: string;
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

/** Puts a thing on top of the head, in every frame. */
export async function wear(project: Project, thing: Thing, context: Context): Promise<Project> {
  const bare = await context.compositor.renderBare(project);
  const cell = firstDrawnCell(bare);
  if (cell < 0) throw new Problem(msg('wear.noPet', { thing: thing.name }));
  return withLayersTracked(putOn(thing, 'crown', cell, bare[cell] as RenderedCell)(project), context);
}

/** A colour that less of the pet has than this is only noise. */
const LEAST_SHARE = 0.0005;

/** Puts on the outfit that has this id, or a new one that starts as the pet's own look. */
function inOutfitCalled(given: string): Edit {
  const name = given.trim();
  if (name === '' || RESERVED_OUTFIT_IDS.includes(name.toLowerCase()))
    throw new Problem(msg('cli.outfitReserved', { id: given }));
  return (project) => {
    const known = outfitCalled(project, name);
    return (
      known
        ? inOutfit(known.key)
        : copyOutfit(OWN_LOOK, WARDROBE_ID.test(name) ? { id: name, name: titleCase(name) } : { name })
    )(project);
  };
}

/** The pet comes back with its own look on. The notes say what came of it. */
export async function restyle(project: Project, choices: StyleChoices, context: Context): Promise<Opened> {
  const { outfit, recolour = [], outline, wear: files = [] } = choices;
  if (outfit === undefined) return restyleWorn(project, choices, context);
  if (recolour.length + files.length === 0 && !outline)
    throw new Problem(msg('cli.outfitNeedsStyle', { id: outfit }));
  const styled = await restyleWorn(inOutfitCalled(outfit)(project), choices, context);
  const dressed = inOutfit(OWN_LOOK)(styled.project);
  const id = outfitIdsOf(dressed)[outfitKeysOf(dressed).indexOf(wornOf(styled.project)) - 1];
  return {
    project: dressed,
    notes: present([id !== outfit && msg('cli.outfitId', { name: outfit, id }), ...styled.notes]),
  };
}

async function restyleWorn(
  before: Project,
  { recolour = [], outline, wear: files = [] }: StyleChoices,
  context: Context,
): Promise<{ project: Project; notes: Message[] }> {
  const { compositor } = context;
  let project = await withStyleSettled(before, context);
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

  const absent = recolour.filter(
    ({ from }) => sumBy(colours, ({ colour, share }) => (isShadeOf(from, colour) ? share : 0)) < LEAST_SHARE,
  );
  const percent = Math.round(100 * (1 - growthBetween(before, project)));
  const unsure = uniq((project.layers ?? []).flatMap(({ id }) => unsureCells(project, id))).map((cell) =>
    cellName(project, cell),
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
