// A fix is tried on a draft before anyone is offered it. See docs/checks.md.
import { countBy, sumBy, uniqBy } from 'es-toolkit';
import { CELL, rowOf } from '../atlas/grid';
import { inOrder, type Edit } from '../atlas/project';
import { bareCells } from '../atlas/renderedCell';
import { makeRoom } from '../atlas/style/room';
import { present } from '../helpers/lists';
import { msg, type Message } from '../messages';
import { areaOf, encloses, intersection } from '../pixels/geometry';
import { identityOf, isError, isFault, placesOf, type Finding, type Judge, type Judged } from './finding';
import { growthBetween, isWorth, slideRows, withRoomSaid } from './room';
import { rankOf, type Fix, type Severity } from './rule';

/** A fix that is known to work, or else why there is none and what to do instead. */
export interface Proof {
  readonly fix?: Fix;
  readonly advice?: Message;
}

/** Putting frames in place can uncover others that are out of place. A longer chain than this is a cycle. */
const MOST_FOLLOW_UPS = 8;

interface Trial {
  readonly after: Judged<Fix>;
  /** What stands in the fix's way. None if it works. */
  readonly obstacles: readonly Finding<Fix>[];
  /** The cells whose art it leaves without room. */
  readonly crowded: readonly number[];
}

/** What is left of `finding`, and whatever is new or worse. Cells count by the row, as a fix may reorder them. */
function obstaclesTo(finding: Finding<Fix>, before: Judged<Fix>, after: Judged<Fix>): Finding<Fix>[] {
  const others = before.findings.filter((each) => identityOf(each) !== identityOf(finding));
  const countsIn = (findings: readonly Finding<Fix>[], severity: Severity): Record<string, number> =>
    countBy(findings.filter((each) => rankOf(each.severity) <= rankOf(severity)).flatMap(placesOf), String);
  // A finding about a whole row is no worse for a cell that has been filled.
  const inOldCells = after.findings.map((each) => ({
    ...each,
    cells: each.cells.filter((cell) => before.cells[cell] || !after.cells[cell]),
  }));
  const isNew = (each: Finding<Fix>): boolean => {
    const [had, has] = [others, inOldCells].map((findings) => countsIn(findings, each.severity));
    return placesOf(each).some((place) => !had[place] || has[place] > had[place]);
  };
  const isFairTrade = (each: Finding<Fix>): boolean =>
    isError(finding) ? !isError(each) : isFault(finding) && !isFault(each) && !each.needsRoom;
  return after.findings.filter((each) => isNew(each) && !isFairTrade(each));
}

/** How much of the cells' boxes lies beyond them. */
const overhangOf = ({ cells }: Judged<Fix>): number =>
  sumBy(
    present(cells.map((art) => art?.box)),
    (box) => areaOf(box) - areaOf(intersection(box, CELL) ?? { width: 0, height: 0 }),
  );

const croppedIn = ({ cells }: Judged<Fix>): number[] =>
  cells.flatMap((art, cell) => (art?.box && !encloses(CELL, art.box) ? [cell] : []));

/** Tries a fix. If it does not work alone, it makes room, and brings along the fixes of what it uncovers. */
async function tryFix(
  finding: Finding<Fix>,
  fix: Fix,
  before: Judged<Fix>,
  judge: Judge,
): Promise<Proof & Trial> {
  const trialOf = async (edit: Edit, { project }: Judged<Fix>): Promise<Trial> => {
    const after = await judge(edit(project));
    const obstacles = obstaclesTo(finding, before, after);
    // A finding about cropped art may have been dismissed.
    const cropped = overhangOf(after) > overhangOf(before) ? croppedIn(after) : [];
    return {
      after,
      obstacles,
      crowded: [...cropped, ...obstacles.flatMap(({ needsRoom, cells }) => (needsRoom ? cells : []))],
    };
  };
  const works = ({ obstacles, crowded }: Trial): boolean => obstacles.length + crowded.length === 0;
  let trial = await trialOf(fix.edit, before);
  if (works(trial)) return { ...trial, fix };

  let hasFollowUps = false;
  const slid = new Set<number>();
  for (let step = 0; step < MOST_FOLLOW_UPS && !works(trial); step++) {
    const { after, obstacles, crowded } = trial;
    const toSlide = crowded.filter((cell) => !slid.has(rowOf(cell)));
    if (toSlide.length > 0) {
      for (const cell of toSlide) slid.add(rowOf(cell));
      trial = await trialOf(slideRows(toSlide, after.project, after.cells), after);
    } else if (crowded.length > 0) {
      const roomy = makeRoom(bareCells(after.cells), crowded)(after.project);
      if (!isWorth(fix, growthBetween(before.project, roomy), before.cells)) break;
      trial = await trialOf(() => roomy, after);
    } else {
      const followUps = followUpsTo(obstacles, fix.placement === 'scales' ? finding : null);
      hasFollowUps = true;
      if (followUps.length === 0) break;
      trial = await trialOf(inOrder(...followUps), after);
    }
  }
  if (!works(trial)) return trial;
  const { project } = trial.after;
  const label = hasFollowUps ? msg('fix.andFollowUps', { fix: fix.label }) : fix.label;
  return {
    ...trial,
    fix: {
      label: withRoomSaid(label, before.project, project),
      safe: false,
      edit: () => project,
      cost: 1 - growthBetween(before.project, project),
    },
  };
}

/**
 * Moves. Changes of size too, but only of the kind or in the rows that the artist expects from `resized`.
 * One to a row, since each was worked out for the cells as they are.
 */
function followUpsTo(obstacles: readonly Finding<Fix>[], resized: Finding | null): Edit[] {
  const rows = resized?.cells.map(rowOf) ?? [];
  const harmless = obstacles.flatMap(({ rule, cells, fixes = [] }) =>
    fixes
      .filter(
        ({ placement }) =>
          placement === 'moves' || (placement && (rule === resized?.rule || rows.includes(rowOf(cells[0])))),
      )
      .map(({ edit }) => ({ edit, row: rowOf(cells[0] ?? -1) })),
  );
  return uniqBy(harmless, ({ row }) => row).map(({ edit }) => edit);
}

async function workedOut({ goesOn, ...fix }: Fix, { project }: Judged<Fix>, judge: Judge): Promise<Fix> {
  const made = await goesOn?.(fix.edit(project), judge.tools);
  return made ? { ...fix, edit: () => made } : fix;
}

/** Of the fixes that work, the one that shrinks the pet least, and among equals the first. */
export async function prove(finding: Finding<Fix>, before: Judged<Fix>, judge: Judge): Promise<Proof> {
  const { fixes = [], byHand } = finding;
  let [failed, cheapest]: [Trial?, Fix?] = [];
  for (const proposed of fixes) {
    const { fix, ...trial } = await tryFix(finding, await workedOut(proposed, before, judge), before, judge);
    if (fix && (fix.cost ?? 0) < (cheapest?.cost ?? Infinity)) cheapest = fix;
    if (cheapest && !((cheapest.cost ?? 0) > 0)) break;
    failed ??= trial;
  }
  if (cheapest) return { fix: cheapest };
  if (!failed) return { advice: byHand };
  const other = failed.obstacles.find(({ rule }) => rule !== finding.rule);
  const slots = { fix: fixes[0].label, byHand: byHand ?? '' };
  if (failed.crowded.length > 0) return { advice: msg('advice.noRoom', slots) };
  return {
    advice: other ? msg('advice.brings', { ...slots, other: other.message }) : msg('advice.remains', slots),
  };
}
