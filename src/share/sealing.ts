// AES-GCM, with a fresh key for each package. A sealed package is the nonce, the ciphertext and the tag.
import type { Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';

const KEY_BYTES = 16;
const NONCE_BYTES = 12;

async function crypt(way: 'encrypt' | 'decrypt', key: Bytes, iv: Bytes, input: Bytes): Promise<Bytes> {
  // Browsers withhold Web Crypto from plain-http pages, such as a link opened across a home network.
  if (!crypto.subtle) return new Uint8Array((await import('@noble/ciphers/aes.js')).gcm(key, iv)[way](input));
  const cryptoKey = await crypto.subtle.importKey('raw', key, 'AES-GCM', false, [way]);
  return new Uint8Array(await crypto.subtle[way]({ name: 'AES-GCM', iv }, cryptoKey, input));
}

export async function seal(plain: Bytes): Promise<{ key: Bytes; sealed: Blob }> {
  const key = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  return { key, sealed: new Blob([nonce, await crypt('encrypt', key, nonce, plain)]) };
}

export async function unseal(sealed: Bytes, key: Bytes): Promise<Bytes> {
  try {
    return await crypt('decrypt', key, sealed.slice(0, NONCE_BYTES), sealed.subarray(NONCE_BYTES));
  } catch {
    throw new Problem(msg('link.tampered'));
  }
}
