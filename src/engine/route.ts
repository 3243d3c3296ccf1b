import { searchRoute, type Found } from './route-search.js';
import { readAction } from './rules.js';
import type { Column, Move, Position } from './types.js';

/** `bestRoute` gives up once its searches have looked at this many tables in all. */
export const ROUTE_LIMIT = 20_000;

/** How many cards at the end of the column are face up and in falling order, whatever their suits. */
export function fallingLength({ cards, down }: Column): number {
  let first = cards.length - 1;
  while (first > down && cards[first - 1].rank === cards[first].rank + 1) first--;
  return cards.length && cards.length - first;
}

/** The columns once the cards have moved as one, and `back` others have gone the other way; if all of them fit. */
export function columnsAfter(columns: readonly Column[], { from, to, count }: Move, back = 0): Column[] | undefined {
  const [source, target] = [columns[from], columns[to]];
  if (!source || !target || from === to || !count) return undefined;
  if (count > fallingLength(source) || back > fallingLength(target)) return undefined;
  const exchange = ({ cards, down }: Column, leaving: number, other: Column, coming: number): Column | undefined => {
    const kept = cards.slice(0, cards.length - leaving);
    const added = other.cards.slice(other.cards.length - coming);
    const fits = !coming || !kept.length || (kept.length > down && kept[kept.length - 1].rank === added[0].rank + 1);
    return fits ? { cards: [...kept, ...added], down } : undefined;
  };
  const [left, grown] = [exchange(source, count, target, back), exchange(target, back, source, count)];
  return left && grown && columns.with(from, left).with(to, grown);
}

/** Any route. One that moves no other card is by far the quicker to find. */
export function anyRoute(start: readonly Column[], goal: readonly Column[], limit: number): Found {
  const plain = searchRoute(start, goal, { limit, cards: 'misplaced', isHasty: true });
  return Array.isArray(plain) ? plain : searchRoute(start, goal, { limit, cards: 'useful', isHasty: true });
}

/**
 * The shortest route. On a table that is too rich for that, it is the shortest that moves only useful ranks, which may
 * miss an exchange of twins; or at last any that a hasty search finds.
 */
export function bestRoute(start: readonly Column[], goal: readonly Column[]): Found {
  let found = searchRoute(start, goal, { limit: 0.3 * ROUTE_LIMIT, cards: 'all' });
  if (found === 'unknown') found = searchRoute(start, goal, { limit: 0.5 * ROUTE_LIMIT, cards: 'useful' });
  return found === 'unknown' ? anyRoute(start, goal, 0.1 * ROUTE_LIMIT) : found;
}

/**
 * The fewest legal moves that leave the table as if these cards, in falling order of any suits, had moved as one; or
 * null. It uses no face-down card, not even one that it turns.
 */
export function route({ columns }: Position, wanted: Move): Move[] | null {
  const move = readAction(wanted);
  const goal = typeof move === 'object' && columnsAfter(columns, move);
  const found = goal && bestRoute(columns, goal);
  return Array.isArray(found) ? found : null;
}
