import { continuesSequence, sequenceLength } from '../../engine/cards.js';
import { play } from '../../engine/rules.js';
import type { Action, Position } from '../../engine/types.js';
import type { Hint, HintReason } from '../types.js';

/** This number falls with every deal, turned card and finished run, and never rises. */
export const stepsLeft = ({ columns, stock, runs }: Position): number =>
  columns.reduce((sum, { down }) => sum + down, stock.length - runs.length);

/** Counts the spaces, and the face-up cards that lie on the next card of their suit. */
function tidiness({ columns }: Position): number {
  let count = 0;
  for (const { cards, down } of columns) {
    if (!cards.length) count++;
    for (let index = down + 1; index < cards.length; index++) {
      if (continuesSequence(cards[index - 1], cards[index])) count++;
    }
  }
  return count;
}

/** Says what an action is good for by itself. */
function reasonFor(position: Position, action: Action, next: Position): HintReason {
  if (action === 'deal') return action;
  const { from, to, count } = action;
  const source = position.columns[from];
  const head = source.cards[source.cards.length - count];
  const oldBase = source.cards[source.cards.length - count - 1];
  const base = position.columns[to].cards.at(-1);
  if (next.runs.length > position.runs.length) return 'complete-run';
  if (next.columns[from].down < source.down) return 'turn-card';
  if (!base) return 'prepare';
  if (!oldBase) return 'empty-column';
  if (count < sequenceLength(source)) return 'prepare';
  if (base.suit === head.suit) return 'same-suit';
  return oldBase.rank === base.rank ? 'prepare' : 'build';
}

/**
 * Gives a hint for each step of a line, up to its first deal, turned card or finished run. A plan ends there, or at a
 * step that leaves the table tidier than it has been so far. Steps that lead to neither are left out, so following
 * hints can't go round in a circle.
 */
export function explainLine(start: Position, line: readonly Action[]): Hint[] {
  const explained: Hint[] = [];
  let steps: Pick<Hint, 'action' | 'reason'>[] = [];
  let position = start;
  let tidiest = tidiness(start);
  let fillsFrom = 0;

  for (const action of line) {
    const played = play(position, action);
    if (!played.ok) break;
    const reason = reasonFor(position, action, played.position);
    if (action === 'deal') {
      for (const step of steps.slice(fillsFrom)) step.reason = 'fill-space';
    } else if (position.columns[action.to].cards.length) {
      fillsFrom = steps.length + 1;
    }
    steps.push({ action, reason });
    position = played.position;

    const isFinal = stepsLeft(position) < stepsLeft(start);
    if (isFinal || tidiness(position) > tidiest) {
      const actions = steps.map((step) => step.action);
      explained.push(...steps.map((step, index) => ({ ...step, plan: actions.slice(index), goal: reason })));
      steps = [];
      fillsFrom = 0;
    }
    if (isFinal) break;
    tidiest = Math.max(tidiest, tidiness(position));
  }
  return explained;
}
