// Warns a page's author of faults in the text that they bring.
import { quote } from '../../engine/checks.js';
import { warn, warnOfBadValue } from '../page/warn.js';
import { PUZZLE_KEYS } from './puzzle-keys.js';
import { ENGLISH, type Plural, type StringKey } from './strings.js';

type Entry = [key: string, text: string | Plural];
type Usable = Record<string, string | Plural>;

const isKnown = ([key]: [string, unknown]): boolean => Object.hasOwn(ENGLISH, key);

const placeholdersOf = (text: string | Plural): string[] =>
  (typeof text === 'string' ? [text] : Object.values(text)).flatMap((form) => form.match(/\{[^{}]*\}/g) ?? []);

/** Says what is wrong if the text has a placeholder that the English lacks or, in a translation, the other way round. */
function wrongPlaceholders([key, text]: Entry, { isTranslation }: { isTranslation: boolean }): string[] {
  const [given, english] = [text, ENGLISH[key as StringKey]].map((each) => [...new Set(placeholdersOf(each))]);
  const isRight = given.every((each) => english.includes(each)) && !(isTranslation && given.length < english.length);
  return isRight ? [] : [`${key} has ${given.join(' ') || 'none'} for ${english.join(' ') || 'none'}`];
}

/** This also takes the unknown keys out of `usable`. */
export function checkStrings(given: Record<string, unknown>, usable: Usable, tag?: string): void {
  for (const [key, text] of Object.entries(given)) {
    if (text === undefined) continue;
    if (!isKnown([key, text])) {
      warnOfBadValue(`strings: there is no key ${quote(key)}`, tag);
      Reflect.deleteProperty(usable, key);
    } else if (!(key in usable)) {
      warnOfBadValue(`strings.${key}: expected text or { one, other }, not ${quote(text)}`, tag);
    } else {
      const [problem] = wrongPlaceholders([key, usable[key]], { isTranslation: false });
      if (problem) warn(`strings: wrong placeholder: ${problem}.`, tag);
    }
  }
}

export function checkLocale(tag: string, given: Record<string, unknown>, usable: Usable): void {
  const known = Object.entries(usable).filter(isKnown);
  const keys = new Set<string>([...Object.keys(ENGLISH), ...PUZZLE_KEYS]);
  const unneeded: readonly string[] = globalThis.document?.querySelector('spider-puzzle') ? [] : PUZZLE_KEYS;
  const lists = {
    'Missing, and so in English': [...keys].filter((key) => !(key in usable) && !unneeded.includes(key)),
    'Wrong placeholders': known.flatMap((entry) => wrongPlaceholders(entry, { isTranslation: true })),
    'No such keys': Object.keys(given).filter((key) => !keys.has(key)),
  };
  const lines = Object.entries(lists).flatMap(([title, list]) =>
    list.length ? `\n${title}: ${list.join(', ')}.` : [],
  );
  if (lines.length) warn(`addLocale(${quote(tag)}):${lines.join('')}`);
}
