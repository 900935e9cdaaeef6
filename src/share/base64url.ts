import { base64urlnopad } from '@scure/base';
import type { Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';

export const toBase64url = (bytes: Uint8Array): string => base64urlnopad.encode(bytes);

/** For text from a link. */
export function fromBase64url(text: string): Bytes {
  try {
    return new Uint8Array(base64urlnopad.decode(text));
  } catch {
    throw new Problem(msg('link.tampered'));
  }
}
