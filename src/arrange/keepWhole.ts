// A pet with a kit is always whole: whatever is not drawn yet is made up from its base.
import { isEqual } from 'es-toolkit';
import { actionName, ACTIONS, isOnItsFeet, rowOfAction } from '../atlas/actions';
import { LOOK_CELLS } from '../atlas/grid';
import { framesOf, type Project } from '../atlas/project';
import { present } from '../helpers/lists';
import { destinationsOf } from '../import/frameNames';
import type { ReadTake } from '../import/take';
import { msg, type Message } from '../messages';
import { isMadeUp, missingActions, openCellsOf, type Performed } from '../motion/puppet/openCells';
import { animate, usualMoves, type MadeUp } from './animate';
import type { LaidOut, LayingTools } from './layOut';
import { isLooks, rowIn, type Mapping } from './mapping';
import type { PuppetTools } from './rigging';

type Tools = PuppetTools & Pick<LayingTools, 'lineUp'>;

export async function makeUp(project: Project, rows: readonly Performed[], tools: Tools): Promise<LaidOut> {
  if (rows.length === 0) return { project, notes: [] };
  const made = await animate(project, usualMoves(project, rows), tools);
  const standing = ACTIONS.filter(
    (action) => action !== 'idle' && isOnItsFeet(action) && made.played[action],
  );
  const planted = isEqual(rows, ['sleep'])
    ? made.project
    : await tools.lineUp(made.project, new Map(standing.map((action) => [rowOfAction(action), 'poses'])));
  return { project: planted, notes: notesOnMadeUp(made) };
}

export function notesOnMadeUp({ played }: MadeUp): Message[] {
  const actions = ACTIONS.filter((name) => played[name]).map((name) => msg(`action.${name}`));
  const looks = present([played.looks && msg('row.looks'), played.sleep && msg('extra.sleep')]);
  const rows = [...(actions.length === ACTIONS.length ? [msg('note.allActions')] : actions), ...looks];
  return rows.length > 0 ? [msg('note.madeUp', { rows, count: actions.length + looks.length })] : [];
}

/** A lone still is a kit's base. Once the pet has art, a drop on a row, or a name for one, says otherwise. */
export function isBaseFor(
  { kit, cells }: Project,
  takes: readonly ReadTake[],
  row: number | undefined,
): boolean {
  const isLoneStill = takes.length === 1 && takes[0].lines.flat().length === 1;
  const isForRow = row !== undefined || !!destinationsOf([takes[0].name])[0];
  return !!kit && isLoneStill && !(isForRow && cells.some(Boolean));
}

/** Makes the looks that are not drawn, each from the nearest that is. */
export async function withLooksBetween({ project, notes }: LaidOut, tools: Tools): Promise<LaidOut> {
  const count = openCellsOf(project, 'looks').length;
  if (count === 0) return { project, notes };
  const { project: whole } = await animate(project, usualMoves(project, ['looks']), tools);
  return {
    project: whole,
    notes: [
      ...notes.filter(({ key }) => key !== 'note.looksHeld'),
      msg(count < LOOK_CELLS.length ? 'note.looksBetween' : 'note.looksMade', { count }),
    ],
  };
}

/** Completes a pet that `mapping` has just been laid out on. A new base makes all the made-up rows afresh. */
export async function keepWhole(laid: LaidOut, mapping: Mapping, tools: Tools): Promise<LaidOut> {
  const { project, notes } = mapping.some(isLooks) ? await withLooksBetween(laid, tools) : laid;
  if (!project.kit) return { project, notes };
  const art = mapping.find((group) => group.figures.length === 1 && (rowIn(group) ?? group.keptFor) === 0)
    ?.figures[0].art;
  const base = framesOf(project).find((frame) => frame.art === art)?.take;
  const open = present<Performed>([
    ...ACTIONS,
    project.layout === 2 && 'looks',
    isMadeUp(project, 'sleep') && 'sleep',
  ]).filter((name) => openCellsOf(project, name).length > 0);
  const made = await (base === undefined
    ? makeUp(project, missingActions(project), tools)
    : makeUp({ ...project, kit: { ...project.kit, base } }, open, tools));
  // A base is not left held: it breathes.
  const isMoot = (note: Message): boolean => base !== undefined && isIdleHeld(note);
  return { project: made.project, notes: [...notes.filter((note) => !isMoot(note)), ...made.notes] };
}

/** The note that stops being true once idle has been made to breathe. */
export const isIdleHeld = ({ key, slots }: Message): boolean =>
  key === 'note.held' && isEqual(slots?.row, actionName('idle'));
