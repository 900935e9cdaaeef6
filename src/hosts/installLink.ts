// Reported in crafter-station/petdex, docs/chatgpt-pet-integration.md at 62ca5df. Any other parameter voids the link.
import { textIn } from '../helpers/json';
import type { Project } from '../atlas/project';

/** Null unless `imageUrl` is an https address. */
export function installLink({ details, layout }: Project, imageUrl: string): string | null {
  if (!URL.canParse(imageUrl) || new URL(imageUrl).protocol !== 'https:') return null;
  const fields = {
    name: textIn(details.displayName) ?? details.id,
    imageUrl: new URL(imageUrl).href,
    ...(textIn(details.description) && { description: details.description }),
    ...(layout === 2 && { spriteVersionNumber: '2' }),
  };
  // A space becomes %20, which every parser reads alike.
  return `codex://pets/install?${new URLSearchParams(fields).toString().replaceAll('+', '%20')}`;
}
