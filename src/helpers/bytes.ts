export type Bytes = Uint8Array<ArrayBuffer>;

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** SHA-256, in hex. */
export async function hashOf(bytes: Bytes): Promise<string> {
  // Browsers withhold Web Crypto from plain-http pages, such as a studio opened across a home network.
  if (!crypto.subtle) return toHex((await import('@noble/hashes/sha2.js')).sha256(bytes));
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}

export async function bytesOf(blob: Blob): Promise<Bytes> {
  return new Uint8Array(await blob.arrayBuffer());
}
