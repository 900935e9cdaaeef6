import { isEqual, uniq } from 'es-toolkit';

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [field: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isJsonList(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

/** The value if it is text with something in it. */
export function textIn(value: Json | undefined): string | undefined {
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

/** `current`, with only what differs between `base` and `edited` changed. Objects are merged field by field. */
export function withChanges(current: JsonObject, base: JsonObject, edited: JsonObject): JsonObject {
  const merged = (field: string): Json | undefined => {
    const [now, before, after] = [current, base, edited].map((each) =>
      Object.hasOwn(each, field) ? each[field] : undefined,
    );
    if (isEqual(before, after)) return now;
    if (!isJsonObject(now) || !(isJsonObject(after) || (after === undefined && isJsonObject(before))))
      return after;
    const inner = withChanges(now, isJsonObject(before) ? before : {}, after ?? {});
    return after === undefined && Object.keys(inner).length === 0 ? undefined : inner;
  };
  const fields = uniq([...Object.keys(edited), ...Object.keys(current)]);
  const entries = fields.map((field) => [field, merged(field)] as const);
  return Object.fromEntries(entries.filter((entry): entry is [string, Json] => entry[1] !== undefined));
}
