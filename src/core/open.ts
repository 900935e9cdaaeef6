// Open: files → takes → a proposed mapping → a project.
import { difference, omitBy, range } from 'es-toolkit';
import { withBasePose, withIdleBegun } from '../arrange/basePose';
import { isBaseFor, isIdleHeld, keepWhole, makeUp } from '../arrange/keepWhole';
import { layOut } from '../arrange/layOut';
import {
  destinationsByOptions,
  parseMapOption,
  pathsOfExtras,
  pathsSkippedBy,
  withMapOptions,
  type MapOption,
} from '../arrange/mapOptions';
import type { Mapping } from '../arrange/mapping';
import { withExtrasOffered } from '../arrange/offerExtras';
import { isUnnamedSource, proposeFromArt } from '../arrange/proposeFromArt';
import { isWholePet, mappingOnRow, proposeMapping } from '../arrange/proposeMapping';
import { withRunsFacingOn } from '../arrange/turnRuns';
import { ACTIONS, standardCells } from '../atlas/actions';
import { withCreditsOnArt } from '../atlas/credits';
import { chooseId, setDetails } from '../atlas/edits/details';
import { firstCellOf } from '../atlas/grid';
import { inOutfit, OWN_LOOK } from '../atlas/outfits/wear';
import { isPortableId, proposeId } from '../atlas/portableId';
import { BLANK_PROJECT, inOrder, type Details, type Project } from '../atlas/project';
import { withRoomMade } from '../atlas/style/room';
import { pictureOf } from '../atlas/takes';
import { present } from '../helpers/lists';
import type { Arrival, LoneManifest, LooseArt } from '../import/arrival';
import { takeIn } from '../import/cargo';
import type { InputFile } from '../import/file';
import { destinationsOf, guessIn, isBaseName } from '../import/frameNames';
import { readFields } from '../import/manifest/readFields';
import type { Note } from '../import/note';
import { readFiles, type ReadOptions } from '../import/readFiles';
import { noteOnUnreadable } from '../import/unreadable';
import { msg, Problem, shortList } from '../messages';
import { isMadeUp, missingActions } from '../motion/puppet/openCells';
import type { Context } from './engine';

export interface Opened {
  readonly project: Project;
  readonly notes: readonly Note[];
}

/** Where an arrival would go. */
interface Proposal {
  /** It is a pet of its own, rather than something to add to the open one. */
  readonly isNewPet: boolean;
  readonly mapping: Mapping;
}

/** Reads the files, and takes in their bytes once all have been read. No project changes. */
export async function readDrop(
  files: readonly InputFile[],
  context: Context,
  options: Omit<ReadOptions, 'jobs' | 'migrate'>,
): Promise<Arrival> {
  const { arrival, cargo } = await readFiles(files, { ...context, ...options });
  takeIn(cargo, context);
  return arrival;
}

interface Aim {
  /** The row of the open pet that it was dropped on. */
  readonly row?: number;
  readonly map?: readonly MapOption[];
  /** An artist will look the proposal over, so even a sheet's rows are judged by their art. */
  readonly isShown?: boolean;
  /** A clip that fits no row becomes an extra action. Left out, that is so if it is shown. */
  readonly offersExtras?: boolean;
}

export async function propose(
  arrival: Arrival,
  open: Project | null,
  { compositor }: Context,
  { row, map = [], isShown = false, offersExtras = isShown }: Aim = {},
): Promise<Proposal> {
  if (arrival.kind !== 'art') return { isNewPet: arrival.kind === 'pet' || !open, mapping: [] };
  const [{ takes }, isNamed] = [arrival, !!(arrival.manifest ?? arrival.fields)];
  const aimedAt = open && isBaseFor(open, takes, row) ? 0 : row;
  const onRow = open && !isNamed && aimedAt !== undefined && mappingOnRow(takes, aimedAt);
  if (onRow) return { isNewPet: false, mapping: await withRunsFacingOn(onRow, compositor, true) };
  const mappingFor = async (base: Project | null): Promise<Mapping> => {
    const isEmpty = !base?.cells.some(Boolean);
    const seen = await proposeFromArt(withMapOptions(proposeMapping(takes, isEmpty), takes, map, base), {
      pet: base ? { project: base, cells: await compositor.renderBare(base) } : undefined,
      judgesSheets: isShown,
      compositor,
    });
    const based = isEmpty ? await withBasePose(seen, compositor) : seen;
    return withRunsFacingOn(offersExtras ? withExtrasOffered(based, base) : based, compositor);
  };
  // Art that brings its own manifest, or names most of the rows, is another pet.
  if (arrival.kit || !open || isNamed || isWholePet(proposeMapping(takes, false), open))
    return { isNewPet: true, mapping: await mappingFor(null) };
  const joining = await mappingFor(open);
  // So is a whole set of unnamed actions, if it is not this pet's.
  const alone =
    joining.filter(isUnnamedSource).length > ACTIONS.length / 2 &&
    !joining.some(({ destination }) => destination) &&
    (await mappingFor(null));
  return alone && isWholePet(alone, open)
    ? { isNewPet: true, mapping: alone }
    : { isNewPet: false, mapping: joining };
}

