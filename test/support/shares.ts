import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import type { Bytes } from '../../src/helpers/bytes';
import { SEALED_TYPE, SHARES_PATH } from '../../src/share/protocol';
import { findShareServer, uploadShare } from '../../src/share/shortLink';
import { serveStudio } from './cli';

export const post = (site: string, body: BodyInit, headers: Record<string, string> = {}) =>
  fetch(new URL(SHARES_PATH, site), {
    method: 'POST',
    body,
    headers: { 'Content-Type': SEALED_TYPE, ...headers },
    duplex: 'half',
  } as RequestInit);

export async function share(site: string, zip: Bytes) {
  const server = await findShareServer(site);
  if (!server) throw new Error(`No share server at ${site}`);
  return uploadShare(site, server, zip);
}

/** Starts `petsmith studio` for the length of one test. */
export async function serveForTest(args: string[] = [], env: Record<string, string> = {}) {
  const server = await serveStudio(args, env);
  onTestFinished(server.stop);
  return server;
}

/** A server on loopback that answers as `listener` says, for the length of one test. */
export async function answerAs(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
