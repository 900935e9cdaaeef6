/** FNV-1a, in base 36. It tells what has changed by accident; it is no defence against forgery. */
export function checksum(units: string | ArrayLike<number>): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < units.length; at++)
    hash = Math.imul(hash ^ (typeof units === 'string' ? units.charCodeAt(at) : units[at]), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Spreads a 32-bit word's bits over all of another's. */
export const scrambled = (word: number): number => Math.imul(word ^ (word >>> 15), 0x9e3779b1);
