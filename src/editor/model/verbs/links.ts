// The short links made in this browser. Their tokens are kept nowhere else.
import type { StoredLink } from '../../storage/database';
import type { Editor } from '../editor';

/** Those that have not expired, newest first. */
export async function listLinks(editor: Editor): Promise<StoredLink[]> {
  const links = await editor.repository.connection.use((database) => database.getAll('links'));
  return links.filter((link) => Date.parse(link.expiresAt) > Date.now()).sort((a, b) => b.madeAt - a.madeAt);
}

export async function keepLink(editor: Editor, link: StoredLink): Promise<void> {
  await editor.repository.connection.use((database) => database.put('links', link));
}

export function forgetLink(editor: Editor, id: string): Promise<void> {
  return editor.repository.connection.use((database) => database.delete('links', id));
}
