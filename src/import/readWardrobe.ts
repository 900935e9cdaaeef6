// OpenPets' outfits become outfits that are drawn whole, and its activities extra actions.
import { omit, partition, pick } from 'es-toolkit';
import pLimit from 'p-limit';
import { addExtra, freeExtraRows, withRoomForExtras } from '../atlas/edits/extras';
import { setTrack } from '../atlas/edits/tracks';
import { CELL, firstCellOf, layoutOfSize, MOST_OUTFITS, type Layout } from '../atlas/grid';
import { addOutfit } from '../atlas/outfits/edits';
import { artOf, markOfSheet, OWN_LOOK } from '../atlas/outfits/wear';
import {
  BLANK_PROJECT,
  inOrder,
  type Art,
  type Edit,
  type Extra,
  type Outfit,
  type Picture,
  type Project,
  type ScheduleRule,
  type SourceId,
} from '../atlas/project';
import { cellName } from '../atlas/rows';
import { nextTakeId } from '../atlas/takes';
import { hashOf } from '../helpers/bytes';
import { isJsonList, type Json, type JsonObject } from '../helpers/json';
import { present } from '../helpers/lists';
import { withField } from '../helpers/withField';
import { objectAt } from '../hosts/animationBlock/block';
import { ATTACHMENT_FIELDS, type Attachment } from '../hosts/wardrobe/attachments';
import {
  declaredActivities,
  declaredOutfits,
  objectsIn,
  rowOfActivity,
  trackOfStrip,
  type DeclaredOutfit,
} from '../hosts/wardrobe/declared';
import { isCondition } from '../hosts/wardrobe/faults';
import { OWN_LOOK_ID } from '../hosts/wardrobe/limits';
import { msg, say, shortList, type Message } from '../messages';
import type { Cargo } from './cargo';
import type { ReadTools } from './context';
import { readBytes } from './file';
import type { FoundPet } from './findPets';
import type { Entry } from './inputFile';
import { relativeTo } from '../helpers/paths';
import { frameOfCell } from './readSheet';

/** A declared file, with the art of each of its cells. */
interface Attached {
  readonly facts: Attachment;
  readonly picture?: Picture;
  readonly arts: readonly (Art | null)[];
  readonly svg?: SourceId;
  readonly cargo: Cargo;
}

async function readAttached(entry: Entry, { jobs, browser }: ReadTools): Promise<Attached> {
  const file = await readBytes(entry);
  const { facts, reading: own } = await jobs.readAttachment(file, entry.path);
  const svg = facts.picture?.format === 'svg' && layoutOfSize(facts.picture) ? await hashOf(file) : undefined;
  const drawn = svg && (await browser?.drawSvg(entry.blob, entry.path, facts.picture?.height));
  const bytes = drawn ? await jobs.encodePng(drawn) : file;
  const reading = drawn ? await jobs.readSheet(bytes, entry.path) : own;
  const files = present([
    reading && ([reading.ref.source, bytes] as const),
    svg !== undefined && ([svg, file] as const),
  ]);
  return {
    facts,
    svg,
    picture: reading && { ...reading.ref, name: entry.path, width: reading.width, height: reading.height },
    arts: reading?.cells.map((cell) => cell && cell.art) ?? [],
    cargo: {
      blobs: new Map(files.map(([id, contents]) => [id, new Blob([contents])])),
      // The rest are decoded again if they are ever shown.
      decoded: present(reading?.cells ?? []).flatMap(({ art, pixels }) =>
        art.stored ? [[art, pixels] as const] : [],
      ),
    },
  };
}

/** By their paths in the package. */
type AttachedFiles = ReadonlyMap<string, Attached>;

export const readAttachedFiles = async (
  { folder, attached = [] }: FoundPet,
  tools: ReadTools,
): Promise<AttachedFiles> =>
  new Map(
    await pLimit(3).map(
      attached,
      async (entry) => [relativeTo(folder, entry.path), await readAttached(entry, tools)] as const,
    ),
  );

/** Makes a take of the file, and lays its cells from `first` on. */
function layFile({ picture, arts }: Attached, first: number): Edit {
  return (project) => {
    if (!picture) return project;
    const take = { id: nextTakeId(project), name: picture.name, pictures: [picture] };
    const frames = arts.map(
      (art, at) => art && frameOfCell(say(cellName(project, first + at)), take.id, art),
    );
    return {
      ...project,
      takes: [...project.takes, take],
      cells: project.cells.map((frame, cell) => frames[cell - first] ?? frame),
    };
  };
}

