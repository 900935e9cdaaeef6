import { isEqual } from 'es-toolkit';
import { useState } from 'react';

/** The same object for as long as it is equal, for a value that is gathered afresh at every edit. */
export function useSame<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (isEqual(kept, value)) return kept;
  keep(value);
  return value;
}