/** What `base` becomes with the arrival in it, or with no base, the new pet. */
export async function receive(
  arrival: Arrival,
  mapping: Mapping,
  base: Project | null,
  context: Context,
): Promise<Opened> {
  const { compositor } = context;
  if (arrival.kind === 'pet') return arrival;
  if (arrival.kind === 'manifest') return withManifest(arrival, base);
  const laid = await layOut(
    base ?? { ...BLANK_PROJECT, ...(arrival.kit && { kit: arrival.kit }) },
    mapping,
    context,
  );
  const whole = await keepWhole(laid, mapping, context);
  const added = {
    project: base ? await withRoomMade(whole.project, compositor) : whole.project,
    notes: [
      ...arrival.unreadable.map(noteOnUnreadable),
      ...arrival.notes,
      ...whole.notes,
      ...arrival.leftOut,
    ],
  };
  return base ? added : named(added, arrival);
}

async function named(
  { project, notes }: Opened,
  { manifest, fields = {}, inputName }: LooseArt,
): Promise<Opened> {
  const { notes: mended, ...contents } = await readFields(
    manifest?.fields ?? fields,
    project.layout,
    inputName,
  );
  const { displayName: name, id } = contents.details;
  const naming: readonly Note[] = manifest
    ? [...manifest.notes, ...mended]
    : [{ ...msg('note.named', { name, id }), about: ['id', 'displayName'] }];
  return {
    project: withCreditsOnArt({ ...project, ...contents, tracks: { ...project.tracks, ...contents.tracks } }),
    notes: [...notes, ...naming],
  };
}

/** What the manifest does not mention stays as it is. */
async function withManifest(
  { file, manifest, notes: arrived }: LoneManifest,
  base: Project | null,
): Promise<Opened> {
  if (!base) throw new Problem(msg('import.noSheet', { file }));
  const { notes, details, tracks, otherFields } = await readFields(
    manifest.fields,
    base.layout,
    '',
    base.details,
  );
  return {
    project: withCreditsOnArt({
      ...base,
      details,
      tracks: { ...base.tracks, ...tracks },
      otherFields: { ...base.otherFields, ...otherFields },
    }),
    notes: [msg('note.manifestApplied', { file }), ...arrived, ...manifest.notes, ...notes],
  };
}

/** Fills the rows that have no art from a pose that is drawn. Given a file of that pose's `parts`, made-up rows are made afresh. */
export async function makeUpMissing(before: Project, context: Context, parts?: InputFile): Promise<Opened> {
  const begun = await withIdleBegun(before, context.compositor);
  // Strips were sized against each other, and now have an idle to match.
  const strips = range(1, ACTIONS.length).filter((row) =>
    present([before.cells[firstCellOf(row)]]).some(
      (frame) => pictureOf(before, frame)?.cutting?.background.key,
    ),
  );
  const project =
    begun === before ? before : await context.lineUp(begun, new Map(strips.map((row) => [row, 'size'])));
  const rigged = parts ? await (await import('./rig')).withPartsGiven(project, parts, context) : project;
  const missing = missingActions(project);
  const rows = parts
    ? ACTIONS.filter((action) => missing.includes(action) || isMadeUp(project, action))
    : missing;
  if (rows.length > 0) context.onProgress?.(0, 0, msg('task.animating'));
  const made = await makeUp(rigged, rows.length > 0 || project === before ? rows : ['idle'], context);
  const base = project !== before && msg('note.base', { file: project.cells[0]?.name ?? '' });
  return { ...made, notes: present([base, ...made.notes]) };
}

type Unattended = Pick<OpenChoices, 'map' | 'offersExtras'>;

function readUnattended(
  files: readonly InputFile[],
  map: readonly MapOption[],
  context: Context,
  select?: ReadOptions['select'],
): Promise<Arrival> {
  return readDrop(files, context, {
    select,
    destinationsGiven: (paths) => destinationsByOptions(paths, map),
    choosePet: (labels) => {
      throw new Problem(msg('import.givenSeveral', { count: labels.length, pets: shortList(labels, 8) }));
    },
  });
}

