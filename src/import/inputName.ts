import { actionNamed } from './frameNames';
import { stemOf } from '../helpers/paths';

/** Names that say what a file is, rather than whose. */
const GENERIC =
  /^(pet|sprites?|sheets?|sprite[ _-]?sheet|atlas|frames?|strips?|looks?|images?|imgs?|actions?|anim(ation)?s?|assets?|decoded|(petsmith-)?template(-\dx)?|final|out(put)?|dist|untitled)?[\d._ -]*$/i;

/** What generators and screenshot tools call their files. */
const GENERATED = /^(ChatGPT[ _]Image|Gemini[ _]Generated[ _]Image|DALL.E |Screen ?shot)/i;

export const isGenericName = (name: string): boolean => GENERIC.test(name) || GENERATED.test(name);

/** What the artist calls the thing at `path`: its own name, or that of the nearest folder with one. */
export function inputNameOf(path: string): string {
  const names = path.split('/').map((part) =>
    stemOf(part)
      .replace(/\s*\(\d+\)$/, '')
      .replace(/\.(codex-pet|pet)$/i, '')
      .replace(/(?<=.)[ _.-]+(sprite[ _-]?sheet|sheet|frames|strips)$/i, ''),
  );
  return names.findLast((name) => !isGenericName(name) && !actionNamed(name)) ?? '';
}

/** `sad-cloud` becomes `Sad Cloud`. */
export const titleCase = (name: string): string =>
  name
    .replace(/[-_\s]+/g, ' ')
    .trim()
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
