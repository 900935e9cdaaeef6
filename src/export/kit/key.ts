// The background to ask for: the one farthest from the pet's own colours.
import { leastBy, shareOf } from '../../helpers/lists';
import { quantile } from '../../helpers/numbers';
import { colourDistance, leanToward, type Colour } from '../../pixels/colour';

export interface KeyColour {
  readonly name: 'green' | 'magenta' | 'blue' | 'cyan' | 'yellow';
  readonly colour: Colour;
}

/** Generators keep the first two the flattest, so the others must be farther by `handicap` to win. */
const KEYS: readonly (KeyColour & { readonly handicap: number })[] = [
  { name: 'green', colour: [0, 255, 0], handicap: 0 },
  { name: 'magenta', colour: [255, 0, 255], handicap: 1 },
  { name: 'blue', colour: [0, 0, 255], handicap: 25 },
  { name: 'cyan', colour: [0, 255, 255], handicap: 25 },
  { name: 'yellow', colour: [255, 255, 0], handicap: 40 },
];

/** A key this far from a pet is as safe as any farther. */
const SAFE_DISTANCE = 190;
const TOO_NEAR = { distance: 110, lean: 45, tintedShare: 0.15 };
/** Less than this share of a pet is stray pixels. */
const STRAY_SHARE = 0.01;

/** Before there is any art, the description is all that tells of its colours. */
const COLOUR_WORDS: readonly [RegExp, Colour][] = [
  [
    /\b(green|lime|emerald|mint|olive|jade|frog|turtle|cactus|lea(f|ves)|moss|slime|crocodile|alligator|lizard|dino|goblin|avocado|plant|sprout|carrot)|[绿青蛙龟草叶]|仙人掌|緑|초록/i,
    [70, 190, 60],
  ],
  [
    /\b(pink|magenta|purple|violet|lavender|lilac|fuchsia|rose|flamingo|pig|axolotl|grape)|[粉紫猪]|ピンク|분홍|보라/i,
    [220, 90, 200],
  ],
  [/\b(blue|navy|indigo|cobalt|sapphire)|蓝|파란/i, [40, 70, 220]],
  [/\b(cyan|teal|turquoise|aqua|ice|icy)\b/i, [60, 210, 215]],
  [/\b(yellow|gold|lemon|banana|bee\b|duck|chick)|[黄金]|노란/i, [245, 215, 50]],
];

export const coloursNamedIn = (description: string): Colour[] =>
  COLOUR_WORDS.filter(([words]) => words.test(description)).map(([, colour]) => colour);

/** How near the nearest of a pet's colours come to `key`. */
function distanceToKey(colours: readonly Colour[], key: Colour): number {
  return colours.length > 0
    ? quantile(
        colours.map((colour) => colourDistance(colour, key)),
        STRAY_SHARE,
      )
    : Infinity;
}

/** The share that has the key's hue, however pale. Taking the key's tint out of edges discolours it. */
function tintedShare(colours: readonly Colour[], key: Colour): number {
  const lean = leanToward(key);
  return shareOf(colours, (colour) => lean(...colour) > TOO_NEAR.lean);
}

export const isTooNear = (colours: readonly Colour[], key: Colour): boolean =>
  distanceToKey(colours, key) < TOO_NEAR.distance || tintedShare(colours, key) > TOO_NEAR.tintedShare;

export function keyFor(colours: readonly Colour[]): KeyColour {
  return leastBy(
    KEYS,
    ({ colour, handicap }) =>
      handicap +
      SAFE_DISTANCE * tintedShare(colours, colour) -
      Math.min(SAFE_DISTANCE, distanceToKey(colours, colour)),
  );
}
