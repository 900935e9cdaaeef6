// The browser's side of the share server. The server is sent ciphertext, and never the key.
import { debounce } from 'es-toolkit';
import { bytesOf, type Bytes } from '../helpers/bytes';
import { inMegabytes } from '../import/limits';
import { dateLocale, msg, Problem, type Message } from '../messages';
import { fromBase64url, toBase64url } from './base64url';
import {
  REFUSAL_STATUS,
  SEALED_TYPE,
  SHARES_PATH,
  type Receipt,
  type Refusal,
  type ServerInfo,
} from './protocol';
import { seal, unseal } from './sealing';

const LOOKUP_MS = 5000;
const ANSWER_MS = 20_000;
/** An upload is given up only when it is slower than this. */
const LEAST_BYTES_PER_MS = 20;

/** Null where the studio is served as plain files. It throws if there is no telling. */
export async function findShareServer(site: string, signal?: AbortSignal): Promise<ServerInfo | null> {
  const response = await send(site, '', { signal }, LOOKUP_MS);
  const { status } = response;
  // Not 403, which is how a bucket of plain files answers for a file that it lacks.
  if (status >= 500 || status === 401 || status === 429)
    throw new Problem(msg('link.serverDown', { status }));
  const info = (await response.json().catch(() => null)) as Partial<ServerInfo> | null;
  return info?.service === 'petsmith-shares' ? (info as ServerInfo) : null;
}

export async function uploadShare(
  site: string,
  server: ServerInfo,
  zip: Bytes,
  signal?: AbortSignal,
): Promise<Receipt & { payload: string }> {
  const { key, sealed } = await seal(zip);
  // A server that stops reading half way looks like a broken connection, so this is asked first.
  if (sealed.size > server.mostUploadBytes) throw new Problem(reasonFor({ error: 'too-large', ...server }));
  const upload = { method: 'POST', body: sealed, headers: { 'Content-Type': SEALED_TYPE }, signal };
  const response = await send(site, '', upload, ANSWER_MS + sealed.size / LEAST_BYTES_PER_MS);
  if (!response.ok) throw new Problem(await reasonIn(response, sealed.size));
  const receipt = (await response.json()) as Receipt;
  return { ...receipt, payload: `${receipt.id}.${toBase64url(key)}` };
}

export async function fetchShare(site: string, payload: string, signal?: AbortSignal): Promise<Bytes> {
  const [id, key = ''] = payload.split('.');
  const response = await send(site, `/${encodeURIComponent(id)}`, { signal });
  if (!response.ok) throw new Problem(await reasonIn(response));
  return unseal(await bytesOf(await response.blob()), fromBase64url(key));
}

/** `gone` if the server had already lost it, or swept it away. */
export async function revokeShare(site: string, { id, token }: Receipt): Promise<'revoked' | 'gone'> {
  const response = await send(site, `/${id}`, {
    method: 'DELETE',
    headers: { Authorization: `Bearer ${token}` },
  });
  if (response.ok) return 'revoked';
  const reason = await reasonIn(response);
  if (reason.key === 'link.unknown' || reason.key === 'link.expired') return 'gone';
  throw new Problem(reason);
}

/** Waits `mostMs` for the answer to begin, and as long for each further piece of it. */
async function send(
  site: string,
  path: string,
  { signal, ...init }: RequestInit,
  mostMs = ANSWER_MS,
): Promise<Response> {
  signal?.throwIfAborted();
  const [stop, { host }] = [new AbortController(), new URL(site)];
  const giveUp = debounce(() => stop.abort(), mostMs);
  signal?.addEventListener('abort', () => stop.abort());
  try {
    giveUp();
    const response = await fetch(new URL(SHARES_PATH + path, site), { ...init, signal: stop.signal });
    const [pieces, reader] = [[] as Bytes[], response.body?.getReader()];
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      pieces.push(piece.value);
      giveUp();
    }
    return new Response(pieces.length > 0 ? new Blob(pieces) : null, { status: response.status });
  } catch {
    signal?.throwIfAborted();
    if (stop.signal.aborted) throw new Problem(msg('link.silent', { host }));
    // Some proxies hang up on a body that is over their limit, before the browser has read why.
    throw new Problem(msg(init.body ? 'share.brokenOff' : 'link.unreachable', { host }));
  } finally {
    giveUp.cancel();
  }
}

/** An answer that is not one of ours comes from a proxy, or from a host with no share server. */
async function reasonIn(response: Response, sentBytes = 0): Promise<Message> {
  const refusal = (await response.json().catch(() => null)) as Refusal | null;
  const { status } = response;
  if (refusal && REFUSAL_STATUS[refusal.error] === status) return reasonFor(refusal);
  if (status === 413) return msg('share.proxyTooLarge', { size: inMegabytes(sentBytes).toFixed(1) });
  return msg(status >= 500 ? 'link.serverDown' : 'link.noServer', { status });
}

function reasonFor(refusal: Refusal): Message {
  switch (refusal.error) {
    case 'too-large':
      return msg('share.tooLarge', { most: inMegabytes(refusal.mostUploadBytes) });
    case 'too-many':
      return msg('share.tooMany', { count: Math.ceil(refusal.retrySeconds / 60) });
    case 'expired':
      return msg('link.expired', { date: formatDate(refusal.expiresAt) });
    case 'full':
      return msg('share.full');
    case 'wrong-token':
      return msg('share.wrongToken');
    case 'revoked':
    case 'unknown':
    case 'newer':
      return msg(`link.${refusal.error}`);
    default:
      return msg('share.unavailable');
  }
}

export function formatDate(iso: string): string {
  return new Date(iso).toLocaleDateString(dateLocale(), { dateStyle: 'long' });
}
