import { DIFFICULTIES } from '../deals/difficulty.js';
import { isTimeZone } from '../deals/days.js';
import { demand, expect, readChoice } from '../../engine/checks.js';
import { seedText } from '../../engine/seed.js';
import type { Suits } from '../../engine/types.js';
import { SUIT_COUNTS } from '../../engine/variants.js';
import { CONTROLS } from '../chrome/commands/controls.js';
import { isPlayerName } from '../storage/profile/player-name.js';

/**
 * Reads what a host gave for an attribute or its property, with text already trimmed. It gives undefined for a value
 * that stands for the default, and throws an error that names the accepted values for a bad one.
 */
export type Reader<Value> = (given: unknown, name: string) => Value | undefined;

const unlessEmpty =
  <Value>(read: Reader<Value>): Reader<Value> =>
  (given, name) =>
    given == null || given === '' ? undefined : read(given, name);

/** Frameworks pass `false` for `condition && value`, which clears an attribute that has no default of its own. */
const optional = <Value>(read: Reader<Value>): Reader<Value> =>
  unlessEmpty((given, name) => (given === false ? undefined : read(given, name)));

function text(given: unknown, name: string): string {
  expect(typeof given === 'string' || typeof given === 'number', name, 'text', given);
  return String(given);
}

/** A boolean is on when present, unless it says "false". */
export const readBoolean: Reader<boolean> = (given) =>
  typeof given === 'string' ? given.toLowerCase() !== 'false' : !!given;

export const oneOf = <Value>(choices: readonly Value[]): Reader<Value> =>
  unlessEmpty((given, name) => readChoice(name, choices, given));

/** Vue passes 0 for a number that is undefined. */
export const readSuits: Reader<Suits> = (given, name) => (given === 0 ? undefined : oneOf(SUIT_COUNTS)(given, name));

export const readSeed = optional((given) => {
  // This throws on what can't be a seed.
  seedText(given);
  return given as string | number;
});

export const readDifficulty = optional(oneOf([...DIFFICULTIES, 'weekly'] as const));

export const readTimeZone = optional((given, name) => {
  const zone = text(given, name);
  // No name has a space, and people write "America/New York".
  const timeZone = zone.replace(/\s*\/\s*/g, '/').replace(/\s+/g, '_');
  expect(isTimeZone(timeZone), name, 'an IANA name, such as Europe/London', given);
  return timeZone;
});

export const readControls = unlessEmpty((given, name) => {
  // A comma may end the list, but an empty first word is refused like any other bad one.
  const words = text(given, name)
    .split(/[\s,]+/)
    .filter((word, at) => word || at === 0);
  // A word processor turns a minus into a dash.
  const leftOut = words.flatMap((word) => /^[\p{Pd}\u2212](.+)/u.exec(word)?.[1] ?? []);
  if (leftOut.length) {
    demand(leftOut.length === words.length, `${name}: expected words to show or words with a minus, but not both`);
    const hidden = leftOut.map((word) => readChoice(name, CONTROLS, word));
    return CONTROLS.filter((control) => !hidden.includes(control)).join(' ') || 'none';
  }
  const picked = words.map((word) => readChoice(name, [...CONTROLS, 'none'], word));
  const isSound = picked.length === 1 || !picked.includes('none');
  demand(isSound, `${name}: expected none alone, or some of ${CONTROLS.join(', ')}`);
  return picked.join(' ');
});

export const readStorageName = unlessEmpty((given, name) => {
  const storage = text(given, name);
  return /^(none|default)$/i.test(storage) ? storage.toLowerCase() : storage;
});

export const readHttpUrl = optional((given, name) => {
  const url = text(given instanceof URL ? given.href : given, name);
  // Any base will do, as only the scheme is checked.
  const base = 'https://page.invalid';
  expect(URL.canParse(url, base) && /^https?:/.test(new URL(url, base).protocol), name, 'an http or https URL', given);
  return url;
});

export const readPlayerName = optional((given, name) => {
  const player = text(given, name);
  expect(isPlayerName(player), name, 'a name of 1 to 24 characters', given);
  return player;
});
