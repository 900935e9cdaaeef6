import { present } from '../../helpers/lists';
import { smallest } from '../../helpers/numbers';
import { columnOf, offsetCells, rowOf } from '../grid';
import { inOrder, type Edit, type Frame, type Project } from '../project';
import { fillRow, keepInTray, setCells } from './cells';
import { wholeRowOf } from './rows';

/** Copied frames. They bring their sources, so that they can be pasted into another pet. */
export interface Clipping {
  readonly cells: readonly number[];
  readonly frames: readonly Frame[];
  readonly sources: Project['sources'];
}

export function sourcesOf({ sources }: Project, frames: readonly Frame[]): Project['sources'] {
  return Object.fromEntries(frames.map(({ art }) => [art.source, sources[art.source]]));
}

export function addSources(sources: Project['sources']): Edit {
  return (project) => ({ ...project, sources: { ...sources, ...project.sources } });
}

export function clip(project: Project, selected: readonly number[]): Clipping {
  const cells = selected.filter((cell) => project.cells[cell]).sort((a, b) => a - b);
  const frames = present(cells.map((cell) => project.cells[cell]));
  return { cells, frames, sources: sourcesOf(project, frames) };
}

/** One frame fills every selected cell, and a whole row is refitted. Others keep their pattern from the first selected cell. */
export function pasteClipping({ cells, frames, sources }: Clipping, selected: readonly number[]): Edit {
  const first = smallest(selected);
  const put: Edit = (project) => {
    if (frames.length === 1) return setCells(selected.map((cell) => [cell, frames[0]]))(project);
    if (wholeRowOf(cells) !== undefined && columnOf(first) === 0)
      return fillRow(rowOf(first), frames)(project);
    const targets = cells.map((cell) => offsetCells(project.layout, [cell], cells[0], first)?.[0]);
    const landed = targets.flatMap((cell, at) => (cell === undefined ? [] : [[cell, frames[at]] as const]));
    return keepInTray(frames)(setCells(landed)(project));
  };
  return inOrder(addSources(sources), put);
}
