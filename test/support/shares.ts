import { onTestFinished } from 'vitest';
import type { Bytes } from '../../src/helpers/bytes';
import { SEALED_TYPE, SHARES_PATH } from '../../src/share/protocol';
import { findShareServer, uploadShare } from '../../src/share/shortLink';
import { serveStudio, type Served } from './cli';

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
export async function serveForTest(args: string[] = [], env: Record<string, string> = {}): Promise<Served> {
  const server = await serveStudio(args, env);
  onTestFinished(server.stop);
  return server;
}
