// What a press does in an opened cell, for each tool but Move and Pose.
import { clamp, zip } from 'es-toolkit';
import type { Sprite } from '../../../atlas/drawing';
import { brush, erasePieces, fill, softBrush, type Stop } from '../../../atlas/edits/retouch';
import { toSourcePoint } from '../../../atlas/frameSpace';
import { CELL } from '../../../atlas/grid';
import { pieceNear, piecesOf } from '../../../atlas/pieces';
import { artRect, inOrder, type Edit } from '../../../atlas/project';
import { spriteOf, withOverhang } from '../../../atlas/renderedCell';
import { cycleOfCell } from '../../../atlas/rows';
import { present } from '../../../helpers/lists';
import { msg } from '../../../messages';
import { isGround } from '../../../pixels/brushes';
import { colourOf } from '../../../pixels/colour';
import { bottomOf, inset, rightOf } from '../../../pixels/geometry';
import { alphaAt, type Point } from '../../../pixels/pixels';
import { runsLike } from '../../../pixels/stencils';
import { minus } from '../../../pixels/vectors';
import { zoomOnPet } from '../../model/camera';
import type { Editor } from '../../model/editor';
import { brushOf, isPainting, type Brush, type Tool } from '../../model/tools';
import { withBlankIn } from '../../model/verbs/blank';
import { markAlike, markInside } from '../../model/verbs/marking';
import type { Gesture, Pointer } from '../gesture';

const PICK_SCREEN_PX = 10;

const CLICKS = {
  piece: removePiece,
  landmark: markLandmark,
  eyedropper: pickColour,
  fill: fillAt,
  wand: markAlike,
};

export function toolGesture(
  editor: Editor,
  tool: Exclude<Tool, 'move' | 'pose'>,
  cell: number,
  start: Pointer,
): Gesture {
  const onClick = (act: (editor: Editor, cell: number, point: Point, adds: boolean) => unknown): Gesture => {
    const finish = ({ sheet, shift }: Pointer): void =>
      editor.perform(() => act(editor, cell, editor.camera.pointOnPet(cell, sheet), shift));
    return { click: finish, drop: finish };
  };
  if (start.alt && isPainting(tool)) return onClick(pickColour);
  if (tool === 'lasso') return lasso(editor, cell, start);
  const kind = brushOf(tool);
  return kind ? stroke(editor, kind, cell) : onClick(CLICKS[tool as keyof typeof CLICKS]);
}

/** A stroke may stray beyond its cell, but not without end. */
const REACH = inset(CELL, -CELL.width / 2);

function reachedBy(editor: Editor, { sheet }: Pointer, cell: number): Point {
  const { x, y } = editor.camera.pointOnPet(cell, sheet);
  return { x: clamp(x, REACH.x, rightOf(REACH)), y: clamp(y, REACH.y, bottomOf(REACH)) };
}

function stroke(editor: Editor, kind: Brush, cell: number): Gesture {
  const { sizes, colour, opacity, revealsBackground } = editor.tools.state;
  const path: Stop[] = [];
  const edit = (): Edit => {
    if (kind === 'brush')
      return inOrder(withBlankIn(editor, cell), softBrush(cell, { colour, opacity }, [...path], sizes[kind]));
    if (kind === 'paint')
      return inOrder(withBlankIn(editor, cell), brush(cell, { kind, colour }, [...path], sizes[kind]));
    return brush(
      cell,
      { kind: kind === 'restore' && revealsBackground ? 'reveal' : kind },
      [...path],
      sizes[kind],
    );
  };
  return {
    isImmediate: true,
    drag: (pointer) => {
      path.push({ ...reachedBy(editor, pointer, cell), pressure: pointer.pressure });
      editor.rendered.showDraft(edit());
      editor.showFeedback({ brushAt: pointer.screen });
    },
    drop: () => editor.commit(msg(`tool.${kind}`), edit()),
  };
}

function lasso(editor: Editor, cell: number, start: Pointer): Gesture {
  const path = [reachedBy(editor, start, cell)];
  return {
    click: editor.tools.unmark,
    drag: (pointer) => {
      path.push(reachedBy(editor, pointer, cell));
      editor.showFeedback({ lasso: [...path] });
    },
    drop: () => editor.perform(() => markInside(editor, cell, path, start.shift)),
  };
}

function fillAt(editor: Editor, cell: number, point: Point): void {
  const { colour, tolerance } = editor.tools.state;
  const art = editor.rendered.bare[cell];
  const isOnGround = ({ pixels, offset }: Sprite): boolean =>
    isGround(pixels, minus(point, offset), runsLike(pixels, minus(point, offset), tolerance));
  if (!art || isOnGround(withOverhang(art)))
    editor.notices.show({ kind: 'problem', title: msg('tool.fill'), lines: [msg('tool.fillOutside')] });
  else editor.commit(msg('tool.fill'), fill(cell, colour, point, tolerance));
}

function removePiece(editor: Editor, cell: number, point: Point): void {
  const rendered = editor.rendered.bare[cell];
  const piece = rendered && pieceNear(rendered, point, PICK_SCREEN_PX / zoomOnPet(editor.camera.state));
  if (!piece) return;
  if (piece === piecesOf(rendered)[0])
    editor.notices.show({ kind: 'problem', title: msg('tool.piece'), lines: [msg('tool.pieceIsBody')] });
  else editor.commit(msg('tool.piece'), erasePieces(cell, rendered, [piece]));
}

/** From the art itself, since paint goes on under any change of colour. */
async function pickColour(editor: Editor, cell: number, point: Point): Promise<void> {
  const frame = editor.project.cells[cell];
  if (!frame) return;
  const [art, area, { x, y }] = [
    await editor.compositor.arts.pixelsOf(frame),
    artRect(frame.art),
    toSourcePoint(frame, point),
  ];
  const at = { x: Math.floor(x - area.x), y: Math.floor(y - area.y) };
  if (alphaAt(art, at) > 0)
    editor.tools.set(({ tool }) => ({
      colour: colourOf(art, at.y * art.width + at.x),
      tool: isPainting(tool) ? tool : 'paint',
    }));
}

/** The first click finds the same detail all along the row. Later ones correct it in their own cell. */
async function markLandmark(editor: Editor, cell: number, { x, y }: Point): Promise<void> {
  const [{ project }, cells, { landmarks }] = [editor, editor.rendered.bare, editor.tools.state];
  const [point, model] = [{ x: Math.floor(x), y: Math.floor(y) }, cells[cell]];
  if (!model?.box) return;
  if (landmarks.has(cell) && [...landmarks.keys()][0] !== cell)
    return editor.tools.set({ landmarks: new Map(landmarks).set(cell, point) });
  const others = cycleOfCell(project, cell).filter((other) => other !== cell && cells[other]);
  const sprites = present(others.map((other) => cells[other])).map(spriteOf);
  const found = await editor.engine.context().jobs.findLandmarks(spriteOf(model), point, sprites);
  if (editor.project === project)
    editor.tools.set({ landmarks: new Map([[cell, point], ...zip(others, found)]) });
}
