import { median } from 'es-toolkit';
import { standardCells } from '../atlas/actions';
import { withCreditsOnArt } from '../atlas/credits';
import { isOlderHermesSize, layoutOfSize } from '../atlas/grid';
import { BLANK_PROJECT, type Project } from '../atlas/project';
import { cellName } from '../atlas/rows';
import type { Bytes } from '../helpers/bytes';
import type { JsonObject } from '../helpers/json';
import { present } from '../helpers/lists';
import {
  SHEET_FORMAT_NAMES,
  SUBMISSION_FILE,
  type PackageFacts,
  type SheetFacts,
} from '../hosts/packageFacts';
import { msg, say, type Message } from '../messages';
import { bottomOf } from '../pixels/geometry';
import { boundsOf, VISIBLE_ALPHA } from '../pixels/pixels';
import { joinCargo, NO_CARGO, type Cargo } from './cargo';
import type { ReadTools } from './context';
import { readBytes } from './file';
import type { FoundPet } from './findPets';
import type { Entry } from './inputFile';
import { inputNameOf } from './inputName';
import { parseManifest } from './manifest/parseManifest';
import { declaredSheetPath, readFields } from './manifest/readFields';
import { publishable } from './manifest/readManifest';
import type { Note } from './note';
import { fromOlderHermesSheet } from './olderHermesSheet';
import { baseName, isInside, normalisePath, relativeTo, stemOf } from '../helpers/paths';
import { SVG } from './readers/formats';
import { frameOfCell, type SheetReading } from './readSheet';
import { readAttachedFiles, withWardrobe } from './readWardrobe';
import { svgFactsOf } from './svgFacts';

export interface ReadPackage {
  readonly project: Project;
  readonly notes: readonly Note[];
  readonly cargo: Cargo;
  /** The package as it was found, before anything was put right. */
  readonly facts: PackageFacts;
  /** False when the sheet is missing or off the standard grid. */
  readonly hasCells: boolean;
  readonly hiddenColourPx: number;
}

/** Reads a finished pet. `entries` is everything that came with it. */
export async function readPackage(
  pet: FoundPet,
  entries: readonly Entry[],
  tools: ReadTools,
): Promise<ReadPackage> {
  const { manifest, sheet } = pet;
  const [parsed, { reading, kind }, attached] = await Promise.all([
    manifest && parseManifest(manifest),
    readSheetOf(pet, tools),
    readAttachedFiles(pet, tools),
  ]);
  const published = manifest && parsed && publishable(parsed, manifest.path);
  const layout = reading?.layout ?? (parsed?.fields.spriteVersionNumber === 2 ? 2 : 1);
  const inputName =
    present([manifest, sheet])
      .map((file) => inputNameOf(file.path))
      .find(Boolean) ?? '';
  const { notes: fieldNotes, ...contents } = await readFields(published?.fields ?? {}, layout, inputName);

  const zip = (manifest ?? sheet)?.zip ?? null;
  const root = zip ?? pet.folder;
  const sheetPath = sheet && relativeTo(pet.folder, sheet.path);
  const facts: PackageFacts = {
    container: zip === null ? 'folder' : 'zip',
    folderName: pet.folder === '' || pet.folder === zip ? null : baseName(pet.folder),
    paths: entries.filter(({ path }) => isInside(root, path)).map(({ path }) => relativeTo(root, path)),
    manifest: manifest &&
      parsed && {
        path: relativeTo(root, manifest.path),
        byteLength: manifest.blob.size,
        fields: parsed.fields,
        flaws: parsed.flaws,
      },
    sheet: sheet &&
      kind && {
        ...kind,
        path: relativeTo(pet.folder, sheet.path),
        byteLength: sheet.blob.size,
        hasAlpha: reading?.hasAlpha ?? true,
        filledCells: reading?.layout ? reading.cells.flatMap((cell, index) => (cell ? [index] : [])) : [],
      },
    attachments: Object.fromEntries([...attached].map(([path, file]) => [path, file.facts])),
    submission: await submissionOf(pet, entries),
  };

  const art = sheet && reading ? framesOfSheet(sheet.path, reading) : {};
  const hiddenColourPx = reading?.hiddenColourPx ?? 0;
  const dressed = withWardrobe(
    {
      ...BLANK_PROJECT,
      ...contents,
      ...art,
      layout,
      ...(facts.submission && { submission: facts.submission }),
    },
    attached,
  );
  return {
    project: withCreditsOnArt(dressed.project),
    notes: [
      ...(published?.notes ?? []),
      ...fieldNotes,
      ...dressed.notes,
      ...sheetNotes(facts, hiddenColourPx),
      ...(reading?.caveats ?? []).map((caveat) =>
        msg(`note.${caveat}`, { files: sheetPath ?? '', count: 1 }),
      ),
    ],
    cargo: reading
      ? joinCargo([
          {
            blobs: new Map([[reading.ref.source, new Blob([reading.bytes])]]),
            decoded: present(reading.cells).map(({ art, pixels }) => [art, pixels]),
          },
          ...[...attached.values()].map(({ cargo }) => cargo),
        ])
      : NO_CARGO,
    facts,
    hasCells: reading?.layout !== undefined,
    hiddenColourPx,
  };
}

