import { demand, expect, isObject, readChoice } from '../../engine/checks.js';
import { parseLayout, toLayout } from '../../engine/layout.js';
import type { Layout, Suits, Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../../engine/variants.js';
import { DIFFICULTIES, type Difficulty } from './difficulty.js';
import type { Deal } from './deal.js';
import type { Grading, PageDeals } from './page-deals.js';

export interface NewGameOptions {
  suits?: Suits;
  /** A number, any text, a date as `YYYY-MM-DD`, or `daily`. */
  seed?: number | string;
  variant?: Variant;
  difficulty?: Difficulty;
  winnable?: boolean;
  /** A custom layout is given with no other option. */
  layout?: Layout;
}

/** What a new game is played with unless it says otherwise. */
export interface DealDefaults extends Rules {
  /** This is for a random deal. A daily deal has the page's, so that all its readers get the same cards. */
  difficulty: Grading;
}

const OPTION_NAMES = ['suits', 'seed', 'variant', 'winnable', 'layout', 'difficulty'];

/** The deal that the options ask for. Throws on a bad option. */
export function readNewGame(options: unknown, defaults: DealDefaults, pageDeals: PageDeals): Deal {
  expect(isObject(options), 'newGame', 'an object of options', options);
  const given = Object.keys(options).filter((name) => options[name] != null);
  for (const name of given) {
    expect(OPTION_NAMES.includes(name), 'newGame', `options among ${OPTION_NAMES.join(', ')}`, name);
  }
  expect(typeof (options.winnable ?? false) === 'boolean', 'winnable', 'true or false', options.winnable);
  if (given.includes('layout')) {
    demand(given.length === 1, `layout: stands alone, but the options are ${given.join(', ')}`);
    const layout = toLayout(parseLayout(options.layout as Layout));
    return { origin: { variant: null, suits: null, seed: null, layout } };
  }
  const rules = {
    variant: readChoice('variant', VARIANTS, options.variant ?? defaults.variant),
    suits: readChoice('suits', SUIT_COUNTS, options.suits ?? defaults.suits),
  };
  const difficulty = given.includes('difficulty')
    ? readChoice('difficulty', DIFFICULTIES, options.difficulty)
    : undefined;
  return (
    pageDeals.ofSeed(rules, options.seed, difficulty) ?? pageDeals.random(rules, difficulty ?? defaults.difficulty)
  );
}
