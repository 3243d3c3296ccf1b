/** A WeakMap's table grows with the garbage between collections and never shrinks, so a full one is replaced. */
const MAX_ENTRIES = 500;

/** Gives the same result for the same immutable object without working it out again, and never keeps that object alive. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let results = new WeakMap<Key, Value>();
  let entries = 0;
  return (key) => {
    if (results.has(key)) return results.get(key) as Value;
    if (entries === MAX_ENTRIES) {
      results = new WeakMap();
      entries = 0;
    }
    const value = compute(key);
    results.set(key, value);
    entries++;
    return value;
  };
}
