// The browser's side of the share server. The server is sent ciphertext, and never the key.
import { bytesOf, type Bytes } from '../helpers/bytes';
import { inMegabytes } from '../import/limits';
import { dateLocale, msg, Problem, type Message } from '../messages';
import { fromBase64url, toBase64url } from './base64url';
import { SEALED_TYPE, SHARES_PATH, type Receipt, type Refusal, type ServerInfo } from './protocol';
import { seal, unseal } from './sealing';

/** Null where the studio is served as plain files. */
export async function findShareServer(site: string): Promise<ServerInfo | null> {
  try {
    const info = (await (await fetch(new URL(SHARES_PATH, site))).json()) as Partial<ServerInfo>;
    return info.service === 'petsmith-shares' ? (info as ServerInfo) : null;
  } catch {
    return null;
  }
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
  const response = await ask(site, '', {
    method: 'POST',
    body: sealed,
    headers: { 'Content-Type': SEALED_TYPE },
    signal,
  });
  const receipt = (await response.json()) as Receipt;
  return { ...receipt, payload: `${receipt.id}.${toBase64url(key)}` };
}

export async function fetchShare(site: string, payload: string, signal?: AbortSignal): Promise<Bytes> {
  const [id, key = ''] = payload.split('.');
  const response = await ask(site, `/${encodeURIComponent(id)}`, { signal });
  return unseal(await bytesOf(await response.blob()), fromBase64url(key));
}

export async function revokeShare(site: string, { id, token }: Receipt): Promise<void> {
  await ask(site, `/${id}`, { method: 'DELETE', headers: { Authorization: `Bearer ${token}` } });
}

async function ask(site: string, path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(new URL(SHARES_PATH + path, site), init).catch(() => null);
  init.signal?.throwIfAborted();
  if (!response) throw new Problem(msg('link.unreachable', { host: new URL(site).host }));
  if (response.ok) return response;
  const refusal = (await response.json().catch(() => null)) as Refusal | null;
  throw new Problem(refusal ? reasonFor(refusal) : msg('link.noServer', { status: response.status }));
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
