/** The ids that every host takes. OpenPets is the strictest: apps/desktop/src/codex-pets-core.ts. */
export const PORTABLE_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;
/** Built-in pets of qwen-audio-agent and OpenPets. */
const RESERVED_IDS = ['fluid', 'goo', 'builtin'];
/** Galleries cut ids beyond this. */
const PROPOSED_LENGTH = 40;
/** What any pet gets whose files give it no name. */
export const UNNAMED_ID = 'my-pet';

export function isPortableId(id: string): boolean {
  return PORTABLE_ID.test(id) && !RESERVED_IDS.includes(id);
}

/** The portable id nearest to the first of `names` that has any Latin letters or digits. */
export function toPortableId(...names: readonly string[]): string {
  const id = names.map(kebabCase).find((candidate) => candidate !== '') ?? UNNAMED_ID;
  return RESERVED_IDS.includes(id) ? `${id}-pet` : id;
}

/** Like `toPortableId`, but spells other scripts in Latin letters: 米粉 becomes `mi-fen`. */
export async function proposeId(name: string): Promise<string> {
  if (isPortableId(name) || /^[ -~]*$/.test(name)) return toPortableId(name);
  const { default: anyAscii } = await import('any-ascii');
  return toPortableId(anyAscii(name.replace(/\p{Script=Han}/gu, ' $& ')));
}

function kebabCase(name: string): string {
  if (isPortableId(name.toLowerCase())) return name.toLowerCase();
  return name
    .normalize('NFKD')
    .replace(/[\p{Mark}'’]/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, PROPOSED_LENGTH)
    .replace(/-$/, '');
}
