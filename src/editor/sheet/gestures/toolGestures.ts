// What a press does in an opened cell, for each tool but Move.
import { clamp } from 'es-toolkit';
import { cycleOfCell } from '../../../atlas/actions';
import { brush, erasePieces } from '../../../atlas/edits/retouch';
import { CELL, pointInCell } from '../../../atlas/grid';
import { pieceNear, piecesOf } from '../../../atlas/pieces';
import { inOrder, type Edit, type Touch } from '../../../atlas/project';
import { present } from '../../../helpers/lists';
import { msg } from '../../../messages';
import { findLandmark } from '../../../motion/landmark';
import { colourOf } from '../../../pixels/colour';
import { bottomOf, contains, inset, rightOf } from '../../../pixels/geometry';
import type { Point } from '../../../pixels/pixels';
import { withBlankIn } from '../../drawing/blank';
import { commit } from '../../state/document';
import { showNotice } from '../../state/notices';
import { showDraft, useRendered } from '../../state/rendered';
import { brushOf, useTools, type Tool } from '../../state/tools';
import { useCamera } from '../camera';
import { showFeedback, type Gesture, type Pointer } from './gesture';

const PICK_SCREEN_PX = 10;

export function toolGesture(tool: Exclude<Tool, 'move'>, cell: number, start: Pointer): Gesture {
  const kind = brushOf(tool);
  if (!kind || (tool === 'paint' && start.alt)) {
    const act = tool === 'piece' ? removePiece : tool === 'landmark' ? markLandmark : pickColour;
    const finish = ({ sheet }: Pointer): void => act(cell, pointInCell(cell, sheet));
    return { click: finish, drop: finish };
  }
  const { sizes, colour, revealsBackground } = useTools.getState();
  const touch: Omit<Touch, 'runs'> =
    kind === 'paint' ? { kind, colour } : { kind: kind === 'restore' && revealsBackground ? 'reveal' : kind };
  const path: Point[] = [];
  const reach = inset(CELL, -CELL.width / 2);
  const strokeTo = ({ sheet }: Pointer): Edit => {
    const { x, y } = pointInCell(cell, sheet);
    path.push({ x: clamp(x, reach.x, rightOf(reach)), y: clamp(y, reach.y, bottomOf(reach)) });
    return inOrder(
      kind === 'paint' ? withBlankIn(cell) : inOrder(),
      brush(cell, touch, [...path], sizes[kind]),
    );
  };
  return {
    isImmediate: true,
    drag: (pointer) => {
      showDraft(strokeTo(pointer));
      showFeedback({ brushAt: pointer.screen });
    },
    drop: (pointer) => commit(msg(`tool.${kind}`), strokeTo(pointer)),
  };
}

function removePiece(cell: number, point: Point): void {
  const rendered = useRendered.getState().cells[cell];
  const piece = rendered && pieceNear(rendered, point, PICK_SCREEN_PX / useCamera.getState().zoom);
  if (!piece) return;
  if (piece === piecesOf(rendered)[0])
    showNotice({ kind: 'problem', title: msg('tool.piece'), lines: [msg('tool.pieceIsBody')] });
  else commit(msg('tool.piece'), erasePieces(cell, rendered, [piece]));
}

function pickColour(cell: number, point: Point): void {
  const pixels = useRendered.getState().cells[cell]?.pixels;
  const pixel = Math.floor(point.y) * CELL.width + Math.floor(point.x);
  if (pixels && contains(CELL, point) && pixels.data[pixel * 4 + 3] > 0)
    useTools.setState({ colour: colourOf(pixels, pixel), tool: 'paint' });
}

/** The first click finds the same detail all along the row. Later ones correct it in their own cell. */
function markLandmark(cell: number, { x, y }: Point): void {
  const [{ cells }, { landmarks }] = [useRendered.getState(), useTools.getState()];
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
