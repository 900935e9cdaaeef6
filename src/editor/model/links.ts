// The short links made in this browser. Their tokens are kept nowhere else.
import type { StoredLink } from '../storage/database';
import { repository } from './document';

/** Those that have not expired, newest first. */
export async function listLinks(): Promise<StoredLink[]> {
  const links = await repository.connection.use((database) => database.getAll('links'));
  return links.filter((link) => Date.parse(link.expiresAt) > Date.now()).sort((a, b) => b.madeAt - a.madeAt);
}

export async function keepLink(link: StoredLink): Promise<void> {
  await repository.connection.use((database) => database.put('links', link));
}

export function forgetLink(id: string): Promise<void> {
  return repository.connection.use((database) => database.delete('links', id));
}
