import { commonText, type text } from './text.js';

/** Text that depends on the number `{n}`, by CLDR plural category. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The keys of each part's text. A feature's `text.ts` adds its own row. */
export interface Texts {
  core: keyof typeof text | keyof typeof commonText;
}

export type StringKey = Texts[keyof Texts];
export type Strings = Record<StringKey, string | Plural>;

/** The English of each element that is defined, and of each feature that has started. */
export const ENGLISH = { ...commonText } as Strings;

export const addEnglish = (more?: Partial<Strings>): void => void Object.assign(ENGLISH, more);

/** What waits until every feature has brought its English. Until then a mistyped key can't be told from a real one. */
let waiting: (() => void)[] | undefined = [];

export const withAllEnglish = (check: () => void): void => void (waiting?.push(check) ?? check());

export function noteAllEnglish(): void {
  const checks = waiting ?? [];
  waiting = undefined;
  for (const check of checks) check();
}
