import { useEffect, useState } from 'react';

/** `value` as it was when it last stayed the same for `quietMs`, so that typing starts no heavy work. */
export function useSettled<Value>(value: Value, quietMs = 350): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), quietMs);
    return () => clearTimeout(timer);
  }, [value, quietMs]);
  return settled;
}
