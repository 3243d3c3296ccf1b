import { expect } from '../../engine/checks.js';
import { copyAction } from '../../engine/rules.js';
import type { Position } from '../../engine/types.js';
import type { Hint } from '../types.js';
import { nextSteps } from '../worker/program.js';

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
