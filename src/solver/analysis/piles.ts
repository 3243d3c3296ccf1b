import { continuesSequence, RUN_LENGTH } from '../../engine/cards.js';
import type { Card } from '../../engine/types.js';
import type { PlayedLine } from './lines.js';

/** A column as its player knew it. A card that a move would turn stays face down, and nothing can go on it. */
export interface Pile {
  down: number;
  up: readonly Card[];
}

export interface Piles {
  piles: readonly Pile[];
  /** The runs that have been finished since the choice began. */
  runs: readonly (readonly Card[])[];
}

/** How many of a line's actions are moves. Only its last can be a deal. */
export const movesOf = ({ actions }: PlayedLine): number => actions.length - Number(actions.at(-1) === 'deal');

/** The table after some of a line's moves, or after all of them. */
export function pilesAfter(line: PlayedLine, moves = movesOf(line)): Piles {
  const [start, end] = [line.positions[0], line.positions[moves]];
  return {
    piles: start.columns.map(({ down }, column) => ({ down, up: end.columns[column].cards.slice(down) })),
    runs: end.runs.slice(start.runs.length),
  };
}

export const isSpace = ({ down, up }: Pile): boolean => !down && !up.length;

export const isTurned = ({ down, up }: Pile): boolean => down > 0 && !up.length;

export const spacesOf = ({ piles }: Piles): number => piles.filter(isSpace).length;

/** The cards that another could be put on. */
export const freeCards = ({ piles }: Piles): Card[] => piles.flatMap(({ up }) => up.slice(-1));

/** Each face-up card that lies on another, with that other. */
export const pairsOf = ({ piles }: Piles): { card: Card; base: Card }[] =>
  piles.flatMap(({ up }) => up.slice(1).map((card, index) => ({ card, base: up[index] })));

export const baseOf = (table: Piles, card: Card): Card | undefined =>
  pairsOf(table).find((pair) => pair.card === card)?.base;

export const coverOf = (table: Piles, base: Card): Card | undefined =>
  pairsOf(table).find((pair) => pair.base === base)?.card;

/** How many cards lie on the next card of their suit, those of the finished runs included. */
export const joinsOf = (table: Piles): number =>
  pairsOf(table).filter(({ card, base }) => continuesSequence(base, card)).length +
  table.runs.length * (RUN_LENGTH - 1);

/** How many cards lie on the next rank of another suit. */
export const mixedOf = (table: Piles): number =>
  pairsOf(table).filter(({ card, base }) => card.suit !== base.suit && card.rank === base.rank - 1).length;

/** The cards at the end of a pile that can be picked up together. */
export function movable({ up }: Pile): readonly Card[] {
  return up.slice(up.findLastIndex((card, index) => !index || !continuesSequence(up[index - 1], card)));
}

/** How many moves it takes at least to clear a pile of its face-up cards. */
export const sequencesIn = ({ up }: Pile): number =>
  up.filter((card, index) => !index || !continuesSequence(up[index - 1], card)).length;

/** The table before a choice, and as the player's moves and the better ones leave it. */
export interface Comparison {
  start: Piles;
  played: Piles;
  better: Piles;
  /** Whether the player could go on from `played`, which a deal or a dead end rules out. */
  canGoOn: boolean;
  /** Whether either side ends with a deal, which covers every free card. */
  hasDeal: boolean;
}

/** A move that is only put off has not been missed. */
export const canStillMove = ({ played, canGoOn }: Comparison, card: Card, base: Card): boolean =>
  canGoOn && freeCards(played).includes(base) && played.piles.flatMap(movable).includes(card);

/** One move of a line, by its cards. `base` is missing for a move into a space. */
export interface Step {
  card: Card;
  base?: Card;
  before: Piles;
  after: Piles;
}

export const stepsOf = (line: PlayedLine): Step[] =>
  line.actions.flatMap((action, index) => {
    if (action === 'deal') return [];
    const [before, after] = [pilesAfter(line, index), pilesAfter(line, index + 1)];
    const { up } = before.piles[action.from];
    return { card: up[up.length - action.count], base: before.piles[action.to].up.at(-1), before, after };
  });
