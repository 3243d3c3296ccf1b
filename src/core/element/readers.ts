// The readers that every element shares. Those of the game alone would bring its commands into a smaller script.
import { expect, readChoice } from '../../engine/checks.js';
import { isTimeZone } from '../deals/days.js';
import type { Suits } from '../../engine/types.js';
import { SUIT_COUNTS } from '../../engine/variants.js';

/**
 * Reads what a host gave for an attribute or its property, with text already trimmed. It gives undefined for a value
 * that stands for the default, and throws an error that names the accepted values for a bad one.
 */
export type Reader<Value> = (given: unknown, name: string) => Value | undefined;

export const unlessEmpty =
  <Value>(read: Reader<Value>): Reader<Value> =>
  (given, name) =>
    given == null || given === '' ? undefined : read(given, name);

/** Frameworks pass `false` for `condition && value`, which clears an attribute that has no default of its own. */
export const optional = <Value>(read: Reader<Value>): Reader<Value> =>
  unlessEmpty((given, name) => (given === false ? undefined : read(given, name)));

export function text(given: unknown, name: string): string {
  expect(typeof given === 'string' || typeof given === 'number', name, 'text', given);
  return String(given);
}

export const oneOf = <Value>(choices: readonly Value[]): Reader<Value> =>
  unlessEmpty((given, name) => readChoice(name, choices, given));

/** Vue passes 0 for a number that is undefined. */
export const readSuits: Reader<Suits> = (given, name) => (given === 0 ? undefined : oneOf(SUIT_COUNTS)(given, name));

export const readTimeZone = optional((given, name) => {
  const zone = text(given, name);
  // No name has a space, and people write "America/New York".
  const timeZone = zone.replace(/\s*\/\s*/g, '/').replace(/\s+/g, '_');
  expect(isTimeZone(timeZone), name, 'an IANA name, such as Europe/London', given);
  return timeZone;
});

export const readHttpUrl = optional((given, name) => {
  const url = text(given instanceof URL ? given.href : given, name);
  // Any base will do, as only the scheme is checked.
  const base = 'https://page.invalid';
  expect(URL.canParse(url, base) && /^https?:/.test(new URL(url, base).protocol), name, 'an http or https URL', given);
  return url;
});

/** An address that has been through an editor or `new URL()` may have its braces escaped. */
export const readDeck: Reader<string> = (given, name) => {
  const deck = readHttpUrl(given, name)?.replace(/(\{|%7B)\s*card\s*(\}|%7D)/gi, '{card}');
  expect(!deck || deck.includes('{card}'), name, 'an address with {card} in it, such as /cards/{card}.svg', given);
  return deck;
};

export const readStorageName = unlessEmpty((given, name) => {
  const storage = text(given, name);
  return /^(none|default)$/i.test(storage) ? storage.toLowerCase() : storage;
});
