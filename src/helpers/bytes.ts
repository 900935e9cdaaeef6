import { bytesToHex } from '@noble/hashes/utils.js';
import { sumBy } from 'es-toolkit';

export type Bytes = Uint8Array<ArrayBuffer>;

/** SHA-256, in hex. */
export async function hashOf(bytes: Bytes): Promise<string> {
  // Browsers withhold Web Crypto from plain-http pages, such as a studio opened across a home network.
  if (!crypto.subtle) return bytesToHex((await import('@noble/hashes/sha2.js')).sha256(bytes));
  return bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}

export async function bytesOf(blob: Blob): Promise<Bytes> {
  return new Uint8Array(await blob.arrayBuffer());
}

export function joinBytes(parts: readonly Uint8Array[]): Bytes {
  const whole = new Uint8Array(sumBy(parts, ({ length }) => length));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** POSIX.1, the ustar header. */
export const isTar = (head: Uint8Array): boolean =>
  String.fromCharCode(...head.subarray(257, 262)) === 'ustar';
