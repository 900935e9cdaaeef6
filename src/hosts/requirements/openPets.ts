// What OpenPets alone asks of a package. Sources are in targets/openPets.ts.
import { sumBy } from 'es-toolkit';
import { isJsonObject, type Json } from '../../helpers/json';
import { msg } from '../../messages';
import { fieldsOf, SHEET_FILE } from '../packageFacts';
import type { Requirement } from '../target';
import { declaredPaths } from '../wardrobe/attachments';
import { faultsOfAttachments } from '../wardrobe/faults';
import { MOST } from '../wardrobe/limits';
import { noExtraFiles } from './container';
import { declaredLayout, formatAmong, hasAlpha, sizeOfDeclaredLayout, standardSheetName } from './sheet';

const SVG_SHEET_FILE = 'spritesheet.svg';

export const isGazeAnchor = (value: Json): boolean =>
  isJsonObject(value) &&
  [value.x, value.y].every((share) => typeof share === 'number' && share >= 0 && share <= 1);

export const gazeAnchorInFrame: Requirement = (facts) => {
  const { gazeAnchor } = fieldsOf(facts);
  return gazeAnchor === undefined || isGazeAnchor(gazeAnchor)
    ? null
    : { rule: 'gaze-anchor', reason: msg('refusal.gazeAnchor') };
};

export const hasDeclaredFiles: Requirement = (facts) => {
  const [reason] = faultsOfAttachments(fieldsOf(facts), facts.attachments, declaredLayout(facts));
  return reason ? { rule: 'declared-files', reason } : null;
};

/** In a folder, it minds only a second sheet, and strays among the files that are declared. */
export const onlyDeclaredFiles: Requirement = (facts) => {
  const declared = declaredPaths(fieldsOf(facts));
  const isMinded = (path: string): boolean =>
    facts.container === 'zip' ||
    [SHEET_FILE, SVG_SHEET_FILE].includes(path) ||
    declared.some((each) => path.startsWith(`${each.split('/')[0]}/`));
  return noExtraFiles(declared)({ ...facts, paths: facts.paths.filter(isMinded) });
};

/** It does not look at the pixels of a v1 WebP. */
export const sheetIsSound: Requirement = (facts) => {
  const { sheet } = facts;
  if (fieldsOf(facts).spritesheetPath !== SVG_SHEET_FILE) {
    const requirements = [
      standardSheetName,
      ...(declaredLayout(facts) === 2 ? [sizeOfDeclaredLayout, formatAmong('webp'), hasAlpha] : []),
    ];
    return requirements.map((requirement) => requirement(facts)).find(Boolean) ?? null;
  }
  if (sheet && !sheet.isPlainSvg)
    return { rule: 'sheet-format', reason: msg('refusal.declaredFormat', { file: sheet.path }) };
  return sizeOfDeclaredLayout(facts);
};

export const zipWithinLimit: Requirement = (facts) =>
  (facts.sheet?.byteLength ?? 0) + sumBy(Object.values(facts.attachments), ({ byteLength }) => byteLength) >
  MOST.zipBytes
    ? { rule: 'file-size', reason: msg('refusal.zipTooLarge', { most: MOST.zipBytes.toLocaleString('en') }) }
    : null;
