// The open pet's pixels and findings, kept in step with the document.
import { chunk, delay, difference, range } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { withMirrorFollowing } from '../../atlas/edits/mirror';
import { COLUMNS } from '../../atlas/grid';
import type { Edit, Project, Recipe } from '../../atlas/project';
import { bareCells, type RenderedCell, type RenderedCells } from '../../atlas/renderedCell';
import { isStyled } from '../../atlas/style/look';
import { stepsOfRow } from '../../atlas/timing';
import { outputFacts } from '../../export/petPackage';
import type { Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import type { Finding, Judged } from '../../lint/finding';
import { lintInSlices } from '../../lint/lint';
import type { Message } from '../../messages';
import { commitWorkedOut, currentProject, onPetEdited, onPetSwitched, session } from './document';
import { compositor } from './engine';
import { reportProblem } from './notices';
import { usePlayhead, useView } from './view';

interface Rendered {
  /** The project that was rendered: a draft, or a moment behind the document. */
  readonly project: Project | null;
  readonly cells: RenderedCells;
  /** Null until this pet has first been checked. */
  readonly judged: Judged | null;
}

const NOTHING: Rendered = { project: null, cells: [], judged: null };

export const useRendered = create<Rendered>(() => NOTHING);

let draft: Edit | null = null;
let isRendering = false;
let isStale = false;

/** Shows an edit that is still being made, without touching the document. Null ends that. */
export function showDraft(edit: Edit | null): void {
  if (edit === draft) return;
  draft = edit;
  void refresh();
}

/** One render at a time, always of the latest state, so that a slow one never builds up a queue. */
async function refresh(): Promise<void> {
  isStale = true;
  if (isRendering) return;
  isRendering = true;
  while (isStale) {
    // A gesture commits and ends its draft in one go; this waits for both.
    await Promise.resolve();
    isStale = false;
    await render().catch(reportProblem);
  }
  isRendering = false;
}

/** Checks in slices, so that the page never stalls. Null as soon as the result is no longer wanted. */
export async function judgeGently(
  project: Project,
  isWanted: () => boolean,
  target: Target = portable,
): Promise<Judged | null> {
  const pause = async (): Promise<boolean> => (await delay(0), isWanted());
  const cells = await compositor.renderSheet(project);
  // What has just been rendered is shown first.
  if (!(await pause())) return null;
  const linted = await lintInSlices(
    { project, cells, facts: outputFacts(project, cells, target) },
    target,
    pause,
  );
  return linted && { project, cells, ...linted };
}

/**
 * The sheet, each time that more of its style has been drawn: first the frames that the artist is looking at, then
 * the row that plays, and then the rest. `isWatched` says that the next part is being looked at too.
 */
async function* styledInTurn(
  project: Project,
  bare: RenderedCells,
): AsyncGenerator<{ cells: RenderedCells; isWatched: boolean }> {
  if (!isStyled(project)) {
    yield { cells: bare, isWatched: false };
    return;
  }
  const { cells: selected, row, isPlaying } = useView.getState();
  const steps = stepsOfRow(row, project.tracks).map(({ cell }) => cell);
  const due = range(bare.length).filter((cell) => !compositor.isStyleDrawn(project, cell));
  const inSight = due.filter(
    (cell) => cell === selected.at(-1) || cell === steps[usePlayhead.getState() % steps.length],
  );
  const playing = difference(due, inSight).filter((cell) => isPlaying && steps.includes(cell));
  const parts = [inSight, playing, ...chunk(difference(due, [...inSight, ...playing]), COLUMNS)].filter(
    ({ length }) => length > 0,
  );

  const before = useRendered.getState().cells;
  const cells = await Promise.all(
    bare.map(async (art, cell) =>
      due.includes(cell)
        ? art && { ...(before[cell] ?? art), bare: art }
        : compositor.renderCell(project, cell),
    ),
  );
  if (parts.length === 0) yield { cells, isWatched: false };
  for (const [at, part] of parts.entries()) {
    await Promise.all(part.map(async (cell) => (cells[cell] = await compositor.renderCell(project, cell))));
    yield { cells: [...cells], isWatched: parts[at + 1] === playing };
  }
}

async function render(): Promise<void> {
  const { pet } = session;
  if (!pet) return;
  const saved = pet.history.present;
  const project = draft ? withMirrorFollowing(draft)(saved) : saved;
  const isOpen = (): boolean => session.pet?.visit === pet.visit;
  const bare = await compositor.renderBare(project);
  // The art is shown at once, and checked afterwards.
  for await (const { cells, isWatched } of styledInTurn(project, bare)) {
    if (!isOpen()) return;
    useRendered.setState({ project, cells });
    if (isStale && !isWatched) return;
  }
  if (project !== saved || useRendered.getState().judged?.project === project) return;
  const judged = await judgeGently(project, () => currentProject() === project);
  if (judged) useRendered.setState({ judged });
}

onPetEdited(() => void refresh());
onPetSwitched(() => {
  useRendered.setState(NOTHING);
  compositor.forgetDrawn();
  void refresh();
});
void refresh();

const NO_FINDINGS: readonly Finding[] = [];

/** Those of the last check, which may be a moment behind the document. */
export const useFindings = (): readonly Finding[] =>
  useRendered(({ judged }) => judged?.findings ?? NO_FINDINGS);

/** A frame that is not on the sheet, rendered only once something shows it. */
export function useRenderedFrame(frame: Recipe): RenderedCell | null {
  const [cell, setCell] = useState<RenderedCell | null>(null);
  useEffect(() => {
    let isWanted = true;
    compositor.render([frame]).then(([rendered]) => isWanted && setCell(rendered), reportProblem);
    return () => void (isWanted = false);
  }, [frame]);
  return cell;
}

/** The cells without their style, which is what handles and tools work on. */
export const bareNow = (): RenderedCells => bareCells(useRendered.getState().cells);

/** Commits an edit that depends on the art's pixels, once they have caught up with the document. */
export async function commitMeasured(label: Message, editFor: (cells: RenderedCells) => Edit): Promise<void> {
  await commitWorkedOut(label, async (project) => ({
    project: editFor(await compositor.renderBare(project))(project),
  }));
}
