// Presses, moves and releases to gestures and camera moves.
import { cellAt } from '../../../atlas/board';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { between } from '../../../pixels/vectors';
import type { Editor } from '../../model/editor';
import { brushOf } from '../../model/tools';
import { DRAG_THRESHOLD_PX } from '../../ui/followDrag';
import type { Gesture, Pointer } from '../gesture';
import { chooseGesture, pan } from './chooseGesture';

/** A pointer as a page reports it. */
export type PointerInput = Omit<Pointer, 'sheet'>;

type State =
  | { readonly kind: 'idle' }
  | { readonly kind: 'pointing' | 'dragging'; readonly gesture: Gesture; readonly start: Point };

export class Pointing {
  private state: State = { kind: 'idle' };
  private readonly pressed = new Map<number, Point>();

  constructor(private readonly editor: Editor) {}

  get isIdle(): boolean {
    return this.state.kind === 'idle';
  }

  /** A second finger ends what the first began. */
  press(input: PointerInput, id = 0, pans = false): void {
    const pointer = this.onSheet(input);
    this.pressed.set(id, pointer.screen);
    if (this.pressed.size > 1) return this.cancel();
    const gesture = pans ? pan(this.editor, pointer) : chooseGesture(this.editor, pointer).begin();
    this.state = { kind: gesture.isImmediate ? 'dragging' : 'pointing', gesture, start: pointer.screen };
    if (gesture.isImmediate) gesture.drag?.(pointer);
  }

  /** Gives the cursor, if the pointer is only hovering. */
  move(input: PointerInput, id = 0): string | undefined {
    const [{ editor, state, pressed }, pointer] = [this, this.onSheet(input)];
    const [last, other] = [pressed.get(id), [...pressed].find(([each]) => each !== id)?.[1]];
    if (last) pressed.set(id, pointer.screen);
    if (last && other) {
      editor.camera.panBy((pointer.screen.x - last.x) / 2, (pointer.screen.y - last.y) / 2);
      editor.camera.zoomBy(
        distanceBetween(pointer.screen, other) / (distanceBetween(last, other) || 1),
        between(pointer.screen, other, 0.5),
      );
    } else if (state.kind === 'idle') {
      if (brushOf(editor.tools.state.tool)) editor.showFeedback({ brushAt: pointer.screen });
      return chooseGesture(this.editor, pointer).cursor;
    } else if (
      state.kind === 'dragging' ||
      distanceBetween(pointer.screen, state.start) >= DRAG_THRESHOLD_PX
    ) {
      this.state = { ...state, kind: 'dragging' };
      state.gesture.drag?.(pointer);
    }
  }

  /** With no `input`, the page has taken the pointer away. */
  release(input: PointerInput | null, id = 0): void {
    const { state } = this;
    this.pressed.delete(id);
    if (state.kind === 'idle') return;
    if (input) (state.kind === 'dragging' ? state.gesture.drop : state.gesture.click)?.(this.onSheet(input));
    this.cancel();
  }

  cancel(): void {
    this.state = { kind: 'idle' };
    this.editor.rendered.showDraft(null);
    this.editor.showFeedback({});
  }

  doubleClick(input: PointerInput): void {
    const [{ camera, tools, view }, cell] = [this.editor, this.cellUnder(input)];
    const { openedCell } = camera.state;
    if (cell === openedCell || (openedCell !== null && tools.state.tool !== 'move')) return;
    if (cell === null) return camera.fitSheet();
    camera.openCell(cell);
    view.showTab('inspector');
  }

  /** A context menu is about the cell that it was opened on. */
  askForMenu(input: PointerInput): void {
    const [{ view }, cell] = [this.editor, this.cellUnder(input)];
    if (cell !== null && !view.state.cells.includes(cell)) view.selectCells([cell]);
  }

  private onSheet = (input: PointerInput): Pointer => ({
    ...input,
    sheet: this.editor.camera.toSheet(input.screen),
  });
  private cellUnder = (input: PointerInput): number | null =>
    cellAt(this.editor.camera.state.board, this.onSheet(input).sheet);
}