/** A finished pet takes nothing from the files beside it, but those that are named as extra actions. */
async function withExtrasBeside(
  files: readonly InputFile[],
  map: readonly MapOption[],
  context: Context,
): Promise<Opened> {
  if (map.some(({ to }) => typeof to !== 'object')) throw new Problem(msg('map.finishedPet'));
  const [pet, extras] = await Promise.all([
    readUnattended(files, [], context, (paths) => difference(paths, pathsOfExtras(map, paths))),
    readUnattended(files, map, context, (paths) => pathsOfExtras(map, paths)),
  ]);
  if (pet.kind !== 'pet' || extras.kind !== 'art') throw new Problem(msg('map.finishedPet'));
  const base = inOutfit(OWN_LOOK)(pet.project);
  const added = await receive(extras, withMapOptions([], extras.takes, map, base), base, context);
  return { ...added, notes: [...pet.notes, ...added.notes] };
}

/** Opens files with nobody to ask: every proposal is taken, and the pet has its own look on. */
export async function openAsDrawn(
  files: readonly InputFile[],
  context: Context,
  { map: options = [], offersExtras }: Unattended = {},
): Promise<Opened & { readonly lacksRows: boolean }> {
  const map = options.map(parseMapOption);
  const arrival = await readUnattended(files, map, context);
  const lacksRows = arrival.kind !== 'pet' || !!arrival.lacksRows;
  if (arrival.kind !== 'art' && map.length > 0)
    return { ...(await withExtrasBeside(files, map, context)), lacksRows };
  const forReadable = arrival.kind === 'art' ? withoutUnreadable(arrival, map) : map;
  const { mapping } = await propose(arrival, null, context, { map: forReadable, offersExtras });
  const { project, notes } = await receive(arrival, mapping, null, context);
  return { project: inOutfit(OWN_LOOK)(project), notes, lacksRows };
}

interface OpenChoices extends Partial<Details>, Pick<Aim, 'offersExtras'> {
  readonly map?: readonly string[];
  readonly rig?: InputFile;
}

/** Like `openAsDrawn`, and any rows that loose art lacks are made up. */
export async function openPet(
  files: readonly InputFile[],
  context: Context,
  { map, rig, offersExtras, ...given }: OpenChoices = {},
): Promise<Opened> {
  const opened = await openAsDrawn(files, context, { map, offersExtras });
  const whole =
    opened.lacksRows || rig ? await makeUpMissing(opened.project, context, rig) : { ...opened, notes: [] };
  const isIdleMadeUp = standardCells(0).some((cell) => whole.project.cells[cell]?.madeUp);
  return withDetails(
    {
      project: whole.project,
      notes: [...opened.notes.filter((note) => !isIdleHeld(note) || !isIdleMadeUp), ...whole.notes],
    },
    omitBy(given, (value) => value === undefined),
  );
}

/**
 * The options for the files that were read. It throws for an unreadable one that was meant for a row, which with
 * nobody watching must not be made up in its place.
 */
function withoutUnreadable({ unreadable, takes }: LooseArt, map: readonly MapOption[]): MapOption[] {
  const [lostPaths, readPaths] = [unreadable.map(({ path }) => path), takes.map(({ name }) => name)];
  const paths = [...lostPaths, ...readPaths];
  const [named, told] = [destinationsOf(paths), destinationsByOptions(paths, map)];
  const skipped = map.map((option) => pathsSkippedBy(option, paths));
  const lost = unreadable.find(
    ({ path }, at) =>
      !skipped.flat().includes(path) && (told[at] ?? named[at] ?? guessIn(path) ?? isBaseName(path)),
  );
  if (lost) throw new Problem(lost.cause);
  return map.filter((_, at) => skipped[at].length === 0 || difference(skipped[at], lostPaths).length > 0);
}

/** With nobody there to rename the pet, its id is settled.  */
async function withDetails({ project, notes }: Opened, given: Partial<Details>): Promise<Opened> {
  const id = given.id === undefined || isPortableId(given.id) ? given.id : await proposeId(given.id);
  return {
    project: inOrder(setDetails(given), chooseId(id ?? project.details.id))(project),
    notes: [
      ...(given.id && id && id !== given.id ? [msg('note.idChanged', { from: given.id, to: id })] : []),
      ...notes.filter(({ about }) => !about?.some((field) => field in given)),
    ],
  };
}
