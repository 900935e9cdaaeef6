import { CELL, COLUMNS, ROWS, type Layout } from '../../atlas/grid';
import { proposeId } from '../../atlas/portableId';
import type { Details, Project } from '../../atlas/project';
import { isJsonObject, textIn, type Json, type JsonObject } from '../../helpers/json';
import { SHEET_FILE } from '../../hosts/packageFacts';
import { msg, t, type Message } from '../../messages';
import { titleCase } from '../inputName';
import type { Note } from '../note';
import { readTracks } from './readTracks';
import { numberIn, respellKeys } from './values';

const KNOWN_FIELDS = [
  'id',
  'name',
  'displayName',
  'description',
  'spriteVersionNumber',
  'spritesheetPath',
  'frame',
  'animations',
];

interface ManifestContents extends Pick<Project, 'details' | 'madeUpId' | 'tracks' | 'otherFields'> {
  /** What was put right. */
  readonly notes: readonly Note[];
}

export function declaredSheetPath(fields: JsonObject): string | undefined {
  return textIn(respellKeys(fields, KNOWN_FIELDS, []).spritesheetPath)?.trim();
}

/** Mends a manifest for a sheet of `layout`. A detail that it lacks is taken from `standIns`, or else made from `inputName`. */
export async function readFields(
  fields: JsonObject,
  layout: Layout,
  inputName: string,
  standIns: Partial<Details> = {},
): Promise<ManifestContents> {
  const notes: Note[] = [];
  const {
    id,
    name,
    displayName,
    description,
    spriteVersionNumber,
    spritesheetPath,
    frame,
    animations,
    ...others
  } = respellKeys(fields, KNOWN_FIELDS, notes);

  const details = await readDetails({ id, name, displayName, description }, inputName, standIns, notes);
  const hasName = textIn(name) !== undefined;
  if (hasName && name !== details.id)
    notes.push(msg('note.nameField', { from: String(textIn(name)), id: details.id }));
  if (Object.keys(fields).length > 0) noteSheetFields(spriteVersionNumber, spritesheetPath, layout, notes);
  const keepsFrame = describesGrid(frame, layout);
  if (frame !== undefined && !keepsFrame) notes.push(msg('note.frameDropped'));

  const otherFields = { ...(hasName && { name: details.id }), ...others, ...(keepsFrame && { frame }) };
  const hasId = [id, name, standIns.id].some((given) => given !== undefined && given !== '');
  return {
    details,
    ...(!hasId && { madeUpId: details.id }),
    tracks: readTracks(animations, notes),
    otherFields,
    notes,
  };
}

async function readDetails(
  written: Record<keyof Details | 'name', Json | undefined>,
  inputName: string,
  standIns: Partial<Details>,
  notes: Note[],
): Promise<Details> {
  const [id, name, displayName, description] = (['id', 'name', 'displayName', 'description'] as const).map(
    (field) => {
      const value = written[field] ?? '';
      if (typeof value !== 'object') return textIn(String(value));
      notes.push(msg('note.unreadableValue', { field, value: JSON.stringify(value) }));
      return undefined;
    },
  );
  const shownName =
    displayName ?? name ?? standIns.displayName ?? (titleCase(id ?? inputName) || t('pet.defaultName'));
  const details = {
    id: await proposeId((id ?? name ?? standIns.id ?? (inputName || shownName)).trim()),
    displayName: shownName,
    description: description ?? standIns.description ?? t('pet.defaultDescription', { name: shownName }),
  };
  if (id !== undefined && id !== details.id)
    notes.push({ ...msg('note.idChanged', { from: id, to: details.id }), about: ['id'] });
  const given = { id, displayName, description };
  for (const field of ['id', 'displayName', 'description'] as const) {
    if (given[field] === undefined && details[field] !== standIns[field])
      notes.push({ ...msg('note.fieldAdded', { field, value: details[field] }), about: [field] });
  }
  return details;
}

function noteSheetFields(
  version: Json | undefined,
  path: Json | undefined,
  layout: Layout,
  notes: Message[],
): void {
  if (layout === 2 && version !== 2) {
    notes.push(msg(numberIn(version) === 2 ? 'note.versionUnquoted' : 'note.markedV2'));
  } else if (layout === 1 && version !== undefined) {
    notes.push(msg(numberIn(version) === 1 ? 'note.version1Dropped' : 'note.markedV1'));
  }
  if (path !== SHEET_FILE) notes.push(msg('note.pathNormalised'));
}

function describesGrid(frame: Json | undefined, layout: Layout): frame is JsonObject {
  return (
    isJsonObject(frame) &&
    frame.width === CELL.width &&
    frame.height === CELL.height &&
    frame.columns === COLUMNS &&
    frame.rows === ROWS[layout]
  );
}
