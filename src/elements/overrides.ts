import { isObject, quote } from '../engine/checks.js';
import { ENGLISH, type Strings } from '../view/strings.js';
import { warn } from './options.js';

const isText = (value: unknown): boolean => typeof value === 'string';
const isEntry = (value: unknown): boolean =>
  isText(value) || (isObject(value) && isText(value.other) && Object.values(value).every(isText));

/** The usable part of a value given to `strings`, with a warning for each part that is not. */
export function readOverrides(value: unknown): Partial<Strings> {
  if (!isObject(value)) {
    if ((value ?? '') !== '') warn(`strings: expected an object, not ${quote(value)}`);
    return {};
  }
  const usable = Object.entries(value).filter(([key, entry]) => {
    if (entry === undefined) return false;
    if (!Object.hasOwn(ENGLISH, key)) warn(`strings: there is no key ${quote(key)}`);
    else if (!isEntry(entry)) warn(`strings.${key}: expected text or { one, other }, not ${quote(entry)}`);
    else return true;
  });
  return Object.fromEntries(usable);
}
