export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** A bad value, short enough to stand in a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (Object(value) !== value) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

/** Throws "suits: expected 1, 2 or 4, not 3" unless the condition holds. */
export function expect(condition: unknown, place: string, expected: string, value: unknown): asserts condition {
  if (!condition) throw new Error(`${place}: expected ${expected}, not ${quote(value)}`);
}

/** The choice that a typed keyword names, in any letter case and with any space around it. */
export function readChoice<T>(place: string, choices: readonly T[], value: unknown): T {
  const text = (typeof value === 'string' || typeof value === 'number') && String(value).trim().toLowerCase();
  const choice = choices.find((candidate) => String(candidate) === text);
  expect(choice !== undefined, place, `one of ${choices.join(', ')}`, value);
  return choice;
}
