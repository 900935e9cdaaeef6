import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Served } from '../../test/support/cli';

/** Plain file hosting: the built studio under /tools/petsmith/, and the sample pet with and without CORS. */
export async function startStaticHost(studio = 'dist/studio'): Promise<Served> {
  const folder = (prefix: string, root: string) =>
    serveStatic({ root, rewriteRequestPath: (path) => path.slice(prefix.length) });
  const app = new Hono()
    .use('/tools/petsmith/*', folder('/tools/petsmith', studio))
    .use('/open/*', cors(), folder('/open', 'public/sample'))
    .use('/closed/*', folder('/closed', 'public/sample'));
  const server = serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' });
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: async () => void (server.close() as Server).closeAllConnections(),
  };
}
