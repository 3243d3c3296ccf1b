const EVENTS = ['start', 'move', 'run', 'win', 'lose', 'undo', 'refuse', 'change', 'abandon', 'stuck'].map(
  (name) => `spider-${name}`,
);

/** A growing list of `{ type, detail }` for the game's events that reach the target, with `types()` and `of(type)`. */
export function recordEvents(target) {
  const events = [];
  for (const type of EVENTS) target.addEventListener(type, ({ detail }) => events.push({ type, detail }));
  return Object.defineProperties(events, {
    types: { value: () => events.map(({ type }) => type) },
    of: { value: (wanted) => events.filter(({ type }) => type === wanted).map(({ detail }) => detail) },
  });
}
