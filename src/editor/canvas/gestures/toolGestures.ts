// What a press does in an opened cell, for each tool but Move and Pose.
import { clamp } from 'es-toolkit';
import { cycleOfCell } from '../../../atlas/actions';
import { brush, erasePieces, fill, softBrush, type Stop } from '../../../atlas/edits/retouch';
import { toSourcePoint } from '../../../atlas/frameSpace';
import { CELL, pointInCell } from '../../../atlas/grid';
import { pieceNear, piecesOf } from '../../../atlas/pieces';
import { artRect, inOrder, type Edit } from '../../../atlas/project';
import { present } from '../../../helpers/lists';
import { msg } from '../../../messages';
import { findLandmark } from '../../../motion/landmark';
import { isGround } from '../../../pixels/brushes';
import { colourOf } from '../../../pixels/colour';
import { bottomOf, contains, inset, rightOf } from '../../../pixels/geometry';
import { alphaAt, createPixels, type Point } from '../../../pixels/pixels';
import { runsLike } from '../../../pixels/stencils';
import { withBlankIn } from '../../model/blank';
import { useCamera } from '../../model/camera';
import { perform } from '../../model/dispatch';
import { commit, currentProject } from '../../model/document';
import { compositor } from '../../model/engine';
import { markAlike, markInside, unmark } from '../../model/marking';
import { showNotice } from '../../model/notices';
import { bareNow, showDraft } from '../../model/rendered';
import { brushOf, isPainting, useTools, type Brush, type Tool } from '../../model/tools';
import { showFeedback, type Gesture, type Pointer } from '../gesture';

const PICK_SCREEN_PX = 10;

const CLICKS = {
  piece: removePiece,
  landmark: markLandmark,
  eyedropper: pickColour,
  fill: fillAt,
  wand: markAlike,
};

export function toolGesture(tool: Exclude<Tool, 'move' | 'pose'>, cell: number, start: Pointer): Gesture {
  const onClick = (act: (cell: number, point: Point, adds: boolean) => unknown): Gesture => {
    const finish = ({ sheet, shift }: Pointer): void =>
      perform(() => act(cell, pointInCell(cell, sheet), shift));
    return { click: finish, drop: finish };
  };
  if (start.alt && isPainting(tool)) return onClick(pickColour);
  if (tool === 'lasso') return lasso(cell, start);
  const kind = brushOf(tool);
  return kind ? stroke(kind, cell) : onClick(CLICKS[tool as keyof typeof CLICKS]);
}

/** A stroke may stray beyond its cell, but not without end. */
const REACH = inset(CELL, -CELL.width / 2);

function reachedBy({ sheet }: Pointer, cell: number): Point {
  const { x, y } = pointInCell(cell, sheet);
  return { x: clamp(x, REACH.x, rightOf(REACH)), y: clamp(y, REACH.y, bottomOf(REACH)) };
}

function stroke(kind: Brush, cell: number): Gesture {
  const { sizes, colour, opacity, revealsBackground } = useTools.getState();
  const path: Stop[] = [];
  const edit = (): Edit => {
    if (kind === 'brush')
      return inOrder(withBlankIn(cell), softBrush(cell, { colour, opacity }, [...path], sizes[kind]));
    if (kind === 'paint')
      return inOrder(withBlankIn(cell), brush(cell, { kind, colour }, [...path], sizes[kind]));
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
      path.push({ ...reachedBy(pointer, cell), pressure: pointer.pressure });
      showDraft(edit());
      showFeedback({ brushAt: pointer.screen });
    },
    drop: () => commit(msg(`tool.${kind}`), edit()),
  };
}

function lasso(cell: number, start: Pointer): Gesture {
  const path = [reachedBy(start, cell)];
  return {
    click: unmark,
    drag: (pointer) => {
      path.push(reachedBy(pointer, cell));
      showFeedback({ lasso: [...path] });
    },
    drop: () => perform(() => markInside(cell, path, start.shift)),
  };
}

function fillAt(cell: number, point: Point): void {
  const { colour, tolerance } = useTools.getState();
  const pixels = bareNow()[cell]?.pixels ?? createPixels(CELL.width, CELL.height);
  if (isGround(pixels, point, runsLike(pixels, point, tolerance)))
    showNotice({ kind: 'problem', title: msg('tool.fill'), lines: [msg('tool.fillOutside')] });
  else commit(msg('tool.fill'), fill(cell, colour, point, tolerance));
}

function removePiece(cell: number, point: Point): void {
  const rendered = bareNow()[cell];
  const piece = rendered && pieceNear(rendered, point, PICK_SCREEN_PX / useCamera.getState().zoom);
  if (!piece) return;
  if (piece === piecesOf(rendered)[0])
    showNotice({ kind: 'problem', title: msg('tool.piece'), lines: [msg('tool.pieceIsBody')] });
  else commit(msg('tool.piece'), erasePieces(cell, rendered, [piece]));
}

/** From the art itself, since paint goes on under any change of colour. */
async function pickColour(cell: number, point: Point): Promise<void> {
  const frame = currentProject().cells[cell];
  if (!frame) return;
  const [art, area, { x, y }] = [
    await compositor.arts.pixelsOf(frame),
    artRect(frame.art),
    toSourcePoint(frame, point),
  ];
  const at = { x: Math.floor(x - area.x), y: Math.floor(y - area.y) };
  if (alphaAt(art, at) > 0)
    useTools.setState(({ tool }) => ({
      colour: colourOf(art, at.y * art.width + at.x),
      tool: isPainting(tool) ? tool : 'paint',
    }));
}

/** The first click finds the same detail all along the row. Later ones correct it in their own cell. */
function markLandmark(cell: number, { x, y }: Point): void {
  const [cells, { landmarks }] = [bareNow(), useTools.getState()];
  const [point, model] = [{ x: Math.floor(x), y: Math.floor(y) }, cells[cell]?.pixels];
  if (!model || !contains(CELL, point)) return;
  const isCorrection = landmarks.has(cell) && [...landmarks.keys()][0] !== cell;
  const others = isCorrection ? [] : cycleOfCell(cell).filter((other) => other !== cell);
  const found = others.flatMap((other) =>
    present([cells[other]]).map(({ pixels }) => [other, findLandmark(model, point, pixels)] as const),
  );
  useTools.setState({
    landmarks: isCorrection ? new Map(landmarks).set(cell, point) : new Map([[cell, point], ...found]),
  });
}
