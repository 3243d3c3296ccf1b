import type { Origin } from '../../engine/types.js';
import type { Difficulty } from './difficulty.js';

/** What is known of a deal besides its cards. */
export interface DealLabels {
  /** The date whose daily deal it is. */
  day?: string;
  /** The date on which the player was first dealt that daily deal. */
  dealtOn?: string;
  /** The grade by which it was taken from the catalogue. */
  difficulty?: Difficulty;
  /** It is a daily deal, a page's own or a linked one, so going to it or leaving it gives up no game. */
  kept?: boolean;
  /** It is tried again from a review, so it is in no statistic and no list, and leaving it costs nothing. */
  practice?: boolean;
}

/** A deal to be played. Without a layout, a null seed means that its number has yet to be drawn. */
export interface Deal extends DealLabels {
  origin: Origin;
}

export const isSameDeal = (a: Origin, b: Origin): boolean =>
  a.variant === b.variant &&
  a.suits === b.suits &&
  a.seed === b.seed &&
  JSON.stringify(a.layout) === JSON.stringify(b.layout);
