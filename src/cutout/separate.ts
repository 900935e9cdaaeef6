// Which pixels of a picture are figure and which background, before it is cut into poses.
import type { Background, Stroke } from '../atlas/project';
import { isVivid } from '../pixels/colour';
import { VISIBLE_ALPHA, wholeOf, type Pixels } from '../pixels/pixels';
import { runsOf, stamp, stencilOf, type Region, type Run, type Stencil } from '../pixels/regions';
import { regionsIn, stencilWhere } from '../pixels/stencils';
import { wronglyKept, wronglyRemoved } from './audit';
import { separateFromSquares } from './background/checkerPattern';
import { addFaintArt } from './background/faintArt';
import { shadowsIn } from './background/shadows';
import { mayBeCheckerboard } from './keyer/gaps';
import { middleOf, unlikeBackground } from './keyer/recipe';
import type { Matte } from './matte/matte';
import { paleParts } from './matte/paleArt';
import { snappedStroke } from './strokes';

/** One way of telling them apart. */
export interface Backdrop {
  readonly background: Background;
  /** What the model found: the whole answer if there is no key, and otherwise a second opinion. */
  readonly learned?: Matte;
  readonly strokes?: readonly Stroke[];
}

export interface Separation extends Backdrop {
  /** A white figure on white may be only its outline here. */
  readonly figure: Stencil;
  /** What was decided against its colour: shadows, what the audit gave back, and the artist's strokes. */
  readonly cleared: readonly Run[];
  readonly kept: readonly Run[];
  /** Where a checkerboard's squares plainly show. */
  readonly squares: Stencil | null;
}

/** Faint art and shadows are looked for round this many pieces, down to this share of the largest. */
const PIECES = { most: 200, leastShare: 0.003 };

/** A plain key's soft edges and gaps take more judgement than the keyer has, so they are stored as a matte. */
export function needsMatte({ background: { key, edges }, learned }: Backdrop): boolean {
  return !!learned || (!!key && !isVivid(middleOf(key)) && edges === 'soft');
}

export function separate(picture: Pixels, backdrop: Backdrop): Separation {
  const { background, learned, strokes = [] } = backdrop;
  const { key, tolerance } = background;
  const figure =
    learned && !key
      ? stencilWhere(picture, (pixel) => learned.data[pixel] > VISIBLE_ALPHA)
      : unlikeBackground(picture, background);
  const squares =
    key && needsMatte(backdrop) && mayBeCheckerboard(key)
      ? separateFromSquares(picture, figure, key, tolerance)
      : null;
  const largest = (): Region[] => {
    const pieces = regionsIn(figure)
      .sort((a, b) => b.area - a.area)
      .slice(0, PIECES.most);
    return pieces.filter(({ area }) => area >= PIECES.leastShare * pieces[0].area);
  };
  if (key && needsMatte(backdrop) && !squares) addFaintArt(picture, figure, largest(), background);
  if (key && needsMatte(backdrop)) stamp(figure, wronglyKept(picture, figure, background), 0);
  if (learned && key) stamp(figure, paleParts(picture, figure, learned, { ...background, key }, squares));
  let cleared = key && !squares ? shadowsIn(picture, largest(), background) : [];
  let kept = wronglyRemoved(picture, figure, background);
  stamp(figure, cleared, 0);
  stamp(figure, kept);
  if (strokes.length > 0) {
    const [REMOVED, KEPT] = [1, 2];
    const verdicts = stencilOf(cleared, wholeOf(picture));
    stamp(verdicts, kept, KEPT);
    for (const stroke of strokes) {
      const runs = snappedStroke(picture, stroke);
      stamp(verdicts, runs, stroke.kind === 'keep' ? KEPT : REMOVED);
      stamp(figure, runs, Number(stroke.kind === 'keep'));
    }
    [cleared, kept] = [REMOVED, KEPT].map((verdict) =>
      runsOf(stencilWhere(picture, (pixel) => verdicts.data[pixel] === verdict)),
    );
  }
  return { ...backdrop, figure, cleared, kept, squares };
}
