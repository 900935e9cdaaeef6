import { delay } from 'es-toolkit';
import { withChoices, type Group, type Mapping } from '../../../arrange/mapping';
import { isLineOfSheet, isUnnamedSource } from '../../../arrange/proposeFromArt';
import { strangersIn, thingAmong } from '../../../arrange/strangers';
import { facing } from '../../../arrange/turnRuns';
import { isLookRow, standardCells } from '../../../atlas/actions';
import { freeExtraRows } from '../../../atlas/edits/extras';
import { hasDrawnArt, isMirrorRow } from '../../../atlas/edits/shelf';
import type { Project } from '../../../atlas/project';
import { rowsOf } from '../../../atlas/rows';
import { WHOLE_PET } from '../../../atlas/style/edits';
import { propose, readDrop, receive } from '../../../core/open';
import { present } from '../../../helpers/lists';
import type { Arrival } from '../../../import/arrival';
import type { InputFile } from '../../../import/file';
import { msg, Problem } from '../../../messages';
import type { Point } from '../../../pixels/pixels';
import type { Editor } from '../editor';
import type { TaskTools } from '../task';
import { reportImport, type Landed } from './reportImport';

/** Where files were put. */
export interface Where {
  /** They open as a pet of their own, whatever they are. */
  readonly isApart?: boolean;
  readonly row?: number;
  /** They are known to be the pet's own art, and nothing for it to wear. */
  readonly isArt?: boolean;
  /** The point of a cell that they were dropped on. */
  readonly on?: { readonly cell: number; readonly point: Point };
}

/** Expecting a row's count of it could cut one pose into several. */
const mayBeBase = (editor: Editor, row: number): boolean =>
  !!editor.project.kit && (row === 0 || !editor.project.cells.some(Boolean));

/** Reads files with the help that only a browser, and an artist to ask, can give. */
export function readInStudio(
  editor: Editor,
  files: readonly InputFile[],
  tools: TaskTools,
  row?: number,
): Promise<Arrival> {
  const choosePet = (labels: readonly string[]): Promise<number> => editor.questions.ask('pet', labels);
  return readDrop(files, tools, {
    onProgress: tools.onProgress,
    browser: {
      drawSvg: editor.host.drawSvg,
      chooseTrim: (video, seconds) => editor.questions.ask('trim', { video, seconds }),
    },
    choosePet,
    chooseCharacter: choosePet,
    destinationsGiven: (paths) =>
      paths.length === 1 && row !== undefined && !isLookRow(row) && !mayBeBase(editor, row) ? [{ row }] : [],
  });
}

/** Null if it was put on the pet to wear. */
export async function receiveDrop(
  editor: Editor,
  files: readonly InputFile[],
  { isApart, isArt, row, on }: Where,
  tools: TaskTools,
): Promise<Landed | null> {
  const visit = editor.session.pet?.visit;
  const arrival = await editor.view.awaiting(present([row]), readInStudio(editor, files, tools, row));
  // Files never go into a pet that they were not dropped on.
  const openProject = (): Project | null =>
    !isApart && editor.session.pet && editor.session.pet.visit === visit ? editor.project : null;
  const thing = !isArt && (await thingAmong(arrival, openProject(), row, editor.compositor));
  if (thing && (await editor.questions.ask('thing', thing)) === 'wear') {
    const [{ thingOf }, { wearThing }] = await Promise.all([
      import('../../../arrange/putOn'),
      import('./wearing'),
    ]);
    if (openProject()) await wearThing(editor, await thingOf(thing, editor.compositor), WHOLE_PET, { on });
    return null;
  }
  const { isNewPet, mapping: proposed } = await propose(arrival, openProject(), tools, {
    row,
    isShown: true,
  });
  const target = isNewPet ? null : openProject();
  const mapping = proposed.some(isUnsure)
    ? await askMapping(editor, proposed, target, !target && !!editor.session.pet)
    : await askFacings(editor, await askAboutStrangers(editor, proposed, target));
  const land = async (base: Project | null): Promise<Landed> => {
    const opened = await receive(arrival, mapping, base, tools);
    // Showing it is work enough for a task of its own.
    await delay(0);
    tools.signal.throwIfAborted();
    return { ...opened, arrival, mapping, base };
  };
  const added = !isNewPet && openProject() ? await editor.commitWorkedOut(msg('edit.import'), land) : null;
  const landed = added ?? (await land(null));
  if (!added) editor.session.start(landed.project);
  await reportImport(editor, landed, remap);
  return landed;
}

/** Neither its name nor the artist has said for certain what it is. */
const isUnsure = (group: Group): boolean =>
  !group.isChosen &&
  (!!group.cues ||
    !!group.isOffered ||
    !!group.guessedFrom ||
    !!group.parts[0].take.isProposed ||
    isLineOfSheet(group) ||
    isUnnamedSource(group));

async function askMapping(
  editor: Editor,
  mapping: Mapping,
  base: Project | null,
  isBesidePet = false,
): Promise<Mapping> {
  const drawnRows = base
    ? rowsOf({ ...base, layout: 2 }).filter((row) => hasDrawnArt(base, standardCells(row)))
    : [];
  return withChoices(
    mapping,
    await editor.questions.ask('mapping', {
      mapping,
      drawnRows,
      extras: base?.extras,
      mirrorRow: drawnRows.find((row) => base && isMirrorRow(base, row)),
      isBesidePet,
    }),
  );
}

function askFacings(editor: Editor, mapping: Mapping): Promise<Mapping> {
  const ask = async (group: Group): Promise<Group> => {
    const side = group.isFacingUnsure ? await editor.questions.ask('facing', group) : 'unsaid';
    return side === 'unsaid' ? group : facing(group, side);
  };
  return Promise.all(mapping.map(ask));
}

async function askAboutStrangers(
  editor: Editor,
  mapping: Mapping,
  project: Project | null,
): Promise<Mapping> {
  const strangers = project
    ? await strangersIn(
        mapping,
        { project, cells: await editor.compositor.renderBare(project) },
        editor.compositor,
      )
    : [];
  const answer = strangers.length === 0 ? 'replace' : await editor.questions.ask('strangers', strangers);
  if (answer === 'replace') return mapping;
  const rows = answer === 'extra' ? freeExtraRows(project) : [];
  return withChoices(
    mapping,
    strangers.map((group, at) => ({ group, to: rows.at(at) ?? 'tray' })),
  );
}

/** Only an import that nothing has followed can be done over, so the pet must still be `imported`. */
async function remap(editor: Editor, landed: Landed, imported: Project): Promise<void> {
  const assertUntouched = (): void => {
    if (editor.project !== imported) throw new Problem(msg('mapping.tooLate'));
  };
  assertUntouched();
  const mapping = await askMapping(editor, landed.mapping, landed.base);
  const opened = await receive(landed.arrival, mapping, landed.base, editor.engine.context());
  assertUntouched();
  editor.commit(msg('mapping.change'), () => opened.project);
  await reportImport(editor, { ...landed, ...opened, mapping }, remap);
}
