// The open pet's pixels and findings, kept in step with the document.
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { RenderedCell, RenderedCells } from '../../atlas/compositor';
import type { Edit, Frame, Project } from '../../atlas/project';
import { outputFacts } from '../../export/petPackage';
import { portable } from '../../hosts/targets/portable';
import { lint } from '../../lint/lint';
import { measureAhead } from '../../lint/measureAhead';
import type { Finding } from '../../lint/rule';
import type { Message } from '../../messages';
import { compositor } from '../engine';
import { commitWorkedOut, currentProject, openPet, useHistory } from './document';
import { reportProblem } from './notices';

interface Rendered {
  /** The project that was rendered: a draft, or a moment behind the document. */
  readonly project: Project | null;
  readonly cells: RenderedCells;
  readonly findings: readonly Finding[];
}

const NOTHING: Rendered = { project: null, cells: [], findings: [] };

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

async function render(): Promise<void> {
  const pet = openPet();
  if (!pet) return useRendered.setState(NOTHING);
  const project = draft?.(pet.project) ?? pet.project;
  const cells = await compositor.renderSheet(project);
  if (openPet()?.key !== pet.key) return;
  if (project !== pet.project) return useRendered.setState({ project, cells });
  // The art is shown at once. Another pet's findings are not.
  useRendered.setState(({ findings, project: shown }) => ({
    project,
    cells,
    findings: shown?.sources === project.sources ? findings : [],
  }));
  await measureAhead(cells, () => new Promise((resolve) => setTimeout(resolve)));
  if (openPet() !== pet) return;
  const findings = lint({ project, cells, facts: outputFacts(project, portable) }, portable);
  useRendered.setState({ project, cells, findings });
}

useHistory.subscribe(({ present }, { present: before }) => {
  if (present !== before) void refresh();
});
void refresh();

/** A frame that is not on the sheet, rendered only once something shows it. */
export function useRenderedFrame(frame: Frame): RenderedCell | null {
  const [cell, setCell] = useState<RenderedCell | null>(null);
  useEffect(() => {
    let isWanted = true;
    compositor
      .render(currentProject(), [frame])
      .then(([rendered]) => isWanted && setCell(rendered), reportProblem);
    return () => void (isWanted = false);
  }, [frame]);
  return cell;
}

/** Commits an edit that depends on what is visible, once the pixels have caught up with the document. */
export function commitMeasured(label: Message, editFor: (cells: RenderedCells) => Edit): Promise<void> {
  return commitWorkedOut(label, async (project) => editFor(await compositor.renderSheet(project))(project));
}
