import { once } from 'node:events';
import { isIPv6, type AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import { msg, Problem } from '../messages';
import { PAGE_POLICY } from '../share/contentSecurityPolicy';
import { SHARES_PATH } from '../share/protocol';
import { Ledger } from './shares/ledger';
import { shareRoutes, type ShareSettings } from './shares/routes';
import type { Store } from './shares/store';

const SWEEP_EVERY_MS = 60 * 60 * 1000;

/** Each holds a few buffers, so this bounds the memory. One more is turned away before it has sent anything. */
const MOST_CONNECTIONS = 500;

interface ServerOptions extends ShareSettings {
  readonly studioFolder: string;
  readonly host: string;
  readonly port: number;
  readonly store: Store;
  readonly quotaBytes: number;
}

interface RunningServer {
  readonly address: string;
  readonly close: () => void;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { studioFolder, host, port, store } = options;
  const ledger = new Ledger(store, options.quotaBytes);
  // Also shows at once whether the store can be reached.
  await ledger.sweep().catch((error: Error) => {
    throw new Problem(msg('server.storeFailed', { cause: error.message }));
  });

  // Compressing for the same machine takes longer than it saves.
  const isOwnMachine = host === '127.0.0.1' && !options.publicUrl;
  const app = new Hono()
    // Whether to insist on https is for whoever provides it to say.
    .use(secureHeaders({ strictTransportSecurity: false, crossOriginResourcePolicy: false }))
    .use(async (context, next) => {
      context.header('Content-Security-Policy', `${PAGE_POLICY}; frame-ancestors 'none'`);
      await next();
    })
    .route(`/${SHARES_PATH}`, shareRoutes(store, ledger, options))
    .use(isOwnMachine ? (_, next) => next() : compress(), async (context, next) => {
      // Assets are named by their contents.
      context.header(
        'Cache-Control',
        context.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
      await next();
    })
    .use(serveStatic({ root: studioFolder }));

  const server = createAdaptorServer(app).listen(port, host);
  server.maxConnections = MOST_CONNECTIONS;
  await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const isPortAtFault = code === 'EADDRINUSE' || code === 'EACCES';
    throw new Problem(isPortAtFault ? msg('server.portTaken', { port }) : msg('server.badHost', { host }));
  });
  const sweeping = setInterval(() => void ledger.sweep().catch(console.error), SWEEP_EVERY_MS);
  const shownHost = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : isIPv6(host) ? `[${host}]` : host;
  return {
    address: `http://${shownHost}:${(server.address() as AddressInfo).port}/`,
    close: () => {
      clearInterval(sweeping);
      server.close();
    },
  };
}
