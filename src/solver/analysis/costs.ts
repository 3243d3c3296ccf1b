import { continuesSequence } from '../../engine/cards.js';
import type { Card } from '../../engine/types.js';
import type { Point } from './analysis-types.js';
import {
  baseOf,
  canStillMove,
  coverOf,
  freeCards,
  joinsOf,
  mixedOf,
  movable,
  pairsOf,
  sequencesIn,
  spacesOf,
  type Comparison,
  type Piles,
  type Step,
} from './piles.js';

const ACE = 1;

/** Whether the player's moves left a card on this one that was not there before. */
function isCoveredByPlayer({ start, played }: Comparison, base: Card): boolean {
  const cover = coverOf(played, base);
  return !!cover && cover !== coverOf(start, base);
}

const hasPlaceFor = (table: Piles, { rank }: Card): boolean =>
  spacesOf(table) > 0 || freeCards(table).some((free) => free.rank === rank + 1);

/** Names the space that a move filled, if its card is still there in the end. */
function filledSpace({ played }: Comparison, { card, base, before, after }: Step): Point | undefined {
  const isStillThere = played.piles.some(({ down, up }) => !down && up[0] === card);
  if (base || !isStillThere || spacesOf(after) >= spacesOf(before)) return undefined;
  return { kind: spacesOf(before) === 1 && !spacesOf(played) ? 'last-space' : 'spent-space', card };
}

/** Says what a move on the way to a dead end took away from the better moves. */
export function fatalCost(tables: Comparison, fatal: Step, betterSteps: Step[]): Point | undefined {
  const { card, base } = fatal;
  if (!base) return filledSpace(tables, fatal);
  const needing = betterSteps.find((step) => step.base === base);
  if (!needing || needing.card === card || !isCoveredByPlayer(tables, base)) return undefined;
  return baseOf(tables.played, needing.card) === base ? undefined : { kind: 'covered', card: needing.card, base };
}

/** This tells little, so it serves only for a lost game that nothing plainer explains. */
export function leftCovered({ played, better }: Comparison): Point | undefined {
  const pair = pairsOf(played).find(({ base }) => freeCards(better).includes(base));
  return pair && { kind: 'left-covered', ...pair };
}

export function spentSpace(tables: Comparison, steps: Step[]): Point | undefined {
  if (spacesOf(tables.better) <= spacesOf(tables.played)) return undefined;
  return steps.map((step) => filledSpace(tables, step)).findLast(Boolean);
}

/** After the better moves, one more clears a pile. The player covered the card that this move needs. */
export function coveredNeed(tables: Comparison): Point | undefined {
  const { played, better, hasDeal } = tables;
  if (hasDeal) return undefined;
  for (const [column, pile] of better.piles.entries()) {
    const [card] = pile.up;
    if (sequencesIn(pile) !== 1 || played.piles[column].up[0] !== card || hasPlaceFor(played, card)) continue;
    const base = freeCards(better).find((free) => free.rank === card.rank + 1 && isCoveredByPlayer(tables, free));
    if (base) return { kind: pile.down ? 'covered-card' : 'covered-space', card, base };
  }
  return undefined;
}

/** The cards that the player's moves left on another suit. */
const mixedByPlayer = ({ start, played }: Comparison): { card: Card; base: Card }[] =>
  pairsOf(played).filter(({ card, base }) => card.suit !== base.suit && baseOf(start, card) !== base);

export function wrongSuit(tables: Comparison): Point | undefined {
  if (joinsOf(tables.better) <= joinsOf(tables.played)) return undefined;
  for (const { card, base } of mixedByPlayer(tables)) {
    const own = baseOf(tables.better, card);
    if (own && continuesSequence(own, card) && !canStillMove(tables, card, own))
      return { kind: 'wrong-suit', card, base, own };
  }
  return undefined;
}

/** The next card to turn has fewer ranks to go on, and one of them is gone because the player covered it. */
export function lastOfRank(tables: Comparison): Point | undefined {
  const { played, better, hasDeal } = tables;
  const ranksOf = (table: Piles): Set<number> =>
    new Set(freeCards(table).flatMap(({ rank }) => (rank === ACE ? [] : [rank])));
  const [left, kept] = [ranksOf(played), ranksOf(better)];
  if (hasDeal || spacesOf(played) || kept.size <= left.size) return undefined;
  const base = freeCards(better).find(
    (free) => kept.has(free.rank) && !left.has(free.rank) && isCoveredByPlayer(tables, free),
  );
  return base && { kind: 'last-rank', base };
}

/** The player mixed suits more than the better moves do, and on a card that those leave free to move. */
export function blocked(tables: Comparison): Point | undefined {
  if (mixedOf(tables.played) <= mixedOf(tables.better)) return undefined;
  const stillMovable = tables.better.piles.flatMap(movable);
  const pair = mixedByPlayer(tables).find(({ base }) => stillMovable.includes(base));
  return pair && { kind: 'blocked', ...pair };
}
