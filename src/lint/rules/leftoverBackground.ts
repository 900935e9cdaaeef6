import type { Background } from '../../atlas/project';
import { spriteOf } from '../../atlas/renderedCell';
import { keyedOn } from '../../cutout/background/recipes';
import { ALREADY_CLEAR, type Key } from '../../cutout/keyer/recipe';
import { leastBy, present } from '../../helpers/lists';
import { msg } from '../../messages';
import { colourDistance, colourOf, isPureKey, type Colour } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { connectedRegions, createStencil, runsOf, type Run } from '../../pixels/regions';
import { shiftedRuns } from '../../pixels/stencils';
import { keyingAlike, whereIn } from '../artFixes';
import { perCell } from '../remember';
import { drawnRowsOf } from '../rows';
import { defineRule, type Report } from '../rule';

const PURE_KEYS: readonly Colour[] = [
  [0, 255, 0],
  [255, 0, 255],
];
const LEAST_PATCH_PX = 40;
const LEAST_CHECKER_LINES = 10;

interface Leftover {
  readonly kind: 'Key' | 'Checker';
  readonly key: Key;
  readonly runs: readonly Run[];
}

function keyPatches(pixels: Pixels): Leftover | null {
  const { data } = pixels;
  const keyed = createStencil(pixels);
  let first = -1;
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    if (data[at + 3] < 200 || !isPureKey(data[at], data[at + 1], data[at + 2])) continue;
    keyed.data[pixel] = 1;
    if (first < 0) first = pixel;
  }
  if (first < 0) return null;
  // A ring round the art is a fringe.
  const patches = connectedRegions(runsOf(keyed)).filter(
    ({ area, runs }) => area >= LEAST_PATCH_PX && area / runs.length >= 4,
  );
  const colour = leastBy(PURE_KEYS, (key) => colourDistance(key, colourOf(pixels, first)));
  return patches.length > 0
    ? { kind: 'Key', key: [colour, colour], runs: patches.flatMap(({ runs }) => runs) }
    : null;
}

/** Lines that cross squares of two pale greys, all of one width. */
function checkerPatches(pixels: Pixels): Leftover | null {
  const { data, width, height } = pixels;
  const runs: Run[] = [];
  let key: Key | undefined;
  for (let y = 0; y < height; y += 2) {
    const squares: { from: number; to: number; tone: number }[] = [];
    for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
      const tone = data[at];
      if (
        data[at + 3] < 250 ||
        tone < 150 ||
        Math.abs(tone - data[at + 1]) > 6 ||
        Math.abs(tone - data[at + 2]) > 8
      )
        continue;
      const last = squares.at(-1);
      if (last && last.to === x && Math.abs(last.tone - tone) <= 4) last.to++;
      else squares.push({ from: x, to: x + 1, tone });
    }
    const wide = squares.filter(({ from, to }) => to - from >= 4);
    const at = wide.findIndex((a, first) => {
      const [b, c, d] = wide.slice(first + 1);
      const alternates =
        d &&
        Math.abs(a.tone - b.tone) >= 10 &&
        Math.abs(a.tone - c.tone) <= 4 &&
        Math.abs(b.tone - d.tone) <= 4;
      return (
        alternates &&
        Math.abs(b.to - b.from - (c.to - c.from)) <= 1 &&
        b.from - a.to <= 2 &&
        c.from - b.to <= 2 &&
        d.from - c.to <= 2
      );
    });
    if (at < 0) continue;
    runs.push([y, wide[at].from, wide[at + 3].to], [y + 1, wide[at].from, wide[at + 3].to]);
    key = [
      colourOf(pixels, y * width + wide[at].from + 1),
      colourOf(pixels, y * width + wide[at + 1].from + 1),
    ];
  }
  return key && runs.length >= LEAST_CHECKER_LINES ? { kind: 'Checker', key, runs } : null;
}

const leftoversOf = perCell((cell): Leftover | null => {
  const { pixels, offset } = spriteOf(cell);
  const found = keyPatches(pixels) ?? checkerPatches(pixels);
  return found && { ...found, runs: shiftedRuns(found.runs, offset.x, offset.y) };
});

export const leftoverBackground = defineRule({
  id: 'leftover-background',
  byHand: msg('byHand.background'),
  check: (subject) =>
    drawnRowsOf(subject).flatMap((row): Report[] => {
      const marks = row.cells.flatMap((art, at) =>
        present([leftoversOf(art)]).map((found) => ({ cell: row.indices[at], ...found })),
      );
      if (marks.length === 0) return [];
      const [cells, { kind, key }] = [marks.map(({ cell }) => cell), marks[0]];
      const gaps = kind === 'Key' ? 'clear' : 'judge';
      const background: Background = { ...keyedOn(key[0], ALREADY_CLEAR), key, gaps };
      return [
        {
          severity: 'warning',
          message: msg(`lint.leftover${kind}`, whereIn(subject, cells)),
          cells,
          marks,
          fixes: keyingAlike(subject, cells, background),
        },
      ];
    }),
});
