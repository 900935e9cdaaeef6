// Lifts a limb off the piece that it was cut from, and paints in what it hid.
import { range } from 'es-toolkit';
import { ramp } from '../../helpers/numbers';
import { centreOfPixel, pixelsRound } from '../../pixels/depths';
import { fillIn, hiddenShape } from '../../pixels/fillIn';
import { distanceBetween } from '../../pixels/geometry';
import { words, type Pixels } from '../../pixels/pixels';
import {
  areaOfRuns,
  distancesTo,
  forEachPixel,
  inverted,
  visibleStencil,
  type Stencil,
} from '../../pixels/regions';
import { countIn, grown, opened, regionsIn, stencilWhere } from '../../pixels/stencils';
import { lengthOfBone, placeBeside, pointAlong } from './bones';
import { stencilThrough, type Lens } from './covering';
import type { Ink } from './face/ink';
import type { Limb, Rig } from './poseSchema';

/** Pixels as they were drawn. */
export interface Drawn {
  readonly pixels: Uint32Array;
  readonly colours: Uint32Array;
}

/** In sketch pixels. This much round the cut is painted over too, as the limb's own line may reach into it. */
const RIM_PX = 2;
/** In the limb's girths: how much round its root the body keeps. */
const SHOULDER = { cut: 0.75, rim: 1.3 };
/** An arm hides more of what is beside it than of the trunk. */
const TRUNK_FARNESS = 1.7;

/** Neither a face nor another arm is to be copied. */
function sparedFor(limb: Limb, under: Pixels, { eyes, mouth, limbs }: Rig, lens: Lens): Stencil {
  const features = [...eyes, ...(mouth ? [{ ...mouth, radiusX: 8 }] : [])];
  const spared = stencilThrough(
    lens,
    limbs.flatMap((each) => (each.kind === 'arm' && each !== limb && each.area) || []),
    under,
  );
  for (const each of features)
    for (const pixel of pixelsRound(under, lens.toPicture(each), 2 * each.radiusX * lens.scale + 2))
      if (distanceBetween(each, lens.fromPicture(centreOfPixel(under, pixel))) < 1.8 * each.radiusX)
        spared.data[pixel] = 1;
  return spared;
}

/** Gives the edge, where it `isNew`, the outline that the drawing has elsewhere. */
function outlineEdge(picture: Pixels, isNew: (pixel: number) => boolean, { line, outlinePx }: Ink): void {
  distancesTo(inverted(visibleStencil(picture, 127))).forEach((depth, pixel) => {
    if (depth > 0 && depth <= outlinePx && isNew(pixel)) picture.data.set(line, 4 * pixel);
  });
}

/** Clears what is left afloat `beside` the cut, such as the faint rim of a hand. */
function clearCrumbs(picture: Pixels, beside: Stencil): void {
  for (const { runs, area } of regionsIn(visibleStencil(picture, 0)))
    if (countIn(runs, beside) === area)
      forEachPixel(runs, picture.width, (pixel) => (picture.data[4 * pixel + 3] = 0));
}

function changedIn(picture: Pixels, before: Uint32Array, isCounted: (pixel: number) => boolean): Drawn {
  const after = words(picture);
  const changed: number[] = [];
  before.forEach((colour, pixel) => after[pixel] !== colour && isCounted(pixel) && changed.push(pixel));
  return { pixels: Uint32Array.from(changed), colours: Uint32Array.from(changed, (pixel) => before[pixel]) };
}

/**
 * The body keeps its own shoulder, and the limb fades into that, so that no seam opens as it turns. Both get an outline along
 * the cut. What that and the rim have painted over in each is returned, to be put back while the limb is at rest.
 */
export function liftOff(
  under: Pixels,
  piece: Pixels,
  limb: Limb,
  rig: Rig,
  ink: Ink,
  lens: Lens,
): [under: Drawn, piece: Drawn] {
  const { area = [], held = [] } = limb;
  const [root, girth] = [
    lens.toPicture(limb.root),
    (lens.scale * areaOfRuns(area)) / (2.4 * lengthOfBone(limb) + 1),
  ];
  const offRoot = (pixel: number): number => distanceBetween(centreOfPixel(under, pixel), root) / girth;
  const [cut, rimPx] = [
    stencilThrough(lens, [...area, ...held], under),
    ink.softness === 0 ? 0 : Math.round(RIM_PX * lens.scale),
  ];
  const wider = grown(cut, rimPx);
  const isShoulder = (pixel: number): boolean => offRoot(pixel) <= SHOULDER[cut.data[pixel] ? 'cut' : 'rim'];
  const [colours, solid] = [words(under), visibleStencil(under, 127)];
  const [before, hole] = [
    colours.slice(),
    stencilWhere(under, (pixel) => wider.data[pixel] === 1 && !isShoulder(pixel)),
  ];
  const left = stencilWhere(under, (pixel) => solid.data[pixel] === 1 && !hole.data[pixel]);
  const hidden = hiddenShape(hole, left);
  const whole = opened(
    stencilWhere(under, (pixel) => !!(left.data[pixel] || (hidden.data[pixel] && solid.data[pixel]))),
    Math.min(1, rimPx),
  );
  // The shoulder goes too while the rest is painted, or the sleeve's colour would spread from it.
  const emptied = range(colours.length).filter((pixel) => wider.data[pixel]);
  for (const pixel of emptied) colours[pixel] = 0;
  const middleX = rig.head?.x ?? limb.root.x;
  fillIn(
    under,
    stencilWhere(under, (pixel) => !!(wider.data[pixel] && whole.data[pixel])),
    sparedFor(limb, under, rig, lens),
    (pixel) => {
      const point = lens.fromPicture(centreOfPixel(under, pixel));
      const isInner =
        Math.abs(point.x - middleX) < Math.abs(pointAlong(limb, placeBeside(limb, point).along).x - middleX);
      return isInner ? TRUNK_FARNESS : 1;
    },
  );
  const shoulder = emptied.filter(isShoulder);
  for (const pixel of shoulder) colours[pixel] = before[pixel];
  clearCrumbs(under, grown(wider, rimPx + 1));
  const [nearHole, uncut] = [
    grown(hole, ink.outlinePx),
    grown(
      stencilWhere(under, (pixel) => solid.data[pixel] === 1 && !cut.data[pixel]),
      ink.outlinePx,
    ),
  ];
  outlineEdge(under, (pixel) => nearHole.data[pixel] === 1, ink);
  for (const pixel of shoulder.filter(
    (each) => ink.softness > 0 && cut.data[each] && solid.data[each] && colours[each] === before[each],
  ))
    piece.data[4 * pixel + 3] *= ramp(offRoot(pixel), 0.15, SHOULDER.cut);
  const asCut = words(piece).slice();
  outlineEdge(piece, (pixel) => uncut.data[pixel] === 1 && offRoot(pixel) > SHOULDER.rim, ink);
  return [
    changedIn(under, before, (pixel) => !cut.data[pixel] && solid.data[pixel] === 1),
    changedIn(piece, asCut, () => true),
  ];
}
