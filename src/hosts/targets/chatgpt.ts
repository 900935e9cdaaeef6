// Source: copies of the Pets plugin's sprite-sheet-contract.md, as reported.
import { difference, range } from 'es-toolkit';
import { standardCells } from '../../atlas/actions';
import { moveToTray } from '../../atlas/edits/cells';
import { cellCount, layoutOfSize, ROWS, type Layout } from '../../atlas/grid';
import { cellName } from '../../atlas/rows';
import { msg, shortList } from '../../messages';
import type { Conversion } from '../conversion';
import { withoutManifest, withoutTracks } from '../conversions';
import { formatAmong, hasAlpha, hasSheet, sheetAtMost, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineTarget, type Requirement } from '../target';

const usedCells = (layout: Layout): number[] => range(ROWS[layout]).flatMap(standardCells);

/** There is no manifest to declare a version. */
const isEitherLayout: Requirement = (facts) =>
  facts.sheet && layoutOfSize(facts.sheet) ? null : sizeOfDeclaredLayout(facts);

function occupancy(rule: 'empty-cell' | 'spare-cell'): Requirement {
  return ({ sheet }) => {
    const layout = sheet && layoutOfSize(sheet);
    if (!layout) return null;
    const [used, filled] = [usedCells(layout), sheet.filledCells];
    const wrong = rule === 'empty-cell' ? difference(used, filled) : difference(filled, used);
    const cells = shortList(
      wrong.map((cell) => cellName({ layout }, cell)),
      3,
    );
    return wrong.length > 0 ? { rule, reason: msg(`refusal.${rule}`, { cells }) } : null;
  };
}

const withUsedCellsOnly: Conversion = (project) => {
  const unused = difference(range(cellCount(project.layout)), usedCells(project.layout)).filter(
    (cell) => project.cells[cell],
  );
  const cells = shortList(
    unused.map((cell) => cellName(project, cell)),
    3,
  );
  return unused.length > 0
    ? { project: moveToTray(unused)(project), losses: [msg('loss.cells', { cells })] }
    : null;
};

export const chatgpt = defineTarget({
  id: 'chatgpt',
  name: msg('target.chatgpt'),
  install: msg('install.chatgpt'),
  requirements: [
    hasSheet,
    formatAmong('webp', 'png'),
    hasAlpha,
    isEitherLayout,
    occupancy('empty-cell'),
    occupancy('spare-cell'),
    sheetAtMost(20 * 2 ** 20),
  ],
  conversions: [withoutTracks, withUsedCellsOnly, withoutManifest],
  sheetOnly: true,
  wantsNeutralClear: true,
});
