import { InvalidArgumentError, Option } from 'commander';
import type { StyleChoices } from '../core/restyle';
import { colourIn, parseOutline, parseSwap } from '../core/styleOptions';
import { PICTURE_BACKDROPS, type PictureBackdrop } from '../export/pictures/backdrop';
import type { Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import { explain, say, t } from '../messages';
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

/** Commander names the option, if the complaint is of its own kind. */
function asArgument<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw new InvalidArgumentError(say(explain(error)));
  }
}

export const colourSwaps = (text: string, earlier: ColourSwap[] = []): ColourSwap[] => [
  ...earlier,
  asArgument(() => parseSwap(text)),
];

export const outlineOption = (text: string): StyleChoices['outline'] => asArgument(() => parseOutline(text));

export function backdropOption(text: string): PictureBackdrop {
  const backdrop = PICTURE_BACKDROPS.find((each) => each === text) ?? colourIn(text);
  if (backdrop) return backdrop;
  throw new InvalidArgumentError(t('cli.oneOf', { choices: [...PICTURE_BACKDROPS, '#RRGGBB'].join(', ') }));
}
