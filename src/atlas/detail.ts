import { median } from 'es-toolkit';
import { present } from '../helpers/lists';
import { inFit } from './fit';
import type { Project } from './project';

/** Cells stay whole pixels when they are enlarged by a multiple of this. */
const ZOOM_STEP = 1 / 16;
const MOST_ZOOM = 2;

/** How much larger these cells can be drawn, up to twice, before most of them run out of detail. */
export function zoomWithDetail(project: Project, cells: readonly number[]): number {
  const frames = present(cells.map((cell) => project.cells[cell])).map((frame) => inFit(frame, project.fit));
  if (project.pixelGrid || frames.length === 0 || frames.some(({ placement }) => placement.crisp)) return 1;
  const zoom = Math.min(
    MOST_ZOOM,
    ZOOM_STEP * Math.floor(1 / median(frames.map(({ placement }) => placement.scale)) / ZOOM_STEP),
  );
  // A little more is not worth a second resampling by the host.
  return zoom >= 1.25 ? zoom : 1;
}
