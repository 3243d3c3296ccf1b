import { sequenceLength } from '../src/engine/cards.js';
import { legalActions, type Action, type GameRecord, type Move, type Position } from '../src/engine/index.js';
import type { Origin } from '../src/engine/types.js';
import { extend } from './follow-hints.js';

export const recordOf = (origin: Origin, actions: Action[]): GameRecord => ({
  v: 1,
  id: 'bench',
  ...origin,
  actions,
  seconds: 0,
  undos: 0,
  hints: 0,
  assisted: false,
});

/** Rates a move by what it does at once. One that gains nothing gets 0, so the player never goes round in a circle. */
function appealOf({ columns }: Position, { from, to, count }: Move): number {
  const { cards, down } = columns[from];
  if (count < sequenceLength(columns[from])) return 0;
  const left = cards.length - count;
  const [head, oldBase, base] = [cards[left], cards[left - 1], columns[to].cards.at(-1)];
  const isSameSuit = base?.suit === head.suit;
  const liesInOrder = left > down && oldBase.rank === head.rank + 1;
  if ((liesInOrder && !isSameSuit) || (!base && !left)) return 0;
  return (base ? 20 + head.rank : 1) + (isSameSuit ? 30 : 0) + (left === down ? 15 : 0);
}

/** Looks one move ahead. With no move that appeals, it fills any space and deals. */
function chooseAction(position: Position): Action | undefined {
  const actions = legalActions(position);
  const moves = actions.filter((action) => action !== 'deal');
  const [best] = moves.toSorted((one, other) => appealOf(position, other) - appealOf(position, one));
  if (best && appealOf(position, best)) return best;
  if (!position.stock.length) return undefined;
  const height = (column: number): number => position.columns[column].cards.length;
  return actions.includes('deal') ? 'deal' : moves.find(({ from, to, count }) => !height(to) && count < height(from));
}

export function playCasually(start: Position): Action[] {
  const history = [start];
  const actions: Action[] = [];
  for (let action = chooseAction(start); action; action = chooseAction(history[actions.length])) {
    actions.push(action);
    extend(history, action);
  }
  return actions;
}
