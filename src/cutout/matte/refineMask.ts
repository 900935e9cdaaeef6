// Moves a rough mask onto the picture's own edges, by what the figure's colours and the backdrop's are like.
import { clamp, partition, sumBy } from 'es-toolkit';
import { greatest } from '../../helpers/numbers';
import { areaOf } from '../../pixels/geometry';
import { wholeOf, type Size } from '../../pixels/pixels';
import { createPlane, stencilAbove, type Plane } from '../../pixels/planes';
import {
  forEachPixel,
  inverted,
  stamp,
  stencilOf,
  touchesEdge,
  type Region,
  type Stencil,
} from '../../pixels/regions';
import { countIn, grown, regionsIn, stencilWhere } from '../../pixels/stencils';

const REFINING = {
  /** Above and below these, the model is believed enough to learn colours from. */
  sureFigure: 0.9,
  sureBackdrop: 0.03,
  /** How far the model's word, and a colour's, can count for or against a pixel, in log odds. */
  modelWeight: 0.7,
  mostModel: 4,
  mostColour: 5,
  /** Some of a figure is always of colours not seen yet, such as an outline that the model shaved off. */
  unseenShare: 0.1,
  /** Evidence is pooled over this many pixels, but not across a change of colour of this many levels. */
  poolPx: 12,
  poolLevels: 40,
  passes: 3,
  /** Of the largest piece's area. */
  leastPiece: 0.003,
  /** The model's mean word on a detached piece. */
  leastBelief: 0.25,
  /** A hole stays open if its colours are at least this much like the backdrop's, in log odds. */
  leastHoleOdds: 0.5,
  /** One of fewer pixels is noise. */
  leastHole: 12,
  /** Gaps lie near the outline. Further in than this share of the figure's size, a hole that the model does not see is an eye or a marking. */
  deepestGap: 0.05,
};

const BINS = 20;

export function refineMask(colours: readonly Plane[], prior: Plane): Stencil {
  const bins = Uint16Array.from(prior.data, (_, pixel) =>
    colours.reduce((bin, { data }) => bin * BINS + Math.floor((data[pixel] * BINS) / 256), 0),
  );
  const model = prior.data.map((value) =>
    clamp(Math.log((value + 1e-4) / (1 - value + 1e-4)), -REFINING.mostModel, REFINING.mostModel),
  );
  let figure = stencilAbove(prior, REFINING.sureFigure);
  let backdrop = inverted(grown(stencilAbove(prior, REFINING.sureBackdrop), 4));
  let odds = new Float32Array();
  for (let pass = 0; pass < REFINING.passes; pass++) {
    const [ofFigure, ofBackdrop] = [figure, backdrop].map((stencil) => histogramOf(bins, stencil));
    const unseen = REFINING.unseenShare / BINS ** 3;
    const byBin = ofFigure.map((share, bin) =>
      clamp(
        Math.log((share + unseen) / (ofBackdrop[bin] + unseen / 200)),
        -REFINING.mostColour,
        REFINING.mostColour,
      ),
    );
    odds = Float32Array.from(bins, (bin) => byBin[bin]);
    const colourOdds = odds;
    const evidence = createPlane(prior, (pixel) => REFINING.modelWeight * model[pixel] + colourOdds[pixel]);
    figure = attached(stencilAbove(pooled(evidence, colours), 0), prior);
    const near = grown(figure, 3).data;
    backdrop = stencilWhere(prior, (pixel) => !near[pixel] && prior.data[pixel] < 0.5);
  }
  const [outside, holes] = partition(regionsIn(inverted(figure), 'sides'), (region) =>
    touchesEdge(region, prior),
  );
  const inside = inverted(
    stencilOf(
      outside.flatMap(({ runs }) => runs),
      wholeOf(prior),
    ),
  );
  const size = Math.sqrt(areaOf(prior) - sumBy(outside, ({ area }) => area));
  const rim = inverted(grown(inside, -Math.ceil(REFINING.deepestGap * size)));
  const isGap = (hole: Region): boolean =>
    hole.area >= REFINING.leastHole &&
    meanOver(hole, prior, (pixel) => odds[pixel] + REFINING.modelWeight * Math.max(0, model[pixel])) <=
      -REFINING.leastHoleOdds &&
    (countIn(hole.runs, rim) > 0 ||
      meanOver(hole, prior, (pixel) => prior.data[pixel]) < REFINING.sureFigure);
  for (const hole of holes.filter((each) => !isGap(each))) stamp(figure, hole.runs);
  return figure;
}

function meanOver({ runs, area }: Region, { width }: Size, valueAt: (pixel: number) => number): number {
  let total = 0;
  forEachPixel(runs, width, (pixel) => (total += valueAt(pixel)));
  return total / area;
}

/** The share of the stencil's pixels in each bin, spread a little to its neighbours. */
function histogramOf(bins: Uint16Array, { data }: Stencil): Float32Array {
  let counts = new Float32Array(BINS ** 3);
  for (let pixel = 0; pixel < bins.length; pixel++) counts[bins[pixel]] += data[pixel];
  for (const step of [1, BINS, BINS ** 2]) {
    const before = counts;
    counts = before.map((count, bin) => {
      const at = Math.floor(bin / step) % BINS;
      return 4 * count + (at > 0 ? before[bin - step] : count) + (at < BINS - 1 ? before[bin + step] : count);
    });
  }
  const total = counts.reduce((all, count) => all + count) || 1;
  return counts.map((count) => count / total);
}

/** The recursive edge-aware filter of Gastal and Oliveira (2011). */
function pooled({ width, height, data }: Plane, colours: readonly Plane[]): Plane {
  const [red, green, blue] = colours.map((plane) => plane.data);
  const stretch = REFINING.poolPx / REFINING.poolLevels;
  const distances = [1, width].map((step) =>
    data.map(
      (_, at) =>
        1 +
        stretch *
          (Math.abs(red[at] - red[at - step]) +
            Math.abs(green[at] - green[at - step]) +
            Math.abs(blue[at] - blue[at - step])),
    ),
  );
  const sweep = (
    carry: Float32Array,
    lines: number,
    lineStep: number,
    length: number,
    step: number,
  ): void => {
    for (let start = 0; start < lines * lineStep; start += lineStep) {
      const end = start + (length - 1) * step;
      for (let at = start + step; at <= end; at += step) data[at] += carry[at] * (data[at - step] - data[at]);
      for (let at = end - step; at >= start; at -= step)
        data[at] += carry[at + step] * (data[at + step] - data[at]);
    }
  };
  for (const reach of [0.87, 0.43, 0.22].map((share) => share * REFINING.poolPx)) {
    const [across, down] = distances.map((each) =>
      each.map((distance) => Math.exp((-Math.SQRT2 * distance) / reach)),
    );
    sweep(across, height, width, width, 1);
    sweep(down, width, 1, height, width);
  }
  return { width, height, data };
}

/** The pieces that the model had some belief in. */
function attached(stencil: Stencil, prior: Plane): Stencil {
  const pieces = regionsIn(stencil);
  const largest = greatest(pieces.map(({ area }) => area));
  const isBelieved = (piece: Region): boolean =>
    piece.area === largest ||
    (piece.area >= REFINING.leastPiece * largest &&
      meanOver(piece, prior, (pixel) => prior.data[pixel]) >= REFINING.leastBelief);
  return stencilOf(
    pieces.filter(isBelieved).flatMap(({ runs }) => runs),
    wholeOf(stencil),
  );
}
