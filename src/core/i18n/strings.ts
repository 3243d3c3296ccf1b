import { coach } from './texts/en/coach.js';
import { deals } from './texts/en/deals.js';
import { guide } from './texts/en/guide.js';
import { results } from './texts/en/results.js';
import { storage } from './texts/en/storage.js';
import { table } from './texts/en/table.js';

/** Text that depends on the number `{n}`, by CLDR plural category. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Everything shown or spoken, by topic. `{name}` marks a value, and a line break parts the items of a list. */
export const ENGLISH = { ...table, ...deals, ...storage, ...results, ...coach, ...guide };

export type StringKey = keyof typeof ENGLISH;
export type Strings = Record<StringKey, string | Plural>;

interface Topics {
  table: typeof table;
  deals: typeof deals;
  storage: typeof storage;
  results: typeof results;
  coach: typeof coach;
  guide: typeof guide;
}

/** One topic's text in another language. */
export type Topic<Name extends keyof Topics> = Record<keyof Topics[Name], string | Plural>;
