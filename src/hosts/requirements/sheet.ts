import { CELL, COLUMNS, layoutOfSize, ROWS, sheetSize, type Layout } from '../../atlas/grid';
import { isJsonObject, textIn } from '../../helpers/json';
import { msg } from '../../messages';
import {
  fieldsOf,
  SHEET_FILE,
  SHEET_FORMAT_NAMES,
  type PackageFacts,
  type SheetFacts,
  type SheetFormat,
} from '../packageFacts';
import type { Refusal, Requirement } from '../target';

const MOST_CELLS = 256;

/** A missing sheet is reported once, by `sheetAtDeclaredPath`. */
function ofSheet(check: (sheet: SheetFacts, facts: PackageFacts) => Refusal | null): Requirement {
  return (facts) => (facts.sheet ? check(facts.sheet, facts) : null);
}

export function declaredLayout(facts: PackageFacts): Layout {
  return fieldsOf(facts).spriteVersionNumber === 2 ? 2 : 1;
}

export const hasSheet: Requirement = ({ sheet }) =>
  sheet ? null : { rule: 'sheet-path', reason: msg('refusal.noSheet') };

export const sheetAtDeclaredPath: Requirement = (facts) => {
  const path = textIn(fieldsOf(facts).spritesheetPath) ?? SHEET_FILE;
  if (/^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..')) {
    return { rule: 'sheet-path', reason: msg('refusal.pathOutside', { path }) };
  }
  if (facts.sheet && (!facts.manifest || facts.sheet.path === path.replace(/^\.\//, ''))) return null;
  return { rule: 'sheet-path', reason: msg('refusal.sheetNotAtPath', { path }) };
};

export const standardSheetName: Requirement = (facts) => {
  const path = fieldsOf(facts).spritesheetPath;
  if (!facts.manifest || path === SHEET_FILE) return null;
  return { rule: 'sheet-path', reason: msg('refusal.sheetName') };
};

export function formatAmong(...formats: readonly SheetFormat[]): Requirement {
  return ofSheet(({ format }) =>
    formats.includes(format)
      ? null
      : { rule: 'sheet-format', reason: msg('refusal.format', { format: SHEET_FORMAT_NAMES[format] }) },
  );
}

export const extensionMatchesContent = ofSheet(({ path, format }) =>
  path.toLowerCase().endsWith(`.${format}`)
    ? null
    : {
        rule: 'sheet-format',
        reason: msg('refusal.extension', { path, format: SHEET_FORMAT_NAMES[format] }),
      },
);

export const hasAlpha = ofSheet((sheet) =>
  sheet.hasAlpha ? null : { rule: 'opaque-background', reason: msg('refusal.noAlpha') },
);

export function sheetAtMost(most: number): Requirement {
  const requirement = ofSheet(({ path, byteLength }) =>
    byteLength > most
      ? {
          rule: 'file-size',
          reason: msg('refusal.fileTooLarge', { file: path, most: most.toLocaleString('en') }),
        }
      : null,
  );
  return Object.assign(requirement, { mostSheetBytes: most });
}

function wrongSize(sheet: SheetFacts, layout: Layout): Refusal {
  const { width, height } = sheet;
  const wanted = `${sheetSize(layout).width}×${sheetSize(layout).height}`;
  return {
    rule: layoutOfSize(sheet) ? 'sprite-version' : 'sheet-size',
    reason: msg('refusal.size', { width, height, layout, wanted }),
  };
}

export const v1Only = ofSheet((sheet) => {
  const layout = layoutOfSize(sheet);
  if (layout === 1) return null;
  return layout === 2 ? { rule: 'sheet-size', reason: msg('refusal.v2') } : wrongSize(sheet, 1);
});

export const sizeOfDeclaredLayout = ofSheet((sheet, facts) =>
  layoutOfSize(sheet) === declaredLayout(facts) ? null : wrongSize(sheet, declaredLayout(facts)),
);

/** Scaled copies pass, if their cells are whole pixels. */
export const shapeOfDeclaredLayout = ofSheet((sheet, facts) => {
  const layout = declaredLayout(facts);
  const [width, height] = [sheet.width / COLUMNS, sheet.height / ROWS[layout]];
  const fits =
    Number.isInteger(width) && Number.isInteger(height) && width * CELL.height === height * CELL.width;
  return fits ? null : wrongSize(sheet, layout);
});

/** The grid that a `frame` field describes, if it is made of four whole numbers. */
export function declaredGrid(
  facts: PackageFacts,
): Record<'width' | 'height' | 'columns' | 'rows', number> | null {
  const frame = fieldsOf(facts).frame;
  if (!isJsonObject(frame)) return null;
  const values = [frame.width, frame.height, frame.columns, frame.rows];
  if (!values.every((value): value is number => Number.isInteger(value))) return null;
  const [width, height, columns, rows] = values;
  return { width, height, columns, rows };
}

export const frameTilesSheet = ofSheet((sheet, facts) => {
  if ((fieldsOf(facts).frame ?? null) === null) return null;
  const grid = declaredGrid(facts);
  const tiles =
    grid !== null &&
    grid.width * grid.columns === sheet.width &&
    grid.height * grid.rows === sheet.height &&
    grid.columns * grid.rows <= MOST_CELLS;
  return tiles ? null : { rule: 'frame-field', reason: msg('refusal.frameField') };
});
