// Takes a row from another pet.
import { clamp } from 'es-toolkit';
import { standardCells } from '../atlas/actions';
import { creditsTo, withCredits } from '../atlas/credits';
import { fillRow } from '../atlas/edits/cells';
import { replaceRow } from '../atlas/edits/shelf';
import { fitOf, fittedRect, undone } from '../atlas/fit';
import { CELL } from '../atlas/grid';
import type { Edit, Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { borrow, lend } from '../atlas/takes';
import { sizeOf, type Shape } from '../cutout/shape';
import { present } from '../helpers/lists';
import { mostTypical } from '../motion/compareShapes';
import { playedShapes } from '../motion/steady/poses';
import { refitted } from '../motion/steady/refit';
import { standingRow } from '../motion/steady/standingRow';
import { bottomOf, inset, rightOf, unionOf } from '../pixels/geometry';

export interface RenderedPet {
  readonly project: Project;
  readonly cells: RenderedCells;
}

/** The donor's row, at this pet's size and on its baseline, with the donor added to the credits. */
export function takeRow(donor: RenderedPet, from: number, to: number, ownCells: RenderedCells): Edit {
  const cells = standardCells(from).filter((cell) => donor.cells[cell]?.box);
  const modelOf = (rendered: RenderedCells): Shape | undefined => {
    const row = standingRow(rendered);
    return row && mostTypical(playedShapes(row));
  };
  return (project) => {
    if (cells.length === 0) return project;
    const [theirs, ours] = [modelOf(donor.cells), modelOf(ownCells)];
    const extent = unionOf(present(cells.map((cell) => donor.cells[cell]?.box)));
    const groundY = Math.max(donor.project.baselineY, bottomOf(extent) - 2);
    const matching = theirs && ours ? sizeOf(ours) / sizeOf(theirs) : 1;
    const room = fittedRect(undone(fitOf(project)), inset(CELL, 2));
    const fitting = Math.min(room.width / extent.width, (project.baselineY - room.y) / (groundY - extent.y));
    const scale = Math.abs(matching - 1) < 0.02 && fitting > 0.98 ? 1 : Math.min(matching, fitting);
    const wantedX = (ours?.centreX ?? CELL.width / 2) - (theirs?.centreX ?? CELL.width / 2) * scale;
    const fit = {
      scale,
      x: clamp(wantedX, room.x - extent.x * scale, rightOf(room) - rightOf(extent) * scale),
      y: project.baselineY - groundY * scale,
    };
    const frames = present(cells.map((cell) => donor.project.cells[cell])).map((frame) =>
      refitted(frame, fit),
    );
    const takes = lend(donor.project, frames).takes.map((take) =>
      withCredits(take, creditsTo(donor.project)),
    );
    return borrow({ frames, takes }, (borrowed) => replaceRow(to, fillRow(to, borrowed)))(project);
  };
}