interface FoundSheet {
  /** Null if there is none, or it is an SVG and no browser is at hand. */
  readonly reading: (SheetReading & { readonly bytes: Bytes }) | null;
  readonly kind: Pick<SheetFacts, 'format' | 'width' | 'height' | 'isPlainSvg'> | null;
}

async function readSheetOf({ sheet }: FoundPet, { jobs, browser, onSheet }: ReadTools): Promise<FoundSheet> {
  if (!sheet) return { reading: null, kind: null };
  const [file, { path, blob, header }] = [await readBytes(sheet), sheet];
  const read = async (bytes: Bytes): Promise<FoundSheet['reading'] & object> => ({
    bytes,
    ...(await jobs.readSheet(bytes, path)),
  });
  if (sheet.format !== SVG) {
    if (header && layoutOfSize(header)) onSheet?.(new Blob([file]));
    const reading = await read(file);
    return {
      reading,
      kind: header && { format: header.format, width: reading.width, height: reading.height },
    };
  }
  const kind = { format: 'svg', ...svgFactsOf(file) } as const;
  const drawn = layoutOfSize(kind) && (await browser?.drawSvg(blob, path, kind.height));
  return { reading: drawn ? await read(await jobs.encodePng(drawn)) : null, kind };
}

/** One that cannot be read has no fields. */
async function submissionOf({ folder }: FoundPet, entries: readonly Entry[]): Promise<JsonObject | null> {
  const entry = entries.find(
    ({ path }) => isInside(folder, path) && relativeTo(folder, path) === SUBMISSION_FILE,
  );
  return entry
    ? parseManifest(entry).then(
        ({ fields }) => fields,
        () => ({}),
      )
    : null;
}

function framesOfSheet(
  name: string,
  { ref, width, height, cells, layout }: SheetReading,
): Pick<Project, 'takes' | 'cells' | 'tray' | 'baselineY'> {
  const take = { id: 1, name, pictures: [{ ...ref, name, width, height }] };
  const frames = cells.map(
    (cell, index) =>
      cell &&
      frameOfCell(
        layout ? say(cellName({ layout }, index)) : `${stemOf(name)} ${index + 1}`,
        take.id,
        cell.art,
      ),
  );
  const placed = isOlderHermesSize({ width, height })
    ? fromOlderHermesSheet(frames)(BLANK_PROJECT)
    : { cells: BLANK_PROJECT.cells.map((_, index) => frames[index] ?? null), tray: [] };
  const idleFeet = present(standardCells(0).map((index) => cells[index])).flatMap(({ art, pixels }) =>
    present([boundsOf(pixels, VISIBLE_ALPHA)]).map((box) => art.crop.y + bottomOf(box)),
  );
  return {
    takes: [take],
    cells: placed.cells,
    tray: placed.tray,
    baselineY: idleFeet.length > 0 ? Math.round(median(idleFeet)) : BLANK_PROJECT.baselineY,
  };
}

function sheetNotes({ manifest, sheet }: PackageFacts, hiddenColourPx: number): Message[] {
  if (!sheet) return [];
  const declared = manifest && declaredSheetPath(manifest.fields);
  const [file, format] = [sheet.path, SHEET_FORMAT_NAMES[sheet.format]];
  return present([
    !!declared && normalisePath(declared) !== file && msg('note.sheetElsewhere', { declared, file }),
    sheet.format !== 'webp' &&
      msg(/\.webp$/i.test(file) ? 'note.sheetMisnamed' : 'note.sheetConverted', { file, format }),
    hiddenColourPx > 0 && msg('note.hiddenColour'),
    isOlderHermesSize(sheet) && msg('note.olderHermes', { file }),
  ]);
}
