import type { Attachments } from './wardrobe/attachments';
import type { JsonObject } from '../helpers/json';
import { FORMAT_NAMES, type ImageFormat } from '../pixels/imageHeader';
import type { Size } from '../pixels/pixels';

export const MANIFEST_FILE = 'pet.json';
export const SHEET_FILE = 'spritesheet.webp';
export const SUBMISSION_FILE = 'submission.json';

/** Ways in which a manifest is not plain UTF-8 JSON, though Petsmith can read it. */
export type SyntaxFlaw = 'byteOrderMark' | 'encoding' | 'comments' | 'trailingComma';

export interface ManifestFacts {
  readonly path: string;
  readonly byteLength: number;
  /** As written, before any repair. */
  readonly fields: JsonObject;
  readonly flaws: readonly SyntaxFlaw[];
}

export type SheetFormat = ImageFormat | 'svg';

export const SHEET_FORMAT_NAMES: Record<SheetFormat, string> = { ...FORMAT_NAMES, svg: 'SVG' };

export interface SheetFacts extends Size {
  /** From the manifest's folder. */
  readonly path: string;
  readonly format: SheetFormat;
  /** It is an SVG that has only what OpenPets allows in one. */
  readonly isPlainSvg?: boolean;
  /** Zero while the sheet is not yet encoded. */
  readonly byteLength: number;
  readonly hasAlpha: boolean;
  /** Those with any pixel that is not clear. None if the sheet is off the grid. */
  readonly filledCells: readonly number[];
}

/** What a host finds when it opens a package, whether that is on disk or about to be written. */
export interface PackageFacts {
  readonly container: 'zip' | 'folder';
  /** The folder that holds the manifest, when it has one of its own. */
  readonly folderName: string | null;
  /** Every file, from the root of the container. */
  readonly paths: readonly string[];
  readonly manifest: ManifestFacts | null;
  readonly sheet: SheetFacts | null;
  /** Those of the files that the manifest declares beside its sheet that are there. */
  readonly attachments: Attachments;
  /** The fields of a gallery's own file beside the manifest. */
  readonly submission: JsonObject | null;
}

export function fieldsOf(facts: PackageFacts): JsonObject {
  return facts.manifest?.fields ?? {};
}
