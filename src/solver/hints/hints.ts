import { expect } from '../../engine/checks.js';
import { copyAction } from '../../engine/rules.js';
import type { Action, Position } from '../../engine/types.js';
import type { Hint } from '../types.js';
import { firstLine, nextSteps } from '../worker/program.js';

/** Gives useful actions, best first, for the last position of a line. It sees only the cards that are face up. */
export function hints(history: readonly Position[]): Hint[] {
  const position = Array.isArray(history) && (history.at(-1) as Position);
  expect(position && position.runs, 'hints', 'a list of positions, the current one last', history);
  return nextSteps(history).map((hint) => ({
    ...hint,
    action: copyAction(hint.action),
    plan: hint.plan.map(copyAction),
  }));
}

/**
 * Gives what following the first hint plays from a position with no history, up to and including the next deal, turned
 * card or finished run. It costs one search, where asking `hints` at each step costs one a step.
 */
export const hintedLine = (position: Position): Action[] =>
  (firstLine([position])?.steps ?? []).map(({ action }) => copyAction(action));
