// As-rigid-as-possible deformation (Igarashi et al., 2005), by turns of fitting each triangle's rotation and solving for the points.
// A triangle that is being crushed is made stiffer, which its neighbours then make up for.
import { range } from 'es-toolkit';
import type { Point } from '../../../pixels/pixels';
import { signedAreaOf, type Triangle } from '../../../pixels/triangles';
import { dotOf, minus, times } from '../../../pixels/vectors';
import type { Corners } from './buildMesh';
import { Skyline } from './skyline';

export interface Plate {
  readonly corners: Corners;
  readonly stiffness: number;
  /** How firmly it is held to its goal. The hold fades over 1/√grip pixels. */
  readonly grip: number;
}

/** What a pose wants of one triangle. */
export interface Goal {
  readonly places: Triangle;
  /** In degrees. Only where to start from. */
  readonly turn: number;
  /** The shape that it tries to keep is its own, scaled by this along each axis. */
  readonly scale: Point;
}

export interface Deformed {
  readonly points: readonly Point[];
  /** Each triangle's area, as a share of what it was. Below zero it has folded over. */
  readonly areas: readonly number[];
  /** The most that each triangle is stretched, in any direction. */
  readonly stretches: readonly number[];
}

const ROUNDS = { least: 4, most: 12 };
const CRUSHED_AREA = 0.36;
const STIFFENING = 3;

export function deformerOf(
  rest: readonly Point[],
  plates: readonly Plate[],
): (goals: readonly Goal[]) => Deformed {
  const firsts = range(rest.length);
  for (const { corners } of plates)
    for (const corner of corners) firsts[corner] = Math.min(firsts[corner], ...corners);
  const matrix = new Skyline(firsts);
  // The slope of a value over a triangle is the sum of its corners' values times these.
  const shapes = plates.map(({ corners }) => {
    const [a, b, c] = corners.map((corner) => rest[corner]);
    const area = signedAreaOf([a, b, c]);
    const slopes = [minus(b, c), minus(c, a), minus(a, b)].map(({ x, y }) =>
      times({ x: y, y: -x }, 0.5 / area),
    );
    return { area: Math.abs(area), slopes };
  });

  function assemble(weights: Float64Array): void {
    matrix.clear();
    plates.forEach(({ corners, grip }, at) => {
      const { area, slopes } = shapes[at];
      for (let one = 0; one < 3; one++) {
        matrix.add(corners[one], corners[one], (grip * area) / 3);
        for (let other = 0; other < 3; other++)
          matrix.add(corners[one], corners[other], weights[at] * area * dotOf(slopes[one], slopes[other]));
      }
    });
    matrix.factorise();
  }

  return (goals) => {
    const weights = Float64Array.from(plates, ({ stiffness }) => stiffness);
    const turns = Float64Array.from(goals, ({ turn }) => (turn * Math.PI) / 180);
    const [xs, ys] = [new Float64Array(rest.length), new Float64Array(rest.length)];
    const [areas, stretches] = [plates.map(() => 1), plates.map(() => 1)];

    function solvePoints(): void {
      xs.fill(0);
      ys.fill(0);
      plates.forEach(({ corners, grip }, at) => {
        const { area, slopes } = shapes[at];
        const { places, scale } = goals[at];
        const cos = weights[at] * area * Math.cos(turns[at]);
        const sin = weights[at] * area * Math.sin(turns[at]);
        for (let corner = 0; corner < 3; corner++) {
          const across = scale.x * slopes[corner].x;
          const down = scale.y * slopes[corner].y;
          xs[corners[corner]] += cos * across - sin * down + (grip * area * places[corner].x) / 3;
          ys[corners[corner]] += sin * across + cos * down + (grip * area * places[corner].y) / 3;
        }
      });
      matrix.solve(xs);
      matrix.solve(ys);
    }

    /** Says whether any triangle was crushed. */
    function fitTriangles(): boolean {
      let isAnyCrushed = false;
      plates.forEach(({ corners }, at) => {
        const { slopes } = shapes[at];
        const a = xs[corners[0]] * slopes[0].x + xs[corners[1]] * slopes[1].x + xs[corners[2]] * slopes[2].x;
        const b = xs[corners[0]] * slopes[0].y + xs[corners[1]] * slopes[1].y + xs[corners[2]] * slopes[2].y;
        const c = ys[corners[0]] * slopes[0].x + ys[corners[1]] * slopes[1].x + ys[corners[2]] * slopes[2].x;
        const d = ys[corners[0]] * slopes[0].y + ys[corners[1]] * slopes[1].y + ys[corners[2]] * slopes[2].y;
        const { scale } = goals[at];
        turns[at] = Math.atan2(c * scale.x - b * scale.y, a * scale.x + d * scale.y);
        areas[at] = a * d - b * c;
        stretches[at] = (Math.sqrt((a + d) ** 2 + (c - b) ** 2) + Math.sqrt((a - d) ** 2 + (c + b) ** 2)) / 2;
        if (areas[at] >= CRUSHED_AREA) return;
        weights[at] *= STIFFENING;
        isAnyCrushed = true;
      });
      return isAnyCrushed;
    }

    for (let round = 0, isDue = true; round < (isDue ? ROUNDS.most : ROUNDS.least); round++) {
      if (isDue) assemble(weights);
      solvePoints();
      isDue = fitTriangles();
    }
    return { points: Array.from(xs, (x, at) => ({ x, y: ys[at] })), areas, stretches };
  };
}
