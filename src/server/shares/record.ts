// A share as it is stored, and its id. See docs/formats.md.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Readable } from 'node:stream';

export const RECORD_VERSION = 1;
const EXPIRY_BYTES = 5;
const RANDOM_BYTES = 16;
const ID = /^[\w-]{28}$/;

export interface RecordHeader {
  readonly version: number;
  readonly tokenHash: string;
  readonly revoked?: true;
}

/** The id holds its expiry, so a listing shows what to sweep, and a swept link can still say why it is dead. */
export function newId(expiresAtMs: number): string {
  const id = randomBytes(EXPIRY_BYTES + RANDOM_BYTES);
  id.writeUIntBE(Math.ceil(expiresAtMs / 1000), 0, EXPIRY_BYTES);
  return id.toString('base64url');
}

/** Null for anything that is not an id, which therefore never reaches the store. */
export function expiryOf(id: string): Date | null {
  return ID.test(id) ? new Date(Buffer.from(id, 'base64url').readUIntBE(0, EXPIRY_BYTES) * 1000) : null;
}

export const newToken = (): string => randomBytes(RANDOM_BYTES).toString('base64url');
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export function isTokenFor({ tokenHash }: RecordHeader, token: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(tokenHash));
}

/** The ciphertext follows it. */
export const headerLine = (header: RecordHeader): Buffer => Buffer.from(`${JSON.stringify(header)}\n`);

export interface OpenRecord {
  readonly header: RecordHeader;
  readonly sealed: AsyncIterable<Uint8Array>;
}

export async function readRecord(record: Readable): Promise<OpenRecord> {
  let start = Buffer.alloc(0);
  for await (const piece of record.iterator({ destroyOnReturn: false })) {
    start = Buffer.concat([start, piece as Buffer]);
    if (start.includes('\n')) break;
  }
  const lineEnd = start.indexOf('\n');
  async function* sealed(): AsyncIterable<Uint8Array> {
    yield start.subarray(lineEnd + 1);
    yield* record;
  }
  return { header: JSON.parse(start.toString('utf8', 0, lineEnd)) as RecordHeader, sealed: sealed() };
}
