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

function bestMove(position: Position): Move | undefined {
  const moves = legalActions(position).filter((action) => action !== 'deal');
  const [best] = moves.sort((one, other) => appealOf(position, other) - appealOf(position, one));
  return best && appealOf(position, best) ? best : undefined;
}

/** Gives the deal, or a move that fills a space for it. */
function stepToDeal(position: Position): Action | undefined {
  const height = (column: number): number => position.columns[column].cards.length;
  return legalActions(position).findLast(
    (action) => action === 'deal' || (!height(action.to) && action.count < height(action.from)),
  );
}

/** Looks one move ahead, and deals when no move appeals. */
export function playCasually(start: Position): Action[] {
  const history = [start];
  const actions: Action[] = [];
  let isDealing = false;
  for (;;) {
    const position = history[actions.length];
    const move: Move | undefined = isDealing ? undefined : bestMove(position);
    const action: Action | undefined = move ?? (position.stock.length ? stepToDeal(position) : undefined);
    if (!action) return actions;
    isDealing = !move && action !== 'deal';
    actions.push(action);
    extend(history, action);
  }
}
