import { InvalidArgumentError, Option } from 'commander';
import type { Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import { t } from '../messages';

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
