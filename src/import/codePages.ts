// Text that Windows saved in its “ANSI” code page. The detector is large, so this is loaded only for such text.
// Node 20's own decoder misreads parts of CP949 and Windows-1252.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { pick, sumBy, uniq } from 'es-toolkit';
import { detectAll } from 'jschardet';
import { leastBy } from '../helpers/lists';

/** By the detector's names. A name of two letters often reads as well in several, and `odds` favours the commoner. */
const CODE_PAGES = [
  { name: 'GB18030', label: 'gbk', odds: 1 },
  { name: 'CP932', label: 'shift_jis', odds: 1 },
  { name: 'CP949', label: 'euc-kr', odds: 1 },
  { name: 'Windows-1252', label: 'windows-1252', odds: 1 },
  { name: 'Big5', label: 'big5', odds: 0.5 },
  { name: 'Windows-1251', label: 'windows-1251', odds: 0.5 },
] as const;

export type CodePage = (typeof CODE_PAGES)[number]['label'];

/** The detector is shown only these: the English round them outweighs a short name, and it rules out a long run of kana. */
const FOREIGN_WORD = /[a-z]*[^\0-\x7f][^\0-?]{0,13}/gi;
const MOST_WORDS = 100;
/** A lower confidence is noise, and then GBK is the likeliest for what could be Chinese. */
const NOISE = 0.025;

export function decodeCodePage(bytes: Uint8Array): { text: string; encoding: CodePage } {
  const raw = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const options = { detectEncodings: CODE_PAGES.map(({ name }) => name), minimumThreshold: 0 };
  const votes = uniq(raw.match(FOREIGN_WORD) ?? [])
    .slice(0, MOST_WORDS)
    .flatMap((word) => detectAll(word, options));
  const readings = CODE_PAGES.map(({ name, label, odds }) => {
    const text = new TextDecoder(label).decode(bytes);
    // Korean is seldom written with Chinese characters, but GBK that is misread as Korean is full of them.
    const weight = label === 'euc-kr' && /\p{sc=Han}/u.test(text) ? 0.1 : odds;
    const floor = label === 'gbk' && /[\xa1-\xfe]{2}/.test(raw) ? NOISE : 0;
    const confidence = sumBy(votes, (vote) => (vote.encoding === name ? vote.confidence : 0));
    return { text, encoding: label, score: floor + weight * confidence };
  });
  return pick(
    leastBy(readings, ({ score }) => -score),
    ['text', 'encoding'],
  );
}
