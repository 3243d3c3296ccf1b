import { sequenceLength } from '../engine/cards.js';
import { expect } from '../engine/checks.js';
import { play } from '../engine/rules.js';
import type { Action, Position } from '../engine/types.js';
import { encodeVisible } from './encode.js';
import { createPlanner, type Planner } from './plans.js';
import type { Hint, HintReason } from './types.js';
import { HINT_WEIGHTS } from './weights.js';

const WIDTH = 200;
const MAX_HINTS = 5;

let planner: Planner | undefined;

/** Falls with every deal, turned card and finished run, and never rises. */
const stepsLeft = ({ columns, stock, runs }: Position): number =>
  columns.reduce((sum, { down }) => sum + down, stock.length - runs.length);

function reasonFor(position: Position, line: Action[]): HintReason {
  const [action] = line;
  if (action === 'deal') return action;
  const { from, to, count } = action;
  const source = position.columns[from];
  const head = source.cards[source.cards.length - count];
  const oldBase = source.cards[source.cards.length - count - 1];
  const base = position.columns[to].cards.at(-1);
  const played = play(position, action);
  if (played.ok && played.position.runs.length > position.runs.length) return 'complete-run';
  if (source.down && source.down + count === source.cards.length) return 'turn-card';
  if (!base) {
    const onlyFills = line.every((step) => step === 'deal' || !position.columns[step.to].cards.length);
    return onlyFills && line.includes('deal') ? 'fill-space' : 'prepare';
  }
  if (!oldBase) return 'empty-column';
  if (count < sequenceLength(source)) return 'prepare';
  if (base.suit === head.suit) return 'same-suit';
  return oldBase.rank === base.rank ? 'prepare' : 'build';
}

/** Useful actions, best first, for the last position of a line. Sees only the cards that are face up. */
export function hints(history: readonly Position[]): Hint[] {
  const position = Array.isArray(history) && (history.at(-1) as Position);
  expect(position && position.runs, 'hints', 'a list of positions, the current one last', history);
  let first = history.length - 1;
  while (first && stepsLeft(history[first - 1]) === stepsLeft(position)) first--;

  const plan = (earlier: Position[]): Action[][] =>
    (planner ??= createPlanner())(
      encodeVisible(position),
      earlier.map(encodeVisible),
      position.stock.length > 0,
      HINT_WEIGHTS,
      WIDTH,
    );
  let lines = plan(history.slice(first, -1));
  if (!lines.length && position.stock.length) lines = plan([]);
  return lines.slice(0, MAX_HINTS).map((line) => ({ action: line[0], reason: reasonFor(position, line) }));
}
