import { CONTROLS, SCORINGS } from '../controllers/host.js';
import { demand, expect, readChoice } from '../engine/checks.js';
import { seedText } from '../engine/seed.js';
import { SUIT_COUNTS, VARIANTS } from '../engine/variants.js';
import { isName } from '../game/leaderboard.js';
import { THEMES } from '../game/settings.js';

/** Reads a value that is not empty. Throws an error that names the accepted values. */
type Reader = (name: string, value: unknown) => unknown;

function text(name: string, value: unknown): string {
  expect(typeof value === 'string' || typeof value === 'number', name, 'text', value);
  return String(value).trim();
}

const oneOf =
  (choices: readonly unknown[]): Reader =>
  (name, value) =>
    readChoice(name, choices, value);

const seed: Reader = (name, value) => {
  seedText(value);
  return typeof value === 'number' ? value : text(name, value);
};

const controls: Reader = (name, value) => {
  const words = text(name, value)
    .split(/[\s,]+/)
    .filter((word, at) => word || !at);
  const picked = words.map((word) => readChoice(name, [...CONTROLS, 'none'], word));
  demand(
    picked.length === 1 || !picked.includes('none'),
    `${name}: expected none alone, or some of ${CONTROLS.join(', ')}`,
  );
  return picked.join(' ');
};

const storage: Reader = (name, value) => {
  const given = text(name, value);
  return /^(none|default)$/i.test(given) ? given.toLowerCase() : given;
};

const leaderboard: Reader = (name, value) => {
  const url = text(name, value instanceof URL ? value.href : value);
  const base = 'https://page.invalid';
  expect(URL.canParse(url, base) && /^https?:/.test(new URL(url, base).protocol), name, 'an http or https URL', value);
  return url;
};

const player: Reader = (name, value) => {
  expect(isName(text(name, value)), name, 'a name of 1 to 24 characters', value);
  return text(name, value);
};

/** Each attribute's default and reader. A boolean has no reader. */
export const OPTIONS = {
  suits: [1, oneOf(SUIT_COUNTS)],
  seed: [null, seed],
  variant: ['spider', oneOf(VARIANTS)],
  winnable: [false],
  scoring: ['standard', oneOf(SCORINGS)],
  controls: [CONTROLS.join(' '), controls],
  theme: ['felt', oneOf(THEMES)],
  sound: [false],
  storage: ['default', storage],
  leaderboard: [null, leaderboard],
  player: [null, player],
} satisfies Record<string, [unknown, Reader?]>;

export type OptionName = keyof typeof OPTIONS;

export function warn(problem: string): void {
  console.warn(`<spider-solitaire> ${problem}. Using the default.`);
}

/** The value of an attribute or property. A bad one gives the default and a warning. */
export function readOption(name: OptionName, value: unknown): unknown {
  const [fallback, read] = OPTIONS[name];
  const trimmed = typeof value === 'string' ? value.trim() : value;
  if (!read) return typeof trimmed === 'string' ? trimmed.toLowerCase() !== 'false' : !!value;
  // Frameworks pass `false` for `condition && value`, and Vue passes 0 for a `suits` that is undefined.
  if ((trimmed ?? '') === '' || (value === false && fallback === null) || (value === 0 && name === 'suits'))
    return fallback;
  try {
    return read(name, trimmed);
  } catch (error) {
    warn((error as Error).message);
    return fallback;
  }
}
