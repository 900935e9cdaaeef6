// An upload goes to disk as it arrives, so memory does not grow with its size or with how many there are.
import type { IncomingMessage } from 'node:http';
import type { Refusal } from '../../share/protocol';
import type { Ledger } from './ledger';

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.error);
  }
}

/** Stores `header` and the request's body as the share `id`. Null if that went well. */
export async function receiveUpload(
  incoming: IncomingMessage,
  { id, header, mostUploadBytes }: { id: string; header: Uint8Array; mostUploadBytes: number },
  ledger: Ledger,
): Promise<Refusal | null> {
  const tooLarge = { error: 'too-large', mostUploadBytes } as const;
  const declaredBytes = Number(incoming.headers['content-length'] ?? 0);
  if (declaredBytes > mostUploadBytes) return tooLarge;

  async function* record(): AsyncIterable<Uint8Array> {
    yield header;
    let [length, hasRoom] = [0, true];
    for await (const piece of incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((length += piece.length) > mostUploadBytes) throw new Refused(tooLarge);
      // With no room it is still read to its end, or the client would see only a broken connection.
      hasRoom &&= await ledger.reserve(id, header.length + Math.max(length, declaredBytes));
      if (hasRoom) yield piece;
    }
    if (length === 0 || !hasRoom) throw new Refused({ error: hasRoom ? 'bad-upload' : 'full' });
  }
  return ledger.write(id, record()).then(
    () => null,
    (error: Error) => (error instanceof Refused ? error.refusal : Promise.reject(error)),
  );
}
