import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { msg, Problem } from '../messages';

/** Autosaved work belongs to an address, so the port stays the same from one run to the next. */
export const DEFAULT_PORT = 4747;

export interface ServerOptions {
  readonly studioFolder: string;
  readonly port?: number;
}

export async function startServer({
  studioFolder,
  port = DEFAULT_PORT,
}: ServerOptions): Promise<{ address: string }> {
  const app = new Hono().use(serveStatic({ root: studioFolder }));
  const server = createAdaptorServer(app).listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    throw new Problem(msg('server.portTaken', { port }));
  }
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
