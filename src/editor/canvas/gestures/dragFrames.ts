// Dragging frames: within their cell they move, into another they swap, and onto the tray they leave.
import { cellAt, offsetCells } from '../../../atlas/board';
import { copyCells, moveCells, moveToTray } from '../../../atlas/edits/cells';
import { moveFrames } from '../../../atlas/edits/placement';
import { copyRow, swapRows, wholeRowOf } from '../../../atlas/edits/rows';
import { CELL, rowOf } from '../../../atlas/grid';
import type { Edit } from '../../../atlas/project';
import { cellsOfRow } from '../../../atlas/rows';
import { msg, type Message } from '../../../messages';
import { bottomOf, centreXOf } from '../../../pixels/geometry';
import { zoomOnPet } from '../../model/camera';
import type { Editor } from '../../model/editor';
import type { Feedback } from '../../model/feedback';
import { draggedOnPet, type Gesture, type Pointer } from '../gesture';

const SNAP_SCREEN_PX = 4;
/** Zoomed out, a few screen pixels are a long way on the sheet. */
const MOST_SNAP_PX = 4;

interface Outcome {
  readonly label: Message;
  readonly edit: Edit;
  readonly feedback: Feedback;
}

export function dragFrames(editor: Editor, grabbed: number, start: Pointer): Gesture {
  const wasSelected = editor.view.state.cells.includes(grabbed);
  if (!wasSelected) editor.view.pickCell(grabbed, start);
  const cells = editor.view.frames;
  const rendered = editor.rendered.state.cells[grabbed];
  const [{ project }, { board }] = [editor, editor.camera.state];

  function nudge(pointer: Pointer): Outcome {
    const { x, y } = draggedOnPet(editor, start, pointer);
    const isLevel = Math.abs(x) >= Math.abs(y);
    const reach = pointer.mod ? -1 : Math.min(MOST_SNAP_PX, SNAP_SCREEN_PX / zoomOnPet(editor.camera.state));
    const along = (moved: number, isLocked: boolean, toGuide: number): number =>
      isLocked ? 0 : Math.abs(moved - toGuide) <= reach ? toGuide : Math.round(moved);
    const box = editor.rendered.bare[grabbed]?.box ?? CELL;
    const [toCentre, toBaseline] = [
      Math.trunc(CELL.width / 2 - centreXOf(box)),
      project.baselineY - bottomOf(box),
    ];
    const dx = along(x, pointer.shift && !isLevel, toCentre);
    const dy = along(y, pointer.shift && isLevel, toBaseline);
    const snapped = { cell: grabbed, x: dx === toCentre, y: dy === toBaseline };
    return { label: msg('edit.move'), edit: moveFrames(cells, dx, dy), feedback: { snapped } };
  }

  function outcomeAt(pointer: Pointer): Outcome {
    const carried = { cell: rendered, at: pointer.client };
    if (pointer.isOverTray) {
      return {
        label: msg('command.toTray'),
        edit: moveToTray(cells),
        feedback: { isOverTray: true, carried },
      };
    }
    const over = cellAt(board, pointer.sheet);
    const row = wholeRowOf(project, cells);
    if (
      row !== undefined &&
      over !== null &&
      rowOf(over) !== row &&
      editor.camera.state.openedCell === null
    ) {
      return {
        label: msg(pointer.alt ? 'edit.copyRow' : 'edit.swapRows'),
        edit: (pointer.alt ? copyRow : swapRows)(row, rowOf(over)),
        feedback: { targets: cellsOfRow(project, rowOf(over)), carried },
      };
    }
    const targets = over !== null && over !== grabbed && offsetCells(board, cells, grabbed, over);
    if (!targets || editor.camera.state.openedCell !== null) return nudge(pointer);
    return {
      label: msg(pointer.alt ? 'edit.copy' : 'edit.swap'),
      edit: (pointer.alt ? copyCells : moveCells)(cells, targets),
      feedback: { targets, carried },
    };
  }

  return {
    click: (pointer) => wasSelected && editor.view.pickCell(grabbed, pointer),
    drag: (pointer) => {
      const { edit, feedback } = outcomeAt(pointer);
      editor.rendered.showDraft(feedback.snapped ? edit : null);
      editor.showFeedback(feedback);
    },
    drop: (pointer) => {
      const { label, edit, feedback } = outcomeAt(pointer);
      editor.commit(label, edit);
      if (feedback.targets) editor.view.selectCells(feedback.targets);
    },
  };
}
