// All that can be known of a face before it acts: what its eyes and mouth cover, and how it is drawn.
import { present } from '../../../helpers/lists';
import { distanceBetween } from '../../../pixels/geometry';
import { alphaAt, type Pixels, type Point } from '../../../pixels/pixels';
import { meanOf } from '../../../pixels/vectors';
import { lensOf, type Prepared } from '../covering';
import { EXPRESSIONS, type Expression, type LayerKind } from '../kinds';
import { flattened, piecesOf } from '../pieces';
import type { Rig } from '../poseSchema';
import { readEye, type ReadEye } from './eyes';
import type { Ink } from './ink';
import { readMouth, type ReadMouth } from './mouth';

export interface Face {
  readonly ink: Ink;
  /** Each with the piece that it is on. */
  readonly eyes: readonly (ReadEye & { readonly piece: number })[];
  readonly mouth?: ReadMouth & { readonly piece: number };
  /** Between the eyes, and from one to the other. Left out if there is no head. */
  readonly place?: Point & { readonly span: number };
  /** The pieces that marks are drawn on: the skin, and whatever is foremost on the head. */
  readonly skinPiece: number;
  readonly frontPiece: number;
  readonly drawn: Partial<Record<Expression, Pixels>>;
}

const FORWARD = { left: -1, front: 0, right: 1 };

/** `layers` are the rig's, at the size of the pieces. */
export function readFace(
  art: Prepared,
  pieces: readonly Pixels[],
  layers: readonly Pixels[],
  rig: Rig,
  ink: Ink,
): Face {
  const [{ toPicture, scale }, plan] = [lensOf(art, rig), piecesOf(rig)];
  const pieceAt = (point: Point, kinds: readonly LayerKind[]): number =>
    Math.max(
      0,
      plan.findLastIndex(({ kind }, at) => kinds.includes(kind) && alphaAt(pieces[at], point) > 127),
    );
  const pieceFor = (feature: LayerKind, point: Point): number =>
    plan.some(({ kind }) => kind === feature)
      ? plan.findIndex(({ kind }) => kind === feature)
      : pieceAt(point, ['body', 'head']);

  const marked = rig.eyes.map((eye) => ({
    ...toPicture(eye),
    radiusX: scale * eye.radiusX,
    radiusY: scale * eye.radiusY,
  }));
  const middle =
    marked.length > 0
      ? meanOf(marked)
      : rig.head && toPicture(rig.mouth ? meanOf([rig.head, rig.mouth]) : rig.head);
  const span =
    marked.length > 1 ? distanceBetween(marked[0], marked[1]) : 0.7 * scale * (rig.head?.radius ?? 30);
  const mouthAt = rig.mouth && toPicture(rig.mouth);
  // A winking face has one eye, and still two sides.
  const midline = marked.length === 1 && mouthAt && rig.facing === 'front' ? mouthAt.x : (middle?.x ?? 0);
  const eyes = marked.map((eye) => {
    const [piece, outward] = [
      pieceFor('eye', eye),
      Math.abs(eye.x - midline) > eye.radiusX ? Math.sign(eye.x - midline) : FORWARD[rig.facing],
    ];
    const read = readEye(pieces[piece], eye, outward, ink, plan[piece].kind === 'eye', marked);
    return read && { ...read, piece };
  });
  const piece = mouthAt ? pieceFor('mouth', mouthAt) : 0;
  const isEye = (point: Point): boolean => marked.some((eye) => distanceBetween(eye, point) < eye.radiusY);
  const mouth = mouthAt && readMouth(pieces[piece], mouthAt, span, ink, plan[piece].kind === 'mouth', isEye);
  const drawn = EXPRESSIONS.map(
    (name) => [name, layers.filter((_, at) => rig.layers?.[at].kind === name)] as const,
  )
    .filter(([, some]) => some.length > 0)
    .map(([name, some]) => [name, flattened(some, art.pixels)] as const);
  return {
    ink,
    eyes: present(eyes),
    ...(mouth && { mouth: { ...mouth, piece } }),
    ...(middle && { place: { x: midline, y: middle.y, span } }),
    skinPiece: middle ? pieceAt(middle, ['body', 'head']) : 0,
    frontPiece: Math.max(
      0,
      plan.findLastIndex(({ kind }) => kind === 'head' || kind === 'fringe'),
    ),
    drawn: Object.fromEntries(drawn),
  };
}
