// What the artist is told after an import: one line, the next step, and the details behind a click.
import { differenceBy, uniq } from 'es-toolkit';
import { cellsOfDestination, isWholeTake, nameOfGroup, type Mapping } from '../../../arrange/mapping';
import { ACTIONS, rowOfAction } from '../../../atlas/actions';
import { shownTake, takesOfRow, unplacedTakes } from '../../../atlas/edits/shelf';
import { firstCellOf, isExtraRow, rowOf } from '../../../atlas/grid';
import { keyOf, type Project } from '../../../atlas/project';
import { cellsOfRow, rowName } from '../../../atlas/rows';
import { cutPictures, isFrom, pictureAt, type PictureRef } from '../../../atlas/takes';
import { makeUpMissing, type Opened } from '../../../core/open';
import { present } from '../../../helpers/lists';
import type { Arrival } from '../../../import/arrival';
import { baseName } from '../../../helpers/paths';
import { msg, shortList, type Message } from '../../../messages';
import { missingActions } from '../../../motion/puppet/openCells';
import { nextQuestion } from '../../../motion/puppet/rig/questions';
import type { Editor } from '../editor';
import type { Offer } from '../notices';
import { judgeTake } from './judgeTake';
import { makeUpWith } from './makeUpWith';

/** An import that has been carried out, and can be done over. */
export interface Landed extends Opened {
  readonly arrival: Arrival;
  readonly mapping: Mapping;
  readonly base: Project | null;
}

export async function reportImport(
  editor: Editor,
  landed: Landed,
  remap: (editor: Editor, landed: Landed, imported: Project) => Promise<void>,
): Promise<void> {
  const [{ arrival, mapping, notes, base }, project] = [landed, editor.project];
  const rows = uniq(mapping.flatMap(({ destination }) => cellsOfDestination(destination).map(rowOf)));
  const oneRow = base && rows.length === 1 ? rows[0] : undefined;
  if (oneRow !== undefined) {
    editor.view.inspectRow(oneRow);
    editor.camera.revealCell(firstCellOf(oneRow));
  }
  if (
    base &&
    unplacedTakes(project).length + project.tray.length > unplacedTakes(base).length + base.tray.length
  )
    editor.screen.setFolded('tray', false);

  const isArt = arrival.kind === 'art';
  const judged =
    oneRow === undefined || isExtraRow(oneRow) ? undefined : await judgeTake(editor, project, oneRow);
  const cut = differenceBy(cutPictures(project), base ? cutPictures(base) : [], keyOf);
  const isShown = (ref: PictureRef): boolean => present(project.cells).some((frame) => isFrom(frame, ref));
  const doubted = cut.find((ref) => pictureAt(project, ref)?.doubt && isShown(ref));
  const offers = present<Offer>([
    judged?.offer,
    oneRow !== undefined &&
      takesOfRow(project, oneRow).length > 1 && {
        label: msg('command.takes'),
        run: () => showTakes(editor, oneRow),
      },
    isArt &&
      ACTIONS.some((_, row) => !shownTake(project, row)) && {
        label: msg('animate.missing'),
        run: () => makeUpRows(editor),
      },
    !editor.host.isPhone() && { label: msg('notice.seeChecks'), run: () => editor.view.showTab('checks') },
    isArt &&
      arrival.wasCut &&
      cut.length > 0 && { label: msg('command.cuts'), run: () => editor.view.openCuts(keyOf(cut[0])) },
    mapping.some(isWholeTake) && { label: msg('mapping.change'), run: () => remap(editor, landed, project) },
  ]);
  const unreadCount = notes.filter(({ key }) => key === 'note.unreadable').length;
  const summary = judged?.summary ?? summaryOf(landed, rows);
  editor.notices.show({
    kind: 'report',
    title: unreadCount > 0 ? msg('notice.withUnread', { summary, count: unreadCount }) : summary,
    lines: [...(judged?.faults ?? []), ...notes],
    offers,
    isSummary: true,
    isWarning: unreadCount > 0 || !!doubted || !!judged?.isWarning,
    isAboutPet: true,
  });

  if (doubted) editor.view.openCuts(keyOf(doubted));
}

async function makeUpRows(editor: Editor): Promise<void> {
  const adjust = ({ puppet }: Project): Offer[] => {
    const question = puppet && nextQuestion(puppet.rig);
    return [
      {
        label: msg(question ? `ask.${question}Offer` : 'animate.adjust'),
        run: () => editor.view.openDialog('animate'),
      },
    ];
  };
  await editor.view.awaiting(
    missingActions(editor.project).map(rowOfAction),
    makeUpWith(editor, makeUpMissing, adjust),
  );
}

function showTakes(editor: Editor, row: number): void {
  editor.view.inspectRow(row);
  editor.view.openDialog('takes');
}

function summaryOf({ arrival, mapping, project, base }: Landed, rows: readonly number[]): Message {
  const name = project.details.displayName;
  if (arrival.kind !== 'art') return msg(base ? 'notice.added' : 'notice.opened', { name });
  if (!base) {
    const count = ACTIONS.filter((_, row) => shownTake(project, row)).length;
    return count === ACTIONS.length ? msg('notice.madeWhole', { name }) : msg('notice.made', { name, count });
  }
  const placed = mapping.filter(({ destination }) => destination);
  const files = shortList(uniq(mapping.map(({ figures }) => baseName(figures[0].name))), 1);
  if (placed.length === 0) return msg('notice.keptAside', { files });
  if (placed.length > 1 || cellsOfDestination(placed[0].destination).length === 1)
    return msg('notice.placedIn', {
      rows: shortList(
        rows.map((row) => rowName(project, row)),
        2,
      ),
    });
  if (isExtraRow(rows[0]))
    return msg('extra.placed', {
      name: rowName(project, rows[0]),
      count: cellsOfRow(project, rows[0]).length,
    });
  const [row, count, slots] = [
    nameOfGroup(placed[0]),
    placed[0].figures.length,
    cellsOfDestination(placed[0].destination).length,
  ];
  if (placed[0].isTurnedRound) return msg('note.turnedRound', { row });
  return count > slots
    ? msg('notice.placedSome', { row, count, slots })
    : msg('notice.placed', { row, count });
}
