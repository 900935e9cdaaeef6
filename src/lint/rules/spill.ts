import { median } from 'es-toolkit';
import { changeFrames, moveFrames } from '../../atlas/edits/placement';
import { erasePieces, runsAround, withCut } from '../../atlas/edits/retouch';
import { toSourcePoint, toSourceRuns } from '../../atlas/frameSpace';
import { CELL } from '../../atlas/grid';
import { inOrder } from '../../atlas/project';
import { cellName } from '../../atlas/rows';
import { present } from '../../helpers/lists';
import { msg } from '../../messages';
import { cornersOf, distanceBetween, shifted, unionOf } from '../../pixels/geometry';
import { drawOver } from '../../pixels/painting';
import { crop, type Point } from '../../pixels/pixels';
import { clipRuns, regionOf } from '../../pixels/regions';
import { slidesIn } from '../frameFaults';
import { drawnRowsOf } from '../rows';
import { defineRule, type Fix, type Report, type Subject } from '../rule';
import { spillsOf, type Spill } from '../spills';

/** Gives the pieces back to their frame. Null unless the two frames still lie as they did on one sheet. */
function rejoin(
  { project, cells }: Subject,
  { from, into, offset, pieces }: Spill,
): Pick<Fix, 'edit' | 'goesOn'> | null {
  const [owner, holder, art] = [project.cells[from], project.cells[into], cells[into]];
  if (!owner || !holder || !art || owner.art.source !== holder.art.source) return null;
  const liesBeside = cornersOf(CELL).every((corner) => {
    const inOwner = toSourcePoint(owner, { x: corner.x + offset.x, y: corner.y + offset.y });
    return distanceBetween(inOwner, toSourcePoint(holder, corner)) < 1;
  });
  if (!liesBeside) return null;
  const taken = toSourceRuns(holder, clipRuns(runsAround(art, pieces), CELL));
  const area = unionOf([owner.art.crop, regionOf(taken).box]);
  const goesOn: Fix['goesOn'] = async (edited, { pixelsOf, store }) => {
    const [own, theirs] = await Promise.all([owner, holder].map(pixelsOf));
    const joined = crop(own, shifted(area, -owner.art.crop.x, -owner.art.crop.y));
    for (const [y, x, end] of taken) {
      const line = shifted({ x, y, width: end - x, height: 1 }, -holder.art.crop.x, -holder.art.crop.y);
      drawOver(joined, crop(theirs, line), x - area.x, y - area.y);
    }
    const stored = await store(joined, area);
    return changeFrames([from], (frame) => withCut(frame, { ...frame.art, crop: area, stored }))(edited);
  };
  return { edit: erasePieces(into, art, pieces), goesOn };
}

/** How far the frame has slipped from its row, the way that it spills. */
function slipOf(subject: Subject, { from, offset }: Spill): Point {
  const row = drawnRowsOf(subject).find(({ indices }) => indices.includes(from));
  if (!row) return { x: 0, y: 0 };
  const at = row.indices.indexOf(from);
  const dy = row.shapes[at].body.y - median(row.shapes.map(({ body }) => body.y));
  const toward = (way: number, slip: number): number => (way * slip > 0 ? Math.round(slip) : 0);
  return { x: toward(offset.x, slidesIn(row.cells)[at]), y: toward(offset.y, dy) };
}

export const spill = defineRule({
  id: 'spill',
  byHand: msg('byHand.spill'),
  check: (subject) =>
    spillsOf(subject).map((found): Report => {
      const { from, into, pieces } = found;
      const [slip, rejoined] = [slipOf(subject, found), rejoin(subject, found)];
      const slots = {
        frame: cellName(subject.project, from),
        next: cellName(subject.project, into),
        pixels: Math.abs(slip.x + slip.y),
      };
      return {
        severity: 'warning',
        message: msg(slots.pixels >= 3 ? 'lint.slipped' : 'lint.spill', slots),
        cells: [from, into],
        marks: [{ cell: into, runs: pieces.flatMap(({ runs }) => runs) }],
        fixes: present([
          rejoined && {
            ...rejoined,
            label: msg('fix.rejoin'),
            safe: false,
            edit: inOrder(rejoined.edit, moveFrames([from], -slip.x, -slip.y)),
          },
        ]),
      };
    }),
});
