// Spider's moves on columns that are text, since text is quick to copy and to look up. This file is frozen: the daily
// puzzles are replayed with it, and their solutions are places in its list of moves.
import { RANKS, RUN_LENGTH } from './cards.js';
import type { Card, Layout, Move, Position } from './types.js';

/** The columns, with a character for each card: its rank, plus a step for each suit, plus `FACE_DOWN`. */
export type Piles = readonly string[];

const SUITS = 'SHDC';
const SUIT_STEP = 16;
const FACE_DOWN = 64;

export const rankOf = (card: number): number => card % SUIT_STEP;
export const isFaceDown = (card: number): boolean => card >= FACE_DOWN;
export const lastCard = (pile: string): number => pile.charCodeAt(pile.length - 1);
export const endsFaceDown = (pile: string): boolean => pile !== '' && isFaceDown(lastCard(pile));

export const toPile = (cards: readonly Card[], down = 0): string =>
  String.fromCharCode(
    ...cards.map(({ rank, suit }, place) => rank + SUIT_STEP * SUITS.indexOf(suit) + (place < down ? FACE_DOWN : 0)),
  );

export const toPiles = ({ columns }: Position): Piles => columns.map(({ cards, down }) => toPile(cards, down));

export const cardsOf = (pile: string): number[] => Array.from(pile, (card) => card.charCodeAt(0));

const cardName = (card: number): string => RANKS[rankOf(card) - 1] + SUITS[Math.floor((card % FACE_DOWN) / SUIT_STEP)];

function pileText(pile: string): string {
  const cards = cardsOf(pile);
  const down = cards.filter(isFaceDown).length;
  const names = cards.map(cardName);
  return pile && [...names.slice(0, down), '|', ...names.slice(down)].join(' ');
}

export const layoutOf = (piles: Piles, stock: string): Layout => ({
  columns: piles.map(pileText),
  stock: cardsOf(stock).map(cardName).join(' '),
});

/** How many cards can be picked up together. */
export function movableCount(pile: string): number {
  if (!pile || endsFaceDown(pile)) return 0;
  let first = pile.length - 1;
  while (first > 0 && pile.charCodeAt(first - 1) === pile.charCodeAt(first) + 1) first--;
  return pile.length - first;
}

/** The moves that differ in effect: only the first empty column is offered, and never for a whole column. */
export function listMoves(piles: Piles): Move[] {
  const moves: Move[] = [];
  const space = piles.indexOf('');
  const ranks = piles.map((pile) => (!pile || endsFaceDown(pile) ? 0 : rankOf(lastCard(pile))));
  piles.forEach((pile, from) => {
    const movable = movableCount(pile);
    for (let to = 0; to < piles.length; to++) {
      const count = ranks[to] - ranks[from];
      if (count >= 1 && count <= movable) moves.push({ from, to, count });
    }
    if (space < 0) return;
    for (let count = 1; count <= movable && count < pile.length; count++) moves.push({ from, to: space, count });
  });
  return moves;
}

export const liftRuns = (pile: string): string =>
  movableCount(pile) === RUN_LENGTH ? liftRuns(pile.slice(0, -RUN_LENGTH)) : pile;

/** The columns after a move. A card that it uncovers stays face down. */
export function afterMove(piles: Piles, { from, to, count }: Move): Piles {
  const next = [...piles];
  next[to] = liftRuns(piles[to] + piles[from].slice(-count));
  next[from] = liftRuns(piles[from].slice(0, -count));
  return next;
}

export const turnCards = (piles: Piles): Piles =>
  piles.map((pile) =>
    endsFaceDown(pile) ? pile.slice(0, -1) + String.fromCharCode(lastCard(pile) - FACE_DOWN) : pile,
  );
