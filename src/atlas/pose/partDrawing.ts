// Takes a drawing apart into its rig's pieces, and paints in what each one hid.
import { greatest } from '../../helpers/numbers';
import { colourDistance, colourOf } from '../../pixels/colour';
import { pixelAt } from '../../pixels/depths';
import { copyOf, words, type Pixels } from '../../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../../pixels/resample';
import type { Sprite } from '../drawing';
import { lensOf, pointsIn, type Prepared } from './covering';
import { inkOf } from './face/ink';
import { paintFace } from './face/paintFace';
import { readFace, type Face } from './face/readFace';
import { liftOff, type Drawn } from './liftOff';
import { flattened, picturesOfPieces, piecesOf } from './pieces';
import type { Pose, Rig } from './poseSchema';

/** What was painted over along a limb's cut. */
interface Rim {
  readonly limb: number;
  readonly piece: number;
  readonly drawn: Drawn;
}

export interface Parted extends Prepared {
  readonly pieces: readonly Pixels[];
  readonly rims: readonly Rim[];
  readonly face: Face;
}

/** A limb that has gone less far than this, in degrees or sketch pixels, still lies in its rim. */
const LEAST_MOVE = 9;
/** In RGB, or in alpha. Resampling alone changes a pixel by less. */
const LEAST_RETOUCH = 48;

function onCovering({ pixels, offset }: Sprite, art: Prepared): Pixels {
  const [{ width, height }, corner] = [art.pixels, pointsIn(art)(offset)];
  const scale = width / art.area.width;
  const mapping = { ...corner, width, height, scale, stretch: height / art.area.height / scale };
  return art.softness === 0 ? resampleNearest(pixels, mapping) : resampleSmooth(pixels, mapping, art.spread);
}

/** Where the drawing is no longer what its layers give, as after a retouch, the foremost piece there takes the change. */
function takeRetouches(pieces: readonly Pixels[], { pixels: drawing, softness }: Prepared): void {
  const [flat, all] = [flattened(pieces, drawing), pieces.map(words)];
  const tolerance = softness === 0 ? 0 : LEAST_RETOUCH;
  words(drawing).forEach((colour, pixel) => {
    const [alpha, was] = [drawing, flat].map(({ data }) => data[4 * pixel + 3]);
    const recolouring = alpha > 127 ? colourDistance(colourOf(drawing, pixel), colourOf(flat, pixel)) : 0;
    if (Math.max(recolouring, Math.abs(alpha - was)) <= tolerance) return;
    const foremost = Math.max(
      0,
      pieces.findLastIndex(({ data }) => data[4 * pixel + 3] > 127),
    );
    if (alpha < was) for (const each of all) each[pixel] = 0;
    all[foremost][pixel] = colour;
  });
}

/** Layers that meet edge to edge would show a hairline, so the one behind is made solid under the other's soft edge. */
function underlap(pieces: readonly Pixels[], { pixels: drawing }: Prepared): void {
  for (let at = 3; at < drawing.data.length; at += 4) {
    const shown = drawing.data[at] === 255 ? pieces.filter(({ data }) => data[at] > 0) : [];
    if (shown.length > 1 && shown.every(({ data }) => data[at] < 255)) shown[0].data[at] = 255;
  }
}

/** A job. `layers` are the pictures of the rig's. */
export function partDrawing(art: Prepared, rig: Rig, layers: readonly Sprite[]): Parted {
  const [lens, plan, onArt] = [
    lensOf(art, rig),
    piecesOf(rig),
    layers.map((layer) => onCovering(layer, art)),
  ];
  const pieces = picturesOfPieces(art.pixels, onArt, rig, lens);
  const [uncut, ink] = [pieces.filter((_, at) => !plan[at].cut), inkOf(art)];
  if (plan[0].layers.length > 0) {
    takeRetouches(uncut, art);
    underlap(uncut, art);
  }
  const rims = plan.flatMap(({ kind, limb, cut }, at): Rim[] => {
    if (!cut || limb === undefined || kind === 'held') return [];
    const tip = pixelAt(art.pixels, lens.toPicture(rig.limbs[limb].tip));
    const piece = Math.max(
      0,
      uncut.findLastIndex(({ data }) => data[4 * tip + 3] > 127),
    );
    const [under, own] = liftOff(pieces[piece], pieces[at], rig.limbs[limb], rig, ink, lens);
    return [
      { limb, piece, drawn: under },
      { limb, piece: at, drawn: own },
    ];
  });
  return { ...art, pieces, rims, face: readFace(art, pieces, onArt, rig, ink) };
}

/** The pieces as they are in one pose, before they are moved. */
export function piecesIn({ pieces, rims, face }: Parted, { stance }: Pose): Pixels[] {
  const copies = pieces.map(copyOf);
  for (const { limb, piece, drawn } of rims) {
    const colours = words(copies[piece]);
    if (greatest([0, ...Object.values(stance.limbs.at(limb) ?? {}).map(Math.abs)]) < LEAST_MOVE)
      drawn.pixels.forEach((pixel, at) => (colours[pixel] = drawn.colours[at]));
  }
  paintFace(copies, face, stance);
  return copies;
}
