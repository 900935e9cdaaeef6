// Text that Windows saved in its “ANSI” code page. The detector is large, so this is loaded only for such text.
// Node 20's own decoder misreads parts of CP949 and Windows-1252.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { sumBy, uniq } from 'es-toolkit';
import { detectAll } from 'jschardet';
import { leastBy } from '../helpers/lists';

/** By the detector's names. A name of two letters often reads as well in several, and `odds` favours the commoner. */
const CODE_PAGES = [
  { name: 'GB18030', label: 'gbk', odds: 1.25 },
  { name: 'CP932', label: 'shift_jis', odds: 1 },
  { name: 'CP949', label: 'euc-kr', odds: 1 },
  { name: 'Windows-1252', label: 'windows-1252', odds: 1 },
  { name: 'Big5', label: 'big5', odds: 0.6 },
  { name: 'Windows-1251', label: 'windows-1251', odds: 0.6 },
] as const;

export type CodePage = (typeof CODE_PAGES)[number]['label'];

/** The detector is shown only these: the English round them outweighs a short name, and it rules out a long run of kana. */
const FOREIGN_WORD = /[a-z]*[^\0-\x7f][^\0-?]{0,13}/gi;
const MOST_WORDS = 100;

export function decodeCodePage(bytes: Uint8Array): { text: string; encoding: CodePage } {
  const words = uniq(
    Array.from(bytes, (byte) => String.fromCharCode(byte))
      .join('')
      .match(FOREIGN_WORD) ?? [],
  );
  const options = { detectEncodings: CODE_PAGES.map(({ name }) => name), minimumThreshold: 0 };
  const votes = words.slice(0, MOST_WORDS).flatMap((word) => detectAll(word, options));
  const { label } = leastBy(
    CODE_PAGES,
    ({ name, odds }) =>
      -odds * sumBy(votes, ({ encoding, confidence }) => (encoding === name ? confidence : 0)),
  );
  return { text: new TextDecoder(label).decode(bytes), encoding: label };
}
