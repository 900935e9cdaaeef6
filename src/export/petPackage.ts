import { mapValues } from 'es-toolkit';
import { isExtraCell, sheetSize } from '../atlas/grid';
import { toPortableId } from '../atlas/portableId';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import type { Bytes } from '../helpers/bytes';
import type { JsonObject } from '../helpers/json';
import { MANIFEST_FILE, SHEET_FILE, SUBMISSION_FILE, type PackageFacts } from '../hosts/packageFacts';
import type { Target } from '../hosts/target';
import type { Additions } from '../import/parcel';
import { formatJson, manifestOf } from './manifest';

/** File contents by name. A manifest comes first. */
export type PackageFiles = Readonly<Record<string, Bytes>>;
const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** In ASCII, so that a reader that takes it for a local code page cannot garble a name. */
export const jsonBytes = (value: JsonObject): Bytes =>
  new TextEncoder().encode(formatJson(value).replace(/[\u0080-\uffff]/g, escaped));

/** What a target asks of a package's files. */
type Packing = Pick<Target, 'sheetOnly' | 'extraFiles'>;

function jsonFiles(project: Project, target: Packing): Record<string, JsonObject> {
  return target.sheetOnly ? {} : { [MANIFEST_FILE]: manifestOf(project), ...target.extraFiles?.(project) };
}

/** What a host would find in the package, known without the wait for encoding it. */
export function outputFacts(
  project: Project,
  cells: RenderedCells,
  target: Packing,
  sheetByteLength = 0,
): PackageFacts {
  const files = jsonFiles(project, target);
  const fields = manifestOf(project);
  return {
    container: 'zip',
    folderName: null,
    paths: [...Object.keys(files), SHEET_FILE],
    manifest: target.sheetOnly
      ? null
      : { path: MANIFEST_FILE, byteLength: jsonBytes(fields).length, fields, flaws: [] },
    sheet: {
      path: SHEET_FILE,
      format: 'webp',
      ...sheetSize(project.layout),
      byteLength: sheetByteLength,
      hasAlpha: true,
      filledCells: cells.flatMap((cell, index) => (!isExtraCell(index) && cell?.filledPx ? [index] : [])),
    },
    attachments: {},
    submission: files[SUBMISSION_FILE] ?? null,
  };
}

export function packageFiles(
  project: Project,
  target: Target,
  sheet: Bytes,
  additions?: Additions,
): PackageFiles {
  const whole = { ...project, otherFields: { ...project.otherFields, ...additions?.fields } };
  return {
    ...mapValues(jsonFiles(whole, target), (fields) => jsonBytes(fields)),
    [SHEET_FILE]: sheet,
    ...additions?.files,
  };
}

/** The id, made safe for use as a file or folder name even while it is invalid. */
export function fileStem({ details }: Project): string {
  return toPortableId(details.id, details.displayName);
}