/** Does an edit to an outfit's own frames, without dressing the pet in it. */
const inArtOf =
  (id: string, edit: Edit): Edit =>
  (project) => {
    const outfit = project.outfits?.find((each) => each.id === id);
    if (!outfit?.art) return edit(project);
    const edited = edit(withRoomForExtras({ ...project, extraTracks: undefined, ...outfit.art }));
    const art = withField(artOf(edited), 'extraTracks', edited.extraTracks);
    return {
      ...project,
      takes: edited.takes,
      outfits: project.outfits?.map((each) => (each === outfit ? { ...each, art } : each)),
    };
  };

function addDeclaredOutfit({ path, otherFields, ...naming }: DeclaredOutfit, file: Attached): Edit {
  const art = {
    ...artOf(BLANK_PROJECT),
    layout: layoutOfSize(file.facts.picture ?? (file.picture as Picture)) as Layout,
  };
  const keepSvg: Edit = (project) => ({
    ...project,
    outfits: project.outfits?.map((outfit) =>
      outfit.id === naming.id && outfit.art && file.svg
        ? { ...outfit, svg: { source: file.svg, of: markOfSheet(outfit.art) } }
        : outfit,
    ),
  });
  return inOrder(
    addOutfit(
      withField<Omit<Outfit, 'key'>, 'otherFields'>(
        { ...naming, look: { fittedTo: '' }, art },
        'otherFields',
        otherFields,
      ),
    ),
    inArtOf(naming.id, layFile(file, 0)),
    keepSvg,
  );
}

const keyOfId = ({ outfits }: Project, id: Json | undefined): number | undefined =>
  id === OWN_LOOK_ID ? OWN_LOOK : outfits?.find((outfit) => outfit.id === id)?.key;

/** The pet with all that its manifest declares and that can be read. The notes name the rest. */
export function withWardrobe(pet: Project, files: AttachedFiles): { project: Project; notes: Message[] } {
  const [fields, leftOut] = [pet.otherFields, [] as string[]];
  let project: Project = { ...pet, otherFields: omit(fields, ATTACHMENT_FIELDS) };
  for (const outfit of declaredOutfits(fields)) {
    const file = files.get(outfit.path);
    const isSheet = !!file?.svg || (!!file?.picture && !!layoutOfSize(file.picture));
    const hasRoom =
      keyOfId(project, outfit.id) === undefined && (project.outfits?.length ?? 0) < MOST_OUTFITS;
    if (file && isSheet && hasRoom) project = addDeclaredOutfit(outfit, file)(project);
    else leftOut.push(outfit.path || outfit.name);
  }
  for (const { strips, otherFields, playsAs, ...naming } of declaredActivities(fields)) {
    const row = rowOfActivity(naming, freeExtraRows(project));
    const [usable, unusable] = partition(
      strips,
      ({ path, outfitId }) =>
        row !== undefined &&
        keyOfId(project, outfitId) !== undefined &&
        files.get(path)?.picture?.height === CELL.height,
    );
    leftOut.push(...unusable.map(({ path }) => path || naming.name));
    if (row === undefined || usable.length === 0) continue;
    const firstIn = keyOfId(project, usable[0].outfitId);
    const extra = withField<Extra, 'otherFields'>(
      { ...naming, row, ...(playsAs && { playsAs }), ...(firstIn && { firstIn }) },
      'otherFields',
      otherFields,
    );
    const laid = usable.map((strip) => {
      const file = files.get(strip.path) as Attached;
      return inArtOf(
        strip.outfitId,
        inOrder(layFile(file, firstCellOf(row)), setTrack(row, trackOfStrip(strip, row, file.arts.length))),
      );
    });
    project = inOrder(addExtra(extra), ...laid)(project);
  }
  const scheduled = withSchedule(project, objectAt(fields, 'wardrobe'));
  const notes = present([
    leftOut.length > 0 && msg('note.wardrobeLeftOut', { files: shortList(leftOut), count: leftOut.length }),
    scheduled.lostCount > 0 && msg('note.rulesLeftOut', { count: scheduled.lostCount }),
  ]);
  return { project: scheduled.project, notes };
}

function withSchedule(
  project: Project,
  { outfits, schedule: given, ...wardrobeFields }: JsonObject,
): { project: Project; lostCount: number } {
  const schedule = objectsIn(given).flatMap(
    ({ outfit: id, when, enabled, ...otherFields }): ScheduleRule[] => {
      const outfit = keyOfId(project, id);
      if (outfit === undefined || !isCondition(when)) return [];
      const rule = {
        outfit,
        when: pick(when as ScheduleRule['when'], ['time', 'days', 'dates']),
        ...(typeof enabled === 'boolean' && { enabled }),
      };
      return [withField<ScheduleRule, 'otherFields'>(rule, 'otherFields', otherFields)];
    },
  );
  return {
    project: project.outfits
      ? withField({ ...project, ...(given !== undefined && { schedule }) }, 'wardrobeFields', wardrobeFields)
      : project,
    lostCount: (isJsonList(given) ? given.length : 0) - schedule.length,
  };
}
