/** A WeakMap's table grows with the garbage between collections and never shrinks, so a full one is replaced. */
const ROOM = 500;

/** Saves working a thing out again for the same immutable value, and never keeps that value alive. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  let known = new WeakMap<Key, Value>();
  let added = 0;
  return (key) => {
    if (!known.has(key)) {
      if (++added % ROOM === 0) known = new WeakMap();
      known.set(key, workOut(key));
    }
    return known.get(key) as Value;
  };
}
