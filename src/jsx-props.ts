import type { OptionName } from './elements/options.js';
import type { SpiderSolitaire, Suits } from './index.js';

/** What a template may set. `null` and `undefined` give the default. */
export type SpiderProps = {
  [Name in Exclude<OptionName, 'suits'> | 'strings']?: SpiderSolitaire[Name] | null | undefined;
} & { suits?: Suits | `${Suits}` | null | undefined };
