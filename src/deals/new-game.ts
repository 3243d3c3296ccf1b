import { demand, expect, isObject, readChoice } from '../engine/checks.js';
import { parseLayout, toLayout } from '../engine/layout.js';
import type { Layout, Origin, Suits, Variant } from '../engine/types.js';
import { SUIT_COUNTS, VARIANTS, type Rules } from '../engine/variants.js';
import { readSeed } from './seeds.js';

export interface NewGameOptions {
  suits?: Suits;
  /** A number, any text, or `daily`. */
  seed?: number | string;
  variant?: Variant;
  winnable?: boolean;
  /** A custom layout is given with no other option. */
  layout?: Layout;
}

const OPTION_NAMES = ['suits', 'seed', 'variant', 'winnable', 'layout'];

/** The game that the options ask for, with a null seed where any deal will do. Throws on a bad option. */
export function readNewGame(options: unknown, defaults: Rules): Origin {
  expect(isObject(options), 'newGame', 'an object of options', options);
  const given = Object.keys(options).filter((name) => options[name] != null);
  for (const name of given) {
    expect(OPTION_NAMES.includes(name), 'newGame', `options among ${OPTION_NAMES.join(', ')}`, name);
  }
  expect(typeof (options.winnable ?? false) === 'boolean', 'winnable', 'true or false', options.winnable);
  if (given.includes('layout')) {
    demand(given.length === 1, `layout: stands alone, but the options are ${given.join(', ')}`);
    return { variant: null, suits: null, seed: null, layout: toLayout(parseLayout(options.layout as Layout)) };
  }
  return {
    variant: readChoice('variant', VARIANTS, options.variant ?? defaults.variant),
    suits: readChoice('suits', SUIT_COUNTS, options.suits ?? defaults.suits),
    seed: readSeed(options.seed),
  };
}
