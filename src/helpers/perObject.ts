/** Works `measure` out once for each object, and forgets the result with the object. */
export function perObject<Key extends object, Result>(measure: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    if (!known.has(key)) known.set(key, measure(key));
    return known.get(key) as Result;
  };
}

/** `perObject`, for a measure of two. */
export function perPair<A extends object, B extends object, Result>(
  measure: (a: A, b: B) => Result,
): typeof measure {
  const withFirst = perObject((a: A) => perObject((b: B) => measure(a, b)));
  return (a, b) => withFirst(a)(b);
}
