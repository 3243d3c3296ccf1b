// Reads the text that a host brings: `strings`, and a language of its own.
import { expect, isObject, quote } from '../../engine/checks.js';
import { warnOfBadValue } from '../page/warn.js';
import { addLocale } from './locale-registry.js';
import { withAllEnglish, type Plural, type Strings } from './strings.js';
import { checkStrings } from './text-checks.js';
import { pageTag } from './translator.js';

const isText = (value: unknown): boolean => typeof value === 'string';

const isUsable = (entry: [string, unknown]): entry is [string, string | Plural] => {
  const [, text] = entry;
  return isText(text) || (isObject(text) && isText(text.other) && Object.values(text).every(isText));
};

/** The usable part of a value given to `strings`, with a warning for each part that is not. */
export function readOverrides(given: unknown, runCheck = withAllEnglish, tag?: string): Partial<Strings> {
  if (!isObject(given)) {
    if (given != null && given !== '') warnOfBadValue(`strings: expected an object, not ${quote(given)}`, tag);
    return {};
  }
  const usable = Object.fromEntries(Object.entries(given).filter(isUsable));
  runCheck(() => checkStrings(given, usable, tag));
  return usable;
}

/** Adds the usable part of a host's own language, and gives it. Throws on a bad argument. */
export function addOwnLocale(tag: string, given: unknown): Record<string, string | Plural> {
  const isTag = typeof tag === 'string' && /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.test(tag.trim());
  expect(isTag, 'addLocale', 'a language tag, such as nl or pt-PT', tag);
  expect(isObject(given), 'addLocale', 'an object of strings, as in en.json', given);
  // A translator's tool leaves an empty string for what is not translated yet.
  const usable = Object.fromEntries(
    Object.entries(given)
      .filter(isUsable)
      .filter(([, text]) => text),
  );
  addLocale(pageTag(tag), usable, { replaces: true });
  return usable;
}
