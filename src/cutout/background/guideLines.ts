// A generator may copy a kit's guide, which is drawn in a shade of the key, and may darken it as it does.
import { maxBy, range } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { quantile } from '../../helpers/numbers';
import { colourDistance, colourOf, isVivid, type Colour } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { distanceFromKey, middleOf, type Key } from '../keyer/recipe';

const GUIDE = {
  columns: 64,
  /** A ground line shows at one height in this share of the columns, and is no thicker than this share of the picture. */
  leastSpan: 0.4,
  thickest: 0.03,
  /** It lies this near the way from the key to black, and between these distances from the key. */
  offShade: 22,
  faintest: 20,
  darkest: 120,
};

interface Crossing {
  readonly y: number;
  /** From the key. */
  readonly distance: number;
}

/** How far from the key a copied guide is, or zero if there is no such line across the picture. Within `noise` of the key is the key. */
export function shadeOfLines(picture: Pixels, key: Colour, noise: number): number {
  const columns = range(0, picture.width, Math.ceil(picture.width / GUIDE.columns));
  const crossings = columns.map((x) => crossingsIn(picture, x, key, noise));
  const levelWith = ({ y }: Crossing): Crossing[] =>
    present(
      crossings.map((column) =>
        column.find((other) => Math.abs(other.y - y) <= (GUIDE.thickest * picture.height) / 2),
      ),
    );
  const longest = maxBy(crossings.flat().map(levelWith), ({ length }) => length) ?? [];
  return longest.length >= GUIDE.leastSpan * columns.length
    ? quantile(
        longest.map(({ distance }) => distance),
        0.9,
      )
    : 0;
}

/** The thin stretches of one column that are nothing but a shade of the key, with the key above and below. */
function crossingsIn(picture: Pixels, x: number, key: Colour, noise: number): Crossing[] {
  const crossings: Crossing[] = [];
  const shades: Key = [key, [0, 0, 0]];
  let thickness = 0;
  let most = 0;
  for (let y = 0; y < picture.height; y++) {
    const colour = colourOf(picture, y * picture.width + x);
    const distance = colourDistance(colour, key);
    if (distance > noise) {
      thickness++;
      most =
        most > GUIDE.darkest || distanceFromKey(shades, colour) > GUIDE.offShade
          ? Infinity
          : Math.max(most, distance);
      continue;
    }
    if (
      thickness > 1 &&
      thickness <= GUIDE.thickest * picture.height &&
      most >= GUIDE.faintest &&
      most <= GUIDE.darkest
    )
      crossings.push({ y, distance: most });
    thickness = most = 0;
  }
  return crossings;
}

export const hasGuideLines = (picture: Pixels, { key }: Background): boolean =>
  !!key && isVivid(middleOf(key)) && shadeOfLines(picture, middleOf(key), GUIDE.faintest) > 0;
