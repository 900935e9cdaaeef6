// `--recolour` and `--outline`, as the command line and the library both take them.
import { MOST_OUTLINE_PX } from '../atlas/grid';
import { msg, Problem } from '../messages';
import { parseHex, type Colour } from '../pixels/colour';
import type { Outline } from '../pixels/edges';
import type { ColourSwap } from '../pixels/recolour';

export function colourIn(text: string): Colour | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  return digits ? parseHex(`#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`) : undefined;
}

export function parseSwap(text: string): ColourSwap {
  const [from, to, ...more] = text.split('=').map(colourIn);
  if (!from || !to || more.length > 0) throw new Problem(msg('cli.colourSwap'));
  return { from, to };
}

export function parseOutline(text: string): Pick<Outline, 'width' | 'colour'> {
  const [size, hex = '#fff', ...more] = text.split(',');
  const [width, colour] = [Number(size), colourIn(hex)];
  if (width > 0 && width <= MOST_OUTLINE_PX && colour && more.length === 0) return { width, colour };
  throw new Problem(msg('cli.outline', { most: MOST_OUTLINE_PX }));
}
