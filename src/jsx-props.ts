import type { AttributeName } from './core/element/attributes.js';
import type { SpiderSolitaire, Suits } from './index.js';

/** What a template may set. `null` and `undefined` give the default. */
export type SpiderProps = {
  [Name in Exclude<AttributeName, 'suits'> | 'strings']?: SpiderSolitaire[Name] | null | undefined;
} & { suits?: Suits | `${Suits}` | null | undefined };
