import type { Variant } from '../../src/engine/types.js';
import type { Days } from '../../src/standings-element/periods.js';
import type { AdminEntry, Flag } from '../types.js';

export const VARIANT_NAMES: Record<Variant, string> = {
  spider: 'Spider',
  traditional: 'Traditional',
  spiderette: 'Spiderette',
  'will-o-the-wisp': 'Will o’ the Wisp',
};

export const FLAGS: Record<Flag, { label: string; meaning: string }> = {
  'too-fast': { label: 'Too fast', meaning: 'It took under a quarter of a second a move, so it got no speed bonus.' },
  'same-moves': { label: 'Same moves', meaning: 'Another player sent the very same moves earlier.' },
  name: { label: 'Rude name?', meaning: 'The name looks obscene, so the public sees a neutral one until you set one.' },
};

export const figure = (value: number): string => value.toLocaleString('en');

export const count = (value: number, noun: string): string => `${figure(value)} ${noun}${value === 1 ? '' : 's'}`;

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export const datesOf = ({ from, to }: Days): string => DATES.formatRange(new Date(from), new Date(to));

export const dealOf = ({ variant, suits, seed, day }: AdminEntry): string =>
  [day ? DATES.format(new Date(day)) : `Deal ${seed}`, VARIANT_NAMES[variant], count(suits, 'suit')].join(' · ');
