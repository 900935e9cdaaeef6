import { ACTIONS, isAction } from '../atlas/actions';
import { creditsField } from '../atlas/credits';
import { ROWS } from '../atlas/grid';
import { isJsonObject, type JsonObject } from '../helpers/json';
import type { Project, Track } from '../atlas/project';
import { SHEET_FILE } from '../hosts/packageFacts';

/** The widest-passing `pet.json`. v1 carries no version, because OpenPets refuses `1`. */
export function manifestOf(project: Project): JsonObject {
  const { details, layout, otherFields, tracks } = project;
  const names = [
    ...ACTIONS.filter((action) => action in tracks),
    ...Object.keys(tracks).filter((name) => !isAction(name)),
  ];
  return {
    ...details,
    ...(layout === 2 && { spriteVersionNumber: 2 }),
    spritesheetPath: SHEET_FILE,
    ...otherFields,
    ...creditsField(project),
    // These two repeat what is said above, so they follow it.
    ...('name' in otherFields && { name: details.id }),
    ...(isJsonObject(otherFields.frame) && { frame: { ...otherFields.frame, rows: ROWS[layout] } }),
    ...(names.length > 0 && {
      animations: Object.fromEntries(names.map((name) => [name, entryOf(tracks[name])])),
    }),
  };
}

function entryOf({ frames, fps, otherFields }: Track): JsonObject {
  return { frames, ...(fps !== undefined && { fps }), ...otherFields };
}

/** Indented, with each list of numbers on one line. */
export function formatJson(value: JsonObject): string {
  // Text never holds a raw line break in JSON, so this cannot match inside a string.
  const numberList = /\[\n[\s\d,.eE+-]+\]/g;
  const oneLine = (list: string): string => list.replace(/\s/g, '').replaceAll(',', ', ');
  return `${JSON.stringify(value, null, 2).replace(numberList, oneLine)}\n`;
}
