// Checks the text that a host brings: `strings`, and a language of its own.
import { expect, isObject, quote } from '../../engine/checks.js';
import { warn, warnOfBadValue } from '../page/warn.js';
import { addLocale } from './locale-registry.js';
import { ENGLISH, onceEnglishIsWhole, RETIRED, type Plural, type StringKey, type Strings } from './strings.js';
import { pageTag } from './translator.js';

type Entry = [key: string, text: string | Plural];

const isText = (value: unknown): boolean => typeof value === 'string';
const isEntry = (value: unknown): boolean =>
  isText(value) || (isObject(value) && isText(value.other) && Object.values(value).every(isText));

const isKnown = ([key]: [string, unknown]): boolean => Object.hasOwn(ENGLISH, key);

const placeholdersOf = (text: string | Plural): string[] =>
  (typeof text === 'string' ? [text] : Object.values(text)).flatMap((form) => form.match(/\{[^{}]*\}/g) ?? []);

/** Says what is wrong if the text has a placeholder that the English lacks or, in a translation, the other way round. */
function wrongPlaceholders([key, text]: Entry, { isTranslation }: { isTranslation: boolean }): string[] {
  const [given, english] = [text, ENGLISH[key as StringKey]].map((each) => [...new Set(placeholdersOf(each))]);
  const isRight = given.every((each) => english.includes(each)) && !(isTranslation && given.length < english.length);
  return isRight ? [] : [`${key} has ${given.join(' ') || 'none'} for ${english.join(' ') || 'none'}`];
}

/** The usable part of a value given to `strings`, with a warning for each part that is not. */
export function readOverrides(value: unknown, onceKeysAreKnown = onceEnglishIsWhole): Partial<Strings> {
  if (!isObject(value)) {
    if (value != null && value !== '') warnOfBadValue(`strings: expected an object, not ${quote(value)}`);
    return {};
  }
  const given = Object.entries(value).filter(([, text]) => text !== undefined);
  const usable: Record<string, unknown> = Object.fromEntries(given.filter(([, text]) => isEntry(text)));
  onceKeysAreKnown(() => {
    for (const entry of given) {
      const [key, text] = entry;
      if (RETIRED.has(key)) continue;
      if (!isKnown(entry)) {
        warnOfBadValue(`strings: there is no key ${quote(key)}`);
        Reflect.deleteProperty(usable, key);
      } else if (!isEntry(text)) {
        warnOfBadValue(`strings.${key}: expected text or { one, other }, not ${quote(text)}`);
      } else {
        for (const problem of wrongPlaceholders(entry as Entry, { isTranslation: false }))
          warn(`strings: wrong placeholder: ${problem}.`);
      }
    }
  });
  return usable;
}

/** Adds a host's own language, with one warning that lists all that is wrong with it. Throws on a bad argument. */
export function addOwnLocale(tag: unknown, strings: unknown): void {
  const isTag = typeof tag === 'string' && /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.test(tag.trim());
  expect(isTag, 'addLocale', 'a language tag, such as nl or pt-PT', tag);
  expect(isObject(strings), 'addLocale', 'an object of strings, as in en.json', strings);
  // A translator's tool leaves an empty string for what is not translated yet.
  const usable = Object.entries(strings).filter((entry): entry is Entry => entry[1] !== '' && isEntry(entry[1]));
  const locale = Object.fromEntries(usable);
  addLocale(pageTag(tag as string), locale, { replaces: true });
  onceEnglishIsWhole(() => {
    const lists = {
      'Missing, and so in English': Object.keys(ENGLISH).filter((key) => !(key in locale)),
      'Wrong placeholders': usable
        .filter(isKnown)
        .flatMap((entry) => wrongPlaceholders(entry, { isTranslation: true })),
      'No such keys': Object.entries(strings).flatMap((entry) =>
        isKnown(entry) || RETIRED.has(entry[0]) ? [] : entry[0],
      ),
    };
    const lines = Object.entries(lists).flatMap(([title, list]) =>
      list.length ? `\n${title}: ${list.join(', ')}.` : [],
    );
    if (lines.length) warn(`addLocale(${quote(tag)}):${lines.join('')}`);
  });
}
