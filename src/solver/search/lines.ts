import { isWon, play } from '../../engine/rules.js';
import type { Action, Move, Position } from '../../engine/types.js';

export const isSameAction = (one: Action, other: Action): boolean =>
  one === 'deal' || other === 'deal'
    ? one === other
    : one.from === other.from && one.to === other.to && one.count === other.count;

export function winsInEngine(start: Position, actions: readonly Action[]): boolean {
  let position = start;
  for (const action of actions) {
    const played = play(position, action);
    if (!played.ok) return false;
    position = played.position;
  }
  return isWon(position);
}

/** The move that takes an action back within the rules, if there is one. Both sides of it then have one verdict. */
export function reverseOf(before: Position, action: Action, after: Position): Move | undefined {
  if (action === 'deal' || after.runs.length > before.runs.length) return undefined;
  const { from, to, count } = action;
  const reverse = { from: to, to: from, count };
  return after.columns[from].down === before.columns[from].down && play(after, reverse).ok ? reverse : undefined;
}
