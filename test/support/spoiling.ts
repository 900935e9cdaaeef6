// Ways to give a sound pet a known fault.
import { CELL } from '../../src/atlas/grid';
import type { Project } from '../../src/atlas/project';
import { nextTakeId } from '../../src/atlas/takes';
import { hashOf } from '../../src/helpers/bytes';
import { encodePng } from '../../src/pixels/codecs';
import { contains } from '../../src/pixels/geometry';
import type { Pixels } from '../../src/pixels/pixels';
import { distancesTo, visibleStencil } from '../../src/pixels/regions';
import { paint } from './art';
import { context } from './core';

export function withSliver(art: Pixels, left: number, top: number): Pixels {
  return paint(art, (x, y) =>
    contains({ x: left, y: top, width: 4, height: 30 }, { x, y }) ? [190, 100, 50] : null,
  );
}

export function withFringe(art: Pixels, colour: readonly number[]): Pixels {
  const steps = distancesTo(visibleStencil(art));
  return paint(art, (x, y) => (steps[y * art.width + x] === 1 ? colour : null));
}

/** The pet with other pixels in some cells. */
export async function withPixels(
  project: Project,
  changes: readonly (readonly [cell: number, art: Pixels])[],
): Promise<Project> {
  let changed = project;
  for (const [cell, art] of changes) {
    const file = await encodePng(art);
    const ref = { source: await hashOf(file) };
    context.sources.add(new Map([[ref.source, new Blob([file])]]));
    const take = {
      id: nextTakeId(changed),
      name: ref.source,
      pictures: [{ ...ref, name: ref.source, ...CELL }],
    };
    const frame = {
      name: take.name,
      take: take.id,
      art: { ...ref, crop: CELL },
      placement: { x: 0, y: 0, scale: 1, flipped: false, crisp: false },
    };
    changed = { ...changed, takes: [...changed.takes, take], cells: changed.cells.with(cell, frame) };
  }
  return changed;
}
