import { RUN_LENGTH } from './cards.js';
import { keyMaker, Pile, shareCard } from './route-pile.js';
import { fixedCards, mayMove, usefulRanks } from './route-survey.js';
import type { Column, Move } from './types.js';

/** The moves, or 'none' if there are proven to be none, or 'unknown' if the search reached its limit. */
export type Found = Move[] | 'none' | 'unknown';

export interface SearchOptions {
  /** The most tables to look at. */
  limit: number;
  /** Which cards may move: only those that are out of place, also those of ranks that can help them, or all. */
  cards: 'misplaced' | 'useful' | 'all';
  /** A hasty search finds a route much sooner, but not always the shortest. */
  isHasty?: boolean;
}

/** A hasty search counts each move that is left as this many. */
const HASTE = 2;

interface Table {
  piles: Pile[];
  key: number;
  moves: number;
  last?: { table: Table; move: Move };
}

/**
 * Never more than the moves that are left. Each part must leave or arrive by a move of its own. One move can do both,
 * but only once between any two columns, since parts leave from the lowest up and arrive from the highest down.
 */
function fewestMovesLeft(piles: readonly Pile[]): number {
  let leaving = 0;
  let arriving = 0;
  let direct = 0;
  for (const pile of piles) {
    leaving += pile.surplus.count;
    arriving += pile.missing.count;
    if (!pile.missing.count) continue;
    for (const other of piles) if (other !== pile && shareCard(other.surplus, pile.missing)) direct++;
  }
  return Math.max(leaving, arriving, leaving + arriving - direct);
}

function firstPiles(start: readonly Column[], goal: readonly Column[]): Pile[] {
  const nextKey = keyMaker();
  // Columns that end up empty share their piles, so that tables which differ only in the choice of a space are one.
  const space = new Pile({ cards: [], down: 0 }, nextKey);
  return start.map(({ cards, down }, at) =>
    cards
      .slice(down)
      .reduce((pile, card) => pile.with(card), goal[at].cards.length ? new Pile(goal[at], nextKey) : space),
  );
}

const movesTo = ({ last }: Table): Move[] => (last ? [...movesTo(last.table), last.move] : []);

/** An A* search for the fewest moves between two tables. The goal is given as it is before a card turns or a run lifts. */
export function searchRoute(
  start: readonly Column[],
  goal: readonly Column[],
  { limit, cards, isHasty }: SearchOptions,
): Found {
  const first = firstPiles(start, goal);
  const settled = first.map((pile) => pile.settled);
  const heads = start.flatMap((column, at) => column.cards.at(settled[at]) ?? []);
  if (!mayMove(start, heads)) return 'none';
  const floors = cards === 'misplaced' ? settled : goal.map(fixedCards);
  const ranks = cards === 'useful' ? usefulRanks(start, goal, settled) : undefined;
  const fewestTo = new Map<number, number>();
  /** The tables still to be tried, by the least that a route through them can take. */
  const waiting: Table[][] = [[{ piles: first, key: 0, moves: 0 }]];
  let shortest = 0;
  let seen = 0;

  function tryMove(table: Table, move: Move, rest: Pile): void {
    const { from, to, count } = move;
    const grown = table.piles[to].withEndOf(table.piles[from], count);
    // A run that is finished in passing would leave the table for good.
    if (grown.suited >= RUN_LENGTH && !grown.isGoal) return;
    const key = table.key + rest.key + grown.key - table.piles[from].key - table.piles[to].key;
    const moves = table.moves + 1;
    if (!key || (fewestTo.get(key) ?? Infinity) <= moves) return;
    fewestTo.set(key, moves);
    const piles = table.piles.slice();
    piles[from] = rest;
    piles[to] = grown;
    const length = moves + (isHasty ? HASTE : 1) * fewestMovesLeft(piles);
    (waiting[length] ??= []).push({ piles, key, moves, last: { table, move } });
    shortest = Math.min(shortest, length);
    seen++;
  }

  function tryAllMoves(table: Table): void {
    const { piles } = table;
    for (let from = 0; from < piles.length; from++) {
      const { suited, size } = piles[from];
      const most = suited < RUN_LENGTH ? Math.min(suited, size - floors[from]) : 0;
      let head = piles[from];
      for (let count = 1; count <= most && head.under && head.card; count++) {
        const { rank } = head.card;
        head = head.under;
        if (ranks?.has(rank) === false) continue;
        for (let to = 0; to < piles.length; to++) {
          if (to !== from && piles[to].takes(rank)) tryMove(table, { from, to, count }, head);
        }
      }
    }
  }

  while (shortest < waiting.length) {
    const table = waiting[shortest]?.pop();
    if (!table) shortest++;
    else if (table.piles.every((pile) => pile.isGoal)) return movesTo(table);
    else if (seen >= limit) return 'unknown';
    else tryAllMoves(table);
  }
  return 'none';
}
