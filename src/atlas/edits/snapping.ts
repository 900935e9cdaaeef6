// Edits that line art up with the guides. They go by what is visible, so they need rendered cells.
import { bottomOf, centreXOf } from '../../pixels/geometry';
import { CELL } from '../grid';
import type { Edit } from '../project';
import type { RenderedCells } from '../renderedCell';
import { changeFrames, moved } from './placement';

export function snapToBaseline(cells: readonly number[], rendered: RenderedCells): Edit {
  return (project) =>
    changeFrames(cells, (frame, cell) => {
      const box = rendered[cell]?.box;
      return box ? moved(frame, 0, project.baselineY - bottomOf(box)) : frame;
    })(project);
}

export function snapToCentre(cells: readonly number[], rendered: RenderedCells): Edit {
  return changeFrames(cells, (frame, cell) => {
    const box = rendered[cell]?.box;
    return box ? moved(frame, Math.trunc(CELL.width / 2 - centreXOf(box)), 0) : frame;
  });
}
