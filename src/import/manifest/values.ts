import type { Json, JsonObject } from '../../helpers/json';
import { msg, type Message } from '../../messages';

/** Case and separators do not matter: `Display_Name` is `displayName`. */
export const looseKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

/** Renames the keys that are `known` ones spelled another way, unless the right spelling is there too. */
export function respellKeys(object: JsonObject, known: readonly string[], notes: Message[]): JsonObject {
  const taken = new Set(Object.keys(object));
  return Object.fromEntries(
    Object.entries(object).map(([from, value]) => {
      const to = known.find((key) => looseKey(key) === looseKey(from));
      if (to === undefined || taken.has(to)) return [from, value];
      taken.add(to);
      notes.push(msg('note.respelled', { from, to }));
      return [to, value];
    }),
  );
}

/** A number, or text that spells one. */
export function numberIn(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' ? value.normalize('NFKC').trim() : '';
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
}
