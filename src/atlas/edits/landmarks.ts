import type { Point } from '../../pixels/pixels';
import type { Edit } from '../project';
import { changeFrames, moved } from './placement';

export type Axes = 'both' | 'x' | 'y';

/** Moves each frame so that its landmark comes to where that of `anchor` is. */
export function alignOnLandmarks(marks: ReadonlyMap<number, Point>, anchor: number, axes: Axes): Edit {
  return changeFrames([...marks.keys()], (frame, cell) => {
    const [to, from] = [marks.get(anchor), marks.get(cell)];
    return to && from
      ? moved(frame, axes === 'y' ? 0 : to.x - from.x, axes === 'x' ? 0 : to.y - from.y)
      : frame;
  });
}
