import { continuesSequence, sequenceLength } from '../../engine/cards.js';
import { play } from '../../engine/rules.js';
import type { Action, Position } from '../../engine/types.js';
import type { Hint, HintReason } from '../types.js';

/** This number falls with every deal, turned card and finished run, and never rises. */
export const stepsLeft = ({ columns, stock, runs }: Position): number =>
  columns.reduce((sum, { down }) => sum + down, stock.length - runs.length);

export const countSpaces = ({ columns }: Position): number => columns.filter(({ cards }) => !cards.length).length;

/** Counts the face-up cards that lie on the next card of their suit. */
function countJoins({ columns }: Position): number {
  let count = 0;
  for (const { cards, down } of columns) {
    for (let index = down + 1; index < cards.length; index++) {
      if (continuesSequence(cards[index - 1], cards[index])) count++;
    }
  }
  return count;
}

const tidiness = (position: Position): number => countSpaces(position) + countJoins(position);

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

/** The position that a line starts from, and the one after each of its actions, as far as they can be played. */
export function positionsOf(start: Position, line: readonly Action[]): Position[] {
  const positions = [start];
  for (const [index, action] of line.entries()) {
    const played = play(positions[index], action);
    if (!played.ok) break;
    positions.push(played.position);
  }
  return positions;
}

/**
 * Says what a whole plan gains, so a space that it fills and frees again is no gain. A plan that is under way keeps its
 * goal for as long as that is still to be gained.
 */
function goalOf(positions: Position[], plan: Action[], earlierGoal?: HintReason): HintReason {
  const [start, end] = [positions[0], positions[plan.length]];
  if (stepsLeft(end) < stepsLeft(start)) return reasonFor(positions[plan.length - 1], plan[plan.length - 1], end);
  if (earlierGoal === 'same-suit' && countJoins(end) > countJoins(start)) return earlierGoal;
  return countSpaces(end) > countSpaces(start) ? 'empty-column' : 'same-suit';
}

function hintFor(positions: Position[], plan: Action[], earlierGoal?: HintReason): Hint {
  const [action] = plan;
  const goal = goalOf(positions, plan, earlierGoal);
  const onlyFills = plan.every((step, index) => step === 'deal' || !positions[index].columns[step.to].cards.length);
  const fillsSpace = goal === 'deal' && action !== 'deal' && onlyFills;
  return { action, reason: fillsSpace ? 'fill-space' : reasonFor(positions[0], action, positions[1]), plan, goal };
}

/** Gives the hint for the rest of a plan, in the position that its first step has led to. */
export const restOfPlan = (position: Position, { plan, goal }: Hint): Hint =>
  hintFor(positionsOf(position, plan.slice(1)), plan.slice(1), goal);

/**
 * Gives a hint for each step of a line, up to its first deal, turned card or finished run. A plan ends there, or at a
 * step that leaves the table tidier than it has been so far. Steps that lead to neither are left out, so following
 * hints can't go round in a circle.
 */
export function explainLine(start: Position, line: readonly Action[]): Hint[] {
  const positions = positionsOf(start, line);
  const explained: Hint[] = [];
  for (let end = 1; end < positions.length; end++) {
    const isFinal = stepsLeft(positions[end]) < stepsLeft(start);
    if (!isFinal && tidiness(positions[end]) <= tidiness(positions[explained.length])) continue;
    let hint: Hint | undefined;
    for (let step = explained.length; step < end; step++) {
      hint = hintFor(positions.slice(step), line.slice(step, end), hint?.goal);
      explained.push(hint);
    }
    if (isFinal) break;
  }
  return explained;
}
