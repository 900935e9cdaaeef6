import { isPlainObject } from 'es-toolkit';

/** `copy`, with every part that `original` has too taken from there, so that what is cached by those parts still holds. */
export function sharingParts<Value>(original: unknown, copy: Value): Value {
  if (
    original === copy ||
    !isHolder(original) ||
    !isHolder(copy) ||
    Array.isArray(original) !== Array.isArray(copy)
  )
    return copy;
  const parts = Object.entries(copy).map(([key, part]) => [key, sharingParts(original[key], part)] as const);
  if (
    parts.length === Object.keys(original).length &&
    parts.every(([key, part]) => key in original && part === original[key])
  )
    return original as Value;
  return (Array.isArray(copy) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value;
}

const isHolder = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || isPlainObject(value);
