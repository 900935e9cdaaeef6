import { range, uniq } from 'es-toolkit';
import { rowOf } from '../../atlas/grid';
import { spriteOf } from '../../atlas/renderedCell';
import { rowName } from '../../atlas/rows';
import { keyedOn } from '../../cutout/background/recipes';
import { ALREADY_CLEAR } from '../../cutout/keyer/recipe';
import { groupBy, leastBy, present } from '../../helpers/lists';
import { msg, shortList } from '../../messages';
import { leanToward } from '../../pixels/colour';
import { runsOf, visibleStencil, type Run } from '../../pixels/regions';
import { keyingAlike } from '../artFixes';
import { perCell } from '../remember';
import { defineRule, type Report } from '../rule';

/** hatch-pet's candidates. Artists outline in blue or gold on purpose, so those must be nearly pure to count. */
const KEYS = [
  { name: 'green', colour: [0, 255, 0], leastLean: 45, isRarePaint: true },
  { name: 'magenta', colour: [255, 0, 255], leastLean: 45, isRarePaint: true },
  { name: 'cyan', colour: [0, 255, 255], leastLean: 120, isRarePaint: false },
  { name: 'blue', colour: [0, 0, 255], leastLean: 170, isRarePaint: false },
  { name: 'yellow', colour: [255, 255, 0], leastLean: 170, isRarePaint: false },
] as const;
const LEANS = KEYS.map(({ colour }) => leanToward(colour));
/** Of the outline. */
const LEAST_SHARE = 0.15;
/** Under this share, a few frames may just be holding something green. */
const PLAIN_SHARE = 0.4;
const LEAST_FAINT_CELLS = 5;
/** The art's own colour is read this far in. */
const INWARD_PX = 4;
const LEAST_ALPHA = 40;

const fringeOf = perCell((cell): { key: (typeof KEYS)[number]; runs: Run[]; isPlain: boolean } | null => {
  const { pixels, offset } = spriteOf(cell);
  const { data, width } = pixels;
  const tinted = KEYS.map((): Run[] => []);
  let outline = 0;
  const judge = (x: number, y: number, inward: number): void => {
    const [at, inner] = [(y * width + x) * 4, (y * width + x + inward * INWARD_PX) * 4];
    outline++;
    KEYS.forEach(({ leastLean }, key) => {
      const lean = LEANS[key](data[at], data[at + 1], data[at + 2]);
      if (
        lean >= leastLean &&
        lean - LEANS[key](data[inner], data[inner + 1], data[inner + 2]) >= 0.7 * leastLean
      )
        tinted[key].push([y + offset.y, x + offset.x, x + offset.x + 1]);
    });
  };
  for (const [y, from, to] of runsOf(visibleStencil(pixels, LEAST_ALPHA))) {
    if (to - from <= 2 * INWARD_PX) continue;
    judge(from, y, 1);
    judge(to - 1, y, -1);
  }
  const worst = leastBy(range(KEYS.length), (key) => -tinted[key].length);
  return tinted[worst].length > LEAST_SHARE * outline + 8
    ? { key: KEYS[worst], runs: tinted[worst], isPlain: tinted[worst].length > PLAIN_SHARE * outline }
    : null;
});

export const fringe = defineRule({
  id: 'fringe',
  byHand: msg('byHand.edge'),
  check: (subject) => {
    const found = subject.cells.flatMap((art, cell) =>
      present([art && fringeOf(art)]).map((each) => ({ cell, ...each })),
    );
    return [...groupBy(found, ({ key }) => key)]
      .filter(([, marks]) => marks.length >= LEAST_FAINT_CELLS || marks.some(({ isPlain }) => isPlain))
      .map(([key, marks]): Report => {
        const cells = marks.map(({ cell }) => cell);
        const fixes = keyingAlike(subject, cells, keyedOn(key.colour, { ...ALREADY_CLEAR, gaps: 'keep' }));
        const message = msg('lint.fringe', {
          count: cells.length,
          colour: msg(`key.${key.name}`),
          rows: shortList(
            uniq(cells.map(rowOf)).map((row) => rowName(subject.project, row)),
            3,
          ),
        });
        return {
          severity: 'warning',
          message,
          cells,
          marks,
          fixes: fixes.map((fix) => ({ ...fix, label: msg('fix.removeFringe'), safe: key.isRarePaint })),
        };
      });
  },
});
