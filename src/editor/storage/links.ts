// The short links made in this browser. Their tokens are kept nowhere else.
import { database, type StoredLink } from './database';

/** Those that have not expired, newest first. */
export async function listLinks(): Promise<StoredLink[]> {
  const links = await (await database()).getAll('links');
  return links.filter((link) => Date.parse(link.expiresAt) > Date.now()).sort((a, b) => b.madeAt - a.madeAt);
}

export async function keepLink(link: StoredLink): Promise<void> {
  await (await database()).put('links', link);
}

export async function forgetLink(id: string): Promise<void> {
  await (await database()).delete('links', id);
}
