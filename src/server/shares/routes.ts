import { finished, Readable } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context } from 'hono';
import {
  REFUSAL_STATUS,
  SEALED_TYPE,
  type Receipt,
  type Refusal,
  type ServerInfo,
} from '../../share/protocol';
import type { Ledger } from './ledger';
import { hourlyLimit } from './rateLimit';
import {
  expiryOf,
  hashToken,
  headerLine,
  isTokenFor,
  newId,
  newToken,
  readRecord,
  RECORD_VERSION,
  type OpenRecord,
} from './record';
import type { Store } from './store';
import { receiveUpload } from './upload';

export interface ShareSettings {
  readonly publicUrl: string | null;
  readonly mostUploadBytes: number;
  readonly uploadsPerHour: number;
  readonly lifeDays: number;
  /** Behind a reverse proxy, every connection comes from the proxy. */
  readonly trustProxy: boolean;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const refuse = (context: Context, refusal: Refusal): Response =>
  context.json(refusal, REFUSAL_STATUS[refusal.error]);

function clientOf(context: Context, trustProxy: boolean): string {
  // Only the last address is the proxy's own word; a client can write the others.
  const forwarded = trustProxy ? context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
  return forwarded ?? getConnInfo(context).remote.address ?? '';
}

export function shareRoutes(store: Store, ledger: Ledger, settings: ShareSettings): Hono {
  const { publicUrl, mostUploadBytes, lifeDays } = settings;
  const secondsToWait = hourlyLimit(settings.uploadsPerHour);

  /** The share can be read until the response has ended. */
  async function find(context: Context): Promise<OpenRecord | Refusal> {
    const id = context.req.param('id') ?? '';
    const expiry = expiryOf(id);
    if (expiry && expiry.getTime() <= Date.now())
      return { error: 'expired', expiresAt: expiry.toISOString() };
    const record = expiry && (await store.get(id));
    if (!record) return { error: 'unknown' };
    finished((context.env as HttpBindings).outgoing, () => record.destroy());
    const share = await readRecord(record);
    return share.header.version > RECORD_VERSION ? { error: 'newer' } : share;
  }

  return new Hono()
    .onError((error, context) => {
      // A client that hangs up is no fault of the server's.
      if (context.req.raw.signal.aborted || (context.env as HttpBindings).incoming.readableAborted)
        return refuse(context, { error: 'bad-upload' });
      console.error(error);
      return refuse(context, { error: 'unavailable' });
    })
    .use(async (context, next) => {
      // A cached copy would outlive its revocation.
      context.header('Cache-Control', 'no-store');
      await next();
    })
    .get('/', (context) =>
      context.json({
        service: 'petsmith-shares',
        version: 1,
        publicUrl,
        mostUploadBytes,
        lifeDays,
      } satisfies ServerInfo),
    )
    .post(
      '/',
      async (context, next) => {
        // Another site's page cannot send this type without a preflight, which is never granted.
        if (context.req.header('Content-Type') !== SEALED_TYPE)
          return refuse(context, { error: 'bad-upload' });
        const retrySeconds = secondsToWait(clientOf(context, settings.trustProxy));
        if (retrySeconds === 0) return next();
        context.header('Retry-After', String(retrySeconds));
        return refuse(context, { error: 'too-many', retrySeconds });
      },
      async (context) => {
        const expiry = new Date(Math.ceil((Date.now() + lifeDays * DAY_MS) / 1000) * 1000);
        const [id, token] = [newId(expiry.getTime()), newToken()];
        const header = headerLine({ version: RECORD_VERSION, tokenHash: hashToken(token) });
        const refusal = await receiveUpload(
          (context.env as HttpBindings).incoming,
          { id, header, mostUploadBytes },
          ledger,
        );
        if (refusal) return refuse(context, refusal);
        return context.json({ id, token, expiresAt: expiry.toISOString() } satisfies Receipt, 201);
      },
    )
    .get('/:id', async (context) => {
      // So that a link can be pasted into a studio that is served from elsewhere.
      context.header('Access-Control-Allow-Origin', '*');
      const share = await find(context);
      if ('error' in share) return refuse(context, share);
      if (share.header.revoked) return refuse(context, { error: 'revoked' });
      return context.body(
        Readable.toWeb(Readable.from(share.sealed, { objectMode: false })) as ReadableStream,
        200,
        { 'Content-Type': SEALED_TYPE },
      );
    })
    .delete('/:id', async (context) => {
      const share = await find(context);
      if ('error' in share) return refuse(context, share);
      const token = context.req.header('Authorization')?.replace(/^Bearer /, '') ?? '';
      if (!isTokenFor(share.header, token)) return refuse(context, { error: 'wrong-token' });
      await ledger.write(context.req.param('id'), [headerLine({ ...share.header, revoked: true })]);
      return context.body(null, 204);
    });
}
