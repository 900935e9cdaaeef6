import { uniqWith } from 'es-toolkit';
import { quantize } from 'gifenc/dist/gifenc.esm.js';
import { groupBy, leastBy, present } from '../../helpers/lists';
import { roundTo } from '../../helpers/numbers';
import { blocksOf, pitchOf } from '../../pixels/blocks';
import { colourDistance, commonestColour, solidColours, type Colour } from '../../pixels/colour';
import { labGap, toLab } from '../../pixels/perceptual';
import { boundsOf, crop, type Pixels } from '../../pixels/pixels';
import type { PixelGrid } from '../project';

/** Art at its source's size, and how much it is scaled in a cell. */
interface ScaledArt {
  readonly pixels: Pixels;
  readonly scale: number;
}

export interface FoundGrid extends PixelGrid {
  /** Otherwise the art shows no blocks, and the pitch is only the best of a bad lot. */
  readonly isClear: boolean;
}

const LEAST_CLARITY = 0.2;
/** Rows differ a little in size, so the blocks are measured in the first few pictures alone. */
const MEASURED = 2;
/** For art that has no blocks of its own. */
const USUAL_PITCH = 3;
/** Two of the palette's colours that are nearer than this, in ΔE, would only flicker between frames. */
const LEAST_COLOUR_GAP = 6;

/** A job: the size of the art's blocks unless that is given, and at most so many colours for them. */
export function findGrid(arts: readonly ScaledArt[], mostColours: number, given?: number): FoundGrid {
  const found = given ? { pitch: given, clarity: 1 } : pitchOf(arts.slice(0, MEASURED));
  const isClear = found.clarity >= LEAST_CLARITY;
  const pitch = isClear ? roundTo(found.pitch, 2) : USUAL_PITCH;
  const blocks = arts.flatMap(({ pixels, scale }) =>
    present([boundsOf(pixels, 127)]).map((solid) => blocksOf(crop(pixels, solid), pitch / scale)),
  );
  return { pitch, isClear, palette: paletteFor(solidColours(blocks, 12_000), mostColours) };
}

function paletteFor(colours: readonly Colour[], most: number): Colour[] {
  if (colours.length === 0) return [[0, 0, 0]];
  const rough = quantize(Uint8ClampedArray.from(colours.flatMap((colour) => [...colour, 255])), most).map(
    ([red, green, blue]): Colour => [red, green, blue],
  );
  // The quantiser's means are muddied by edges, so each gives way to the commonest of its own colours.
  const groups = [
    ...groupBy(colours, (colour) => leastBy(rough, (each) => colourDistance(each, colour))).values(),
  ];
  const palette = groups.sort((a, b) => b.length - a.length).map((group) => commonestColour(group).colour);
  return uniqWith(palette, (a, b) => labGap(toLab(a), toLab(b)) < LEAST_COLOUR_GAP);
}
