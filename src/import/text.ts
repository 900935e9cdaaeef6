import { attempt } from 'es-toolkit';
import { msg, type Message } from '../messages';
import type { CodePage } from './codePages';

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16' | CodePage;

interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
}

/** Null for text that is not Unicode. */
function decodeUnicode(bytes: Uint8Array): DecodedText | null {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so UTF-16 shows itself even without a byte-order mark.
  const littleEndian = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  if (littleEndian || bigEndian)
    return {
      text: new TextDecoder(littleEndian ? 'utf-16le' : 'utf-16be').decode(bytes),
      encoding: 'utf-16',
    };
  const [, text] = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  return text === null ? null : { text, encoding: first === 0xef && second === 0xbb ? 'utf-8-bom' : 'utf-8' };
}

/** Enough to find ASCII marks in, without the wait for a code page. */
export const roughText = (bytes: Uint8Array): string =>
  decodeUnicode(bytes)?.text ?? new TextDecoder().decode(bytes);

/** A code page is only ever a guess, so the artist is told of it. */
export const notesOnEncoding = (file: string, encoding: Encoding | undefined): Message[] =>
  !encoding || encoding === 'utf-8' || encoding === 'utf-8-bom' || encoding === 'utf-16'
    ? []
    : [msg('note.codePage', { file, language: msg(`codePage.${encoding}`) })];

export async function decodeText(bytes: Uint8Array): Promise<DecodedText> {
  return decodeUnicode(bytes) ?? (await import('./codePages')).decodeCodePage(bytes);
}
