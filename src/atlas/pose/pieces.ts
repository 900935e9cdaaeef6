// A rig is a stack of pieces. Each has a picture and a mesh of its own, and so can slide over the others.
import { range, sumBy } from 'es-toolkit';
import { leastBy, splitIntoRuns } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { perObject } from '../../helpers/perObject';
import { centreOfPixel } from '../../pixels/depths';
import { centreOf, distanceBetween } from '../../pixels/geometry';
import { drawOver } from '../../pixels/painting';
import { alphaAt, boundsOf, createPixels, wholeOf, words, type Pixels } from '../../pixels/pixels';
import type { Run } from '../../pixels/regions';
import { placeBeside, pointAlong } from './bones';
import { stencilThrough, type Lens } from './covering';
import { hangs, isExpression, type LayerKind } from './kinds';
import type { Rig } from './poseSchema';

export interface Piece {
  /** A flat drawing is all body, which moves by where each point of it is. */
  readonly kind: LayerKind;
  /** The limb that carries it. */
  readonly limb?: number;
  /** It is made of these of the rig's layers, or with none, of the drawing itself. */
  readonly layers: readonly number[];
  /** It is only this much of the drawing. */
  readonly cut?: readonly Run[];
}

/** Layers of one kind that lie together. All the eyes' do, and all the mouth's, as an expression replaces them together. */
function groupsOf({ layers = [] }: Rig): number[][] {
  const shown = range(layers.length).filter((at) => !isExpression(layers[at].kind));
  const levelOf = (at: number): number =>
    ['eye', 'mouth'].includes(layers[at].kind)
      ? layers.findLastIndex(({ kind }) => kind === layers[at].kind)
      : at;
  return splitIntoRuns(
    shown.sort((a, b) => levelOf(a) - levelOf(b)),
    (at, [first]) => layers[at].kind === layers[first].kind,
  );
}

/** The limbs that layers of this kind are shared out among. */
const bearersOf = ({ limbs }: Rig, kind: LayerKind): number[] =>
  range(limbs.length).filter((at) =>
    kind === 'held'
      ? limbs[at].kind === 'arm'
      : limbs[at].kind === kind && !limbs[at].area && !hangs(limbs[at]),
  );

/** From the back to the front. */
export const piecesOf = perObject((rig: Rig): Piece[] => {
  const layered = groupsOf(rig).flatMap((layers): Piece[] => {
    const kind = rig.layers?.[layers[0]].kind ?? 'body';
    const bearers = bearersOf(rig, kind);
    return bearers.length > 0 ? bearers.map((limb) => ({ kind, limb, layers })) : [{ kind, layers }];
  });
  const cutOut = rig.limbs.flatMap(({ kind, area, held }, limb): Piece[] =>
    area && !hangs({ kind })
      ? [
          ...(held ? [{ kind: 'held' as const, limb, layers: [], cut: held }] : []),
          { kind, limb, layers: [], cut: area },
        ]
      : [],
  );
  return [...(layered.length > 0 ? layered : [{ kind: 'body' as const, layers: [] }]), ...cutOut];
});

function partOf(picture: Pixels, isKept: (pixel: number) => boolean): Pixels {
  const part = createPixels(picture.width, picture.height);
  const to = words(part);
  words(picture).forEach((colour, pixel) => colour !== 0 && isKept(pixel) && (to[pixel] = colour));
  return part;
}

/** A layer goes to the limb that lies on it. One that has both arms, or both legs, is parted between them. */
function shareOfLayer(layer: Pixels, { kind, limb }: Piece, rig: Rig, lens: Lens): Pixels {
  const bearers = bearersOf(rig, kind);
  if (limb === undefined || bearers.length === 1) return layer;
  if (kind === 'held') {
    const middle = lens.fromPicture(centreOf(boundsOf(layer) ?? wholeOf(layer)));
    const holder = leastBy(bearers, (at) => distanceBetween(rig.limbs[at].tip, middle));
    return partOf(layer, () => holder === limb);
  }
  const coverOf = (at: number): number =>
    sumBy(range(11), (step) => alphaAt(layer, lens.toPicture(pointAlong(rig.limbs[at], step / 10))));
  const owners = bearers.filter((at) => coverOf(at) >= 0.5 * greatest(bearers.map(coverOf)));
  return partOf(layer, (pixel) => {
    const point = lens.fromPicture(centreOfPixel(layer, pixel));
    return leastBy(owners, (at) => placeBeside(rig.limbs[at], point).off) === limb;
  });
}

export function flattened(pictures: readonly Pixels[], { width, height }: Pixels): Pixels {
  const flat = createPixels(width, height);
  for (const picture of pictures) drawOver(flat, picture, 0, 0);
  return flat;
}

/** For each piece, a picture of the drawing's size, as each of `layers` is. What is cut out is still in the pieces under it. */
export const picturesOfPieces = (
  drawing: Pixels,
  layers: readonly Pixels[],
  rig: Rig,
  lens: Lens,
): Pixels[] =>
  piecesOf(rig).map((piece) => {
    if (piece.layers.length > 0)
      return flattened(
        piece.layers.map((at) => shareOfLayer(layers[at], piece, rig, lens)),
        drawing,
      );
    const cut = piece.cut && stencilThrough(lens, piece.cut, drawing);
    return partOf(drawing, (pixel) => !cut || cut.data[pixel] === 1);
  });
