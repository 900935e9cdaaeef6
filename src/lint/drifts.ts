// Which rows and frames have drifted from idle's colours.
import { range } from 'es-toolkit';
import { tallyOfCell } from '../atlas/cellColours';
import type { RenderedCell } from '../atlas/renderedCell';
import { leastBy, present } from '../helpers/lists';
import { perPair } from '../helpers/perObject';
import { msg, type Message } from '../messages';
import { colourOverlap, driftBetween, type Drift } from '../pixels/colourMatch';
import { labPlus, toLab } from '../pixels/perceptual';
import { swatchesIn, type Swatch } from '../pixels/swatches';
import { perCell, perRow } from './remember';
import type { DrawnRow } from './rows';

const DRIFT = {
  /** How many of the commonest colours are compared. */
  colours: 64,
  /** Colours that lie this much together are alike, and need no closer look. */
  alikeOverlap: 0.85,
  /** In ΔE: for all the colours, or for one of the main ones. */
  leastMean: 5,
  leastWorst: 10,
  /** Matching must bring the colours this much together, and by this much, or they are simply other colours. */
  leastOverlap: 0.6,
  leastGain: 0.1,
};

const coloursOfRow = perRow((cells) => swatchesIn(cells.map(tallyOfCell), DRIFT.colours));
const coloursOfCell = perCell((cell) => swatchesIn([tallyOfCell(cell)], DRIFT.colours));

const overlapOf = perPair(colourOverlap);

const driftOf = perPair((art: readonly Swatch[], model: readonly Swatch[]): Drift | undefined => {
  if (art.length === 0 || model.length === 0 || overlapOf(art, model) >= DRIFT.alikeOverlap) return undefined;
  const drift = driftBetween(art, model);
  const { mean, worst, overlap } = drift;
  const isExplained = overlap.after >= Math.max(DRIFT.leastOverlap, overlap.before + DRIFT.leastGain);
  return isExplained && (mean >= DRIFT.leastMean || worst >= DRIFT.leastWorst) ? drift : undefined;
});

interface Drifted {
  readonly cells: readonly number[];
  readonly drift: Drift;
}

/** The row as one, if most of it has drifted together, and each frame that has gone its own way. */
export function driftsIn({ row, indices, cells }: DrawnRow, idle: DrawnRow): Drifted[] {
  // An idle frame is judged by the others.
  const modelFor = (art: RenderedCell): Swatch[] =>
    coloursOfRow(row === idle.row ? idle.cells.filter((each) => each !== art) : idle.cells);
  const ownDriftOf = (art: RenderedCell): Drift | undefined => driftOf(coloursOfCell(art), modelFor(art));
  // Most frames are plainly like their row, and need no closer look.
  const isApart = (art: RenderedCell): boolean =>
    overlapOf(coloursOfCell(art), coloursOfRow(cells)) < DRIFT.alikeOverlap;
  const shared = row === idle.row ? undefined : driftOf(coloursOfRow(cells), coloursOfRow(idle.cells));
  const singles = indices.flatMap((cell, at) =>
    present([isApart(cells[at]) && ownDriftOf(cells[at])]).map((drift) => ({ cells: [cell], drift })),
  );
  const isLikeIdle = (art: RenderedCell): boolean =>
    overlapOf(coloursOfCell(art), coloursOfRow(idle.cells)) >= DRIFT.alikeOverlap;
  const together = indices.filter(
    (cell, at) => shared && !isLikeIdle(cells[at]) && !singles.some((single) => single.cells[0] === cell),
  );
  return shared && together.length > 0 ? [{ cells: together, drift: shared }, ...singles] : singles;
}

const WAYS = [
  ['drift.darker', 'drift.lighter'],
  ['drift.greener', 'drift.redder'],
  ['drift.bluer', 'drift.yellower'],
] as const;

/** "greener", or "partly darker". */
export function driftText({ match, mean }: Drift): Message {
  const steps = match.map(([from, to]) => labPlus(toLab(from), toLab(to), -1));
  const isInPart = mean < DRIFT.leastMean;
  const step = isInPart ? leastBy(steps, (each) => -Math.hypot(...each)) : steps[0];
  const axis = leastBy(range(3), (each) => -Math.abs(step[each]));
  const how = msg(WAYS[axis][step[axis] > 0 ? 1 : 0]);
  return isInPart ? msg('drift.inPart', { how }) : how;
}
