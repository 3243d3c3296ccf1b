import type { Phrase } from '../../core/i18n/translator.js';
import { bestColumn, destinationsOf, type Destinations } from '../../core/table/input/destinations.js';
import { cardCode } from '../../engine/cards.js';
import { anyRoute, columnsAfter, fallingLength } from '../../engine/route.js';
import type { Column, Move, Position } from '../../engine/types.js';

/** A pick-up looks at no more than this many tables in one search. A drop looks further. */
export const PICK_UP_LIMIT = 400;

/** A refusal counts no more missing spaces than this. */
const MOST_SPACES = 6;

const SPACE: Column = { cards: [], down: 0 };

/** What a drop asks for. */
export interface Drop {
  goal: Column[];
  isSwap: boolean;
}

/** A column's cards as text, in which twins are the same. */
export const columnCode = ({ cards }: Column): string => cards.map(cardCode).join('');

/** How many cards of the target would have to leave it, up to the rank of the first that is dropped. */
function countInTheWay(columns: readonly Column[], { from, to, count }: Move): number {
  const [first, last] = [columns[from]?.cards.at(-count), columns[to]?.cards.at(-1)];
  return first && last ? Math.max(0, first.rank - last.rank + 1) : 0;
}

/** Cards that are dropped on a sequence which has their top rank in it change places with that part of it. */
export function dropOf({ columns }: Position, move: Move): Drop | undefined {
  const [source, target] = [columns[move.from], columns[move.to]];
  const back = countInTheWay(columns, move);
  const goal = columnsAfter(columns, move, back);
  if (!goal) return undefined;
  // Two whole columns, or two sequences of the same cards, gain nothing by it.
  const isIdle = back > 0 && [source, target].some((old) => columnCode(old) === columnCode(goal[move.from]));
  return isIdle ? undefined : { goal, isSwap: back > 0 };
}

/** Why a drop that `dropOf` refuses is no swap, if it looks like one. */
export function whyNoSwap({ columns }: Position, move: Move): Phrase | undefined {
  const [source, target] = [columns[move.from], columns[move.to]];
  const back = countInTheWay(columns, move);
  if (!back || back > fallingLength(target)) return undefined;
  if (columnsAfter(columns, move, back)) return ['idleSwap'];
  const liesOnHidden = ({ cards, down }: Column, count: number): boolean => down > 0 && cards.length - count === down;
  return [liesOnHidden(source, move.count) || liesOnHidden(target, back) ? 'swapOntoHidden' : 'swapMisfit'];
}

/** Where the last `count` cards of a column can go, by a move, a route or a swap. */
export function routeDestinations(position: Position, from: number, count: number): Destinations {
  const { columns } = position;
  const plain = destinationsOf(position, from, count);
  if (count > fallingLength(columns[from]))
    return plain.refusal === 'not-a-sequence' ? { ...plain, refusal: 'notFalling' } : plain;
  const drops = columns.map((_, to) => dropOf(position, { from, to, count }));
  const hasRoute = (drop?: Drop): boolean => !!drop && Array.isArray(anyRoute(columns, drop.goal, PICK_UP_LIMIT));
  const isSpace = (to: number): boolean => !columns[to].cards.length;
  // One space is as good as another.
  const reachesSpace = !plain.refusal || hasRoute(drops.find((_, to) => isSpace(to)));
  const isOpen = (to: number): boolean =>
    isSpace(to) ? reachesSpace : plain.columns.includes(to) || hasRoute(drops[to]);

  const fitting = drops.flatMap((drop, to) => (drop ? to : []));
  const open = fitting.filter(isOpen);

  // A tap spends no route on taking a whole column to a space.
  const isWaste = (to: number): boolean => !!plain.refusal && isSpace(to) && count === columns[from].cards.length;
  const isHome = (to: number): boolean => !drops[to]?.isSwap && !isWaste(to);
  const swaps = open.filter((to) => drops[to]?.isSwap);
  // A tap that can go nowhere still tries a home, so that the player hears what is lacking.
  const choices = [open.filter(isHome), swaps, fitting.filter(isHome)].find(({ length }) => length) ?? [];
  return { columns: open, best: bestColumn(position, columns[from].cards.at(-count), choices) };
}

/** How many more spaces would make a route. They are said to be needed only if fewer are proven to be too few. */
export function whatIsLacking({ columns }: Position, { goal }: Drop, isProven: boolean): Phrase {
  const spaces: Column[] = [];
  while (spaces.length < MOST_SPACES) {
    const n = spaces.push(SPACE);
    const found = anyRoute([...columns, ...spaces], [...goal, ...spaces], PICK_UP_LIMIT);
    if (Array.isArray(found)) return [isProven ? (n > 1 ? 'needsSpaces' : 'needsSpace') : 'spacesWouldDo', { n }];
    isProven = found === 'none';
  }
  return ['noRoute'];
}
