import { isObject, quote } from '../../engine/checks.js';
import { warnOfBadValue } from '../page/warn.js';
import { ENGLISH, type Strings } from './strings.js';

const isText = (value: unknown): boolean => typeof value === 'string';
const isEntry = (value: unknown): boolean =>
  isText(value) || (isObject(value) && isText(value.other) && Object.values(value).every(isText));

function isUsable([key, entry]: [string, unknown], knowsAllKeys: boolean): boolean {
  if (entry === undefined) return false;
  if (knowsAllKeys && !Object.hasOwn(ENGLISH, key)) {
    warnOfBadValue(`strings: there is no key ${quote(key)}`);
    return false;
  }
  if (!isEntry(entry)) warnOfBadValue(`strings.${key}: expected text or { one, other }, not ${quote(entry)}`);
  return isEntry(entry);
}

/** The usable part of a value given to `strings`, with a warning for each part that is not. */
export function readOverrides(value: unknown, { knowsAllKeys }: { knowsAllKeys: boolean }): Partial<Strings> {
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).filter((entry) => isUsable(entry, knowsAllKeys)));
  if (value != null && value !== '') warnOfBadValue(`strings: expected an object, not ${quote(value)}`);
  return {};
}
