import { omit } from 'es-toolkit';

/** Sets a field, or removes it if the value is undefined or empty, so that a setting that is taken back leaves no trace. */
export function withField<Holder extends object, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  value: Holder[Key] | undefined,
): Holder {
  const isEmpty = value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return isEmpty ? (omit(holder, [key]) as Holder) : { ...holder, [key]: value };
}
