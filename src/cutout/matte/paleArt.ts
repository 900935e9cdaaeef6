// White art with a faint or broken outline is partly taken for a white background. The model gives a second opinion.
import { range } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { shareOf } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { colourOf, isVivid } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { distancesTo, runsOf, type Region, type Run, type Stencil } from '../../pixels/regions';
import { countIn, grown, regionsIn, stencilWhere } from '../../pixels/stencils';
import { measure, weigh } from '../background/enclosed';
import { distanceFromKey, middleOf, unlikeBackground, type Key } from '../keyer/recipe';
import type { Matte } from './matte';

const PALE = {
  /** An outline is faint where the colour stays within this many tolerances of the key, this far in. */
  faintTolerances: 1.3,
  faintDepthPx: 6,
  /** With this share of its outline faint, a figure is worth a second opinion. */
  leastFaintShare: 0.08,
  /** The model's edge wanders by this share of a figure's size, so only disagreements further in count. */
  wander: 0.012,
};

export function hasFaintOutline(
  picture: Pixels,
  bodies: readonly Region[],
  { key, tolerance }: Background,
): boolean {
  if (!key || isVivid(middleOf(key))) return false;
  const isFaint = (y: number, x: number, inward: number): boolean =>
    range(PALE.faintDepthPx).every(
      (step) =>
        distanceFromKey(key, colourOf(picture, y * picture.width + x + inward * step)) <
        PALE.faintTolerances * tolerance,
    );
  return bodies.some(({ runs }) => {
    const ends = runs
      .filter(([, from, to]) => to - from >= PALE.faintDepthPx)
      .flatMap(([y, from, to]) => [isFaint(y, from, 1), isFaint(y, to - 1, -1)]);
    return shareOf(ends, Boolean) >= PALE.leastFaintShare;
  });
}

/** What the model takes for figure and the key for background. */
export function paleParts(
  picture: Pixels,
  figure: Stencil,
  learned: Matte,
  background: Background & { key: Key },
  squares: Stencil | null,
): Run[] {
  const subject = stencilWhere(picture, (pixel) => learned.data[pixel] > 127);
  const disputed = stencilWhere(picture, (pixel) => !!subject.data[pixel] && !figure.data[pixel]);
  const size = Math.sqrt(greatest([0, ...regionsIn(subject).map(({ area }) => area)]));
  const radius = Math.ceil(PALE.wander * size);
  const deep = grown(subject, -radius).data;
  const thick = grown(
    stencilWhere(picture, (pixel) => !!(deep[pixel] && disputed.data[pixel])),
    radius,
  );
  const depths = distancesTo(unlikeBackground(picture, background));
  const outside = measure(
    runsOf(stencilWhere(picture, (pixel) => learned.data[pixel] === 0 && !figure.data[pixel])),
    picture,
    depths,
  );
  // The model also closes real gaps, where the background itself can be seen.
  const isBackground = ({ runs }: Region): boolean =>
    squares
      ? countIn(runs, squares) > 0
      : weigh(measure(runs, picture, depths), outside, background.key) === 'same';
  // Nearer its edge it is believed where the key has only bitten into the outline.
  const bitten = grown(grown(figure, radius), -radius).data;
  return regionsIn(
    stencilWhere(picture, (pixel) => !!((thick.data[pixel] || bitten[pixel]) && disputed.data[pixel])),
    'sides',
  )
    .filter((part) => !isBackground(part))
    .flatMap(({ runs }) => runs);
}
