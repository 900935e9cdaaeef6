// Rows that Petsmith has just placed are put right by the very rules that will judge them.
import { range } from 'es-toolkit';
import type { CellRenderer } from '../atlas/compositor';
import { withMirrorFollowing } from '../atlas/edits/mirror';
import { moveFrames } from '../atlas/edits/placement';
import { rowOf } from '../atlas/grid';
import { inOrder, type Edit, type Project } from '../atlas/project';
import { withRoomMade } from '../atlas/style/room';
import { outputFacts } from '../export/petPackage';
import { portable } from '../hosts/targets/portable';
import { isJolting, slidesIn } from '../lint/frameFaults';
import { drawnRowsOf, isGrounded, type DrawnRow } from '../lint/rows';
import { flatJump } from '../lint/rules/flatJump';
import { offBaseline } from '../lint/rules/offBaseline';
import { rowOffBaseline } from '../lint/rules/rowOffBaseline';
import { rowSize } from '../lint/rules/rowSize';
import { sidewaysJolt } from '../lint/rules/sidewaysJolt';
import type { Chosen } from '../motion/steady/poses';

const RULES_FOR = {
  ground: [rowOffBaseline, flatJump],
  places: [offBaseline, sidewaysJolt, rowOffBaseline, flatJump],
  size: [rowSize, offBaseline, sidewaysJolt, rowOffBaseline, flatJump],
  poses: [],
};

/** One fix can uncover the next. */
const MOST_ROUNDS = 4;
const LEAST_SLIDE_PX = 1.5;

/** A strip's feet are planted however little they have slid. The puppet's may sway, short of a jolt. */
function plantFeet(row: DrawnRow, chosen: Chosen): Edit[] {
  const slides = isGrounded(row) && (chosen === 'size' || chosen === 'poses') ? slidesIn(row.cells) : [];
  if (chosen === 'poses' && !isJolting(slides)) return [];
  return slides.flatMap((dx, at) =>
    Math.abs(dx) >= LEAST_SLIDE_PX ? [moveFrames([row.indices[at]], -Math.round(dx), 0)] : [],
  );
}

export async function lineUp(
  before: Project,
  rows: ReadonlyMap<number, Chosen>,
  renderer: CellRenderer,
): Promise<Project> {
  let project = before;
  let due = [...rows.keys()];
  for (let round = 0; round < MOST_ROUNDS && due.length > 0; round++) {
    const bare = await renderer.renderBare(project);
    const facts = outputFacts(project, bare, portable);
    const editsFor = (row: number): Edit[] => {
      const cells = bare.map((art, cell) => ([0, row].includes(rowOf(cell)) ? art : null));
      const subject = { project, cells, styled: cells, facts };
      for (const rule of RULES_FOR[rows.get(row) as Chosen]) {
        const report = rule.check(subject, portable).find((each) => rowOf(each.cells?.[0] ?? -1) === row);
        if (report?.fixes) return [report.fixes[0].edit];
      }
      const drawn = drawnRowsOf(subject).find((each) => each.row === row);
      return drawn && round === 0 ? plantFeet(drawn, rows.get(row) as Chosen) : [];
    };
    const edits = due.map(editsFor);
    project = withMirrorFollowing(inOrder(...edits.flat()))(project);
    due = due.filter((_, at) => edits[at].length > 0);
  }
  const moved = range(project.cells.length).filter((cell) => project.cells[cell] !== before.cells[cell]);
  return withRoomMade(project, renderer, moved);
}
