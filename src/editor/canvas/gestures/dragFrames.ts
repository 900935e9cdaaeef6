// Dragging frames: within their cell they move, into another they swap, and onto the tray they leave.
import { standardCells } from '../../../atlas/actions';
import { copyCells, moveCells, moveToTray } from '../../../atlas/edits/cells';
import { moveFrames } from '../../../atlas/edits/placement';
import { copyRow, swapRows, wholeRowOf } from '../../../atlas/edits/rows';
import { CELL, cellAt, offsetCells, rowOf } from '../../../atlas/grid';
import type { Edit } from '../../../atlas/project';
import { msg, type Message } from '../../../messages';
import { bottomOf, centreXOf } from '../../../pixels/geometry';
import { useCamera } from '../../model/camera';
import { commit, currentProject } from '../../model/document';
import { bareNow, showDraft, useRendered } from '../../model/rendered';
import { pickCell, selectCells, selectedFrames, useView } from '../../model/view';
import { showFeedback, type Feedback, type Gesture, type Pointer } from '../gesture';

const SNAP_SCREEN_PX = 4;
/** Zoomed out, a few screen pixels are a long way on the sheet. */
const MOST_SNAP_PX = 4;

interface Outcome {
  readonly label: Message;
  readonly edit: Edit;
  readonly feedback: Feedback;
}

export function dragFrames(grabbed: number, start: Pointer): Gesture {
  const wasSelected = useView.getState().cells.includes(grabbed);
  if (!wasSelected) pickCell(grabbed, start);
  const cells = selectedFrames();
  const rendered = useRendered.getState().cells[grabbed];
  const { layout, baselineY } = currentProject();

  function nudge(pointer: Pointer): Outcome {
    const [x, y] = [pointer.sheet.x - start.sheet.x, pointer.sheet.y - start.sheet.y];
    const isLevel = Math.abs(x) >= Math.abs(y);
    const reach = pointer.mod ? -1 : Math.min(MOST_SNAP_PX, SNAP_SCREEN_PX / useCamera.getState().zoom);
    const along = (moved: number, isLocked: boolean, toGuide: number): number =>
      isLocked ? 0 : Math.abs(moved - toGuide) <= reach ? toGuide : Math.round(moved);
    const box = bareNow()[grabbed]?.box ?? CELL;
    const [toCentre, toBaseline] = [Math.trunc(CELL.width / 2 - centreXOf(box)), baselineY - bottomOf(box)];
    const dx = along(x, pointer.shift && !isLevel, toCentre);
    const dy = along(y, pointer.shift && isLevel, toBaseline);
    const snapped = { cell: grabbed, x: dx === toCentre, y: dy === toBaseline };
    return { label: msg('edit.move'), edit: moveFrames(cells, dx, dy), feedback: { snapped } };
  }

  function outcomeAt(pointer: Pointer): Outcome {
    const carried = { cell: rendered, at: pointer.client };
    if (document.elementFromPoint(pointer.client.x, pointer.client.y)?.closest('.tray')) {
      return {
        label: msg('command.toTray'),
        edit: moveToTray(cells),
        feedback: { isOverTray: true, carried },
      };
    }
    const over = cellAt(layout, pointer.sheet);
    const row = wholeRowOf(cells);
    if (
      row !== undefined &&
      over !== null &&
      rowOf(over) !== row &&
      useCamera.getState().openedCell === null
    ) {
      return {
        label: msg(pointer.alt ? 'edit.copyRow' : 'edit.swapRows'),
        edit: (pointer.alt ? copyRow : swapRows)(row, rowOf(over)),
        feedback: { targets: standardCells(rowOf(over)), carried },
      };
    }
    const targets = over !== null && over !== grabbed && offsetCells(layout, cells, grabbed, over);
    if (!targets || useCamera.getState().openedCell !== null) return nudge(pointer);
    return {
      label: msg(pointer.alt ? 'edit.copy' : 'edit.swap'),
      edit: (pointer.alt ? copyCells : moveCells)(cells, targets),
      feedback: { targets, carried },
    };
  }

  return {
    click: (pointer) => wasSelected && pickCell(grabbed, pointer),
    drag: (pointer) => {
      const { edit, feedback } = outcomeAt(pointer);
      showDraft(feedback.snapped ? edit : null);
      showFeedback(feedback);
    },
    drop: (pointer) => {
      const { label, edit, feedback } = outcomeAt(pointer);
      commit(label, edit);
      if (feedback.targets) selectCells(feedback.targets);
    },
  };
}
