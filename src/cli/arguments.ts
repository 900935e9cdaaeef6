import { InvalidArgumentError, Option } from 'commander';
import { MOST_OUTLINE_PX } from '../atlas/grid';
import type { StyleChoices } from '../core/restyle';
import type { Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import { t } from '../messages';
import { parseHex, type Colour } from '../pixels/colour';
import type { ColourSwap } from '../pixels/recolour';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(t('cli.wholeNumber', { least, most }));
  };
}

export function targetOption(description: string): Option {
  const ids = TARGETS.map((target) => target.id).join(', ');
  return new Option('--for <target>', `${description}: ${ids}`).argParser((id): Target => {
    const target = TARGETS.find((each) => each.id === id);
    if (!target) throw new InvalidArgumentError(t('cli.oneOf', { choices: ids }));
    return target;
  });
}

/** Large enough for any real setting, and small enough for an expiry to fit in an id. */
const MOST_AMOUNT = 1e7;

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number(text) <= MOST_AMOUNT) return Number(text);
  throw new InvalidArgumentError(t('cli.positive', { most: MOST_AMOUNT }));
}

/** As a folder, so that pages can be resolved against it. */
export function webAddress(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) throw new InvalidArgumentError(t('cli.webAddress'));
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/*$/, '/');
}

/** For an option that may also repeat. */
export const commaSeparated = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((each) => each.trim()),
];

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function colourIn(text: string): Colour | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  return digits ? parseHex(`#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`) : undefined;
}

export function colourSwaps(text: string, earlier: ColourSwap[] = []): ColourSwap[] {
  const [from, to, ...more] = text.split('=').map(colourIn);
  if (!from || !to || more.length > 0) throw new InvalidArgumentError(t('cli.colourSwap'));
  return [...earlier, { from, to }];
}

export function outlineOption(text: string): StyleChoices['outline'] {
  const [size, hex = '#fff', ...more] = text.split(',');
  const [width, colour] = [Number(size), colourIn(hex)];
  if (width > 0 && width <= MOST_OUTLINE_PX && colour && more.length === 0) return { width, colour };
  throw new InvalidArgumentError(t('cli.outline', { most: MOST_OUTLINE_PX }));
}
