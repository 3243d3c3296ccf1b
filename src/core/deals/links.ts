import { DEAL_NUMBERS } from '../../engine/seed.js';
import type { Origin } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS } from '../../engine/variants.js';

export const PARAMETER = 'spider-deal';
export const PUZZLE_PARAMETER = 'spider-puzzle';

/** Each is a key of the strings, which names the cause. */
export type LinkFault = 'linkShape' | 'linkVariant' | 'linkSuits' | 'linkNumber';

/** What the address says for one of our parameters, in its query or after its `#`, or undefined if it lacks it. */
export function linkTextOf(address: string, parameter = PARAMETER): string | undefined {
  const { hash, searchParams } = new URL(address);
  return new URLSearchParams(hash.replace(/[#?]/g, '&')).get(parameter) ?? searchParams.get(parameter) ?? undefined;
}

/** A chat program may take the punctuation after a link for a part of it, and an e-mail may change its case. */
export function parseLink(text: string): Origin | LinkFault {
  const parts = /^([^.]+)\.([^.]+)\.([^.]+?)[\s.,;:!?)\]>'"/]{0,8}$/.exec(text.slice(0, 200).trim().toLowerCase());
  if (!parts) return 'linkShape';
  const variant = VARIANTS.find((known) => known === parts[1]);
  const suits = SUIT_COUNTS.find((known) => String(known) === parts[2]);
  const seed = Number(parts[3]);
  if (!variant) return 'linkVariant';
  if (!suits) return 'linkSuits';
  return /^\d+$/.test(parts[3]) && seed < DEAL_NUMBERS ? { variant, suits, seed } : 'linkNumber';
}

/** A deal as a link spells it, which the deal box reads too. A custom layout has none. */
export const makeDealCode = ({ variant, suits, seed }: Origin): string | undefined =>
  seed === null ? undefined : `${variant}.${suits}.${seed}`;
