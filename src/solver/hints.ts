import { sequenceLength } from '../engine/cards.js';
import { expect } from '../engine/checks.js';
import { play } from '../engine/rules.js';
import type { Action, Position } from '../engine/types.js';
import { encodeVisible } from './encode.js';
import { createPlanner, type Planner } from './plans.js';
import type { Hint, HintReason, Table } from './types.js';

/** By the number of suits in sight: with fewer, there are more moves to weigh and less need to. */
const WIDTHS = [40, 40, 80, 200, 200];
const PATIENCE = 12;
/** As long as a record can be. */
const MAX_LOOK_BACK = 20000;
const MAX_HINTS = 5;

let planner: Planner | undefined;

/** Falls with every deal, turned card and finished run, and never rises. */
const stepsLeft = ({ columns, stock, runs }: Position): number =>
  columns.reduce((sum, { down }) => sum + down, stock.length - runs.length);

const isSameMove = (one: Action, other: Action): boolean =>
  one !== 'deal' && other !== 'deal' && one.from === other.from && one.to === other.to;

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
  const earlier: Table[] = [];
  for (let index = history.length - 2; index >= 0 && earlier.length < MAX_LOOK_BACK; index--) {
    if (stepsLeft(history[index]) !== stepsLeft(position)) break;
    earlier.push(encodeVisible(history[index]));
  }
  const table = encodeVisible(position);
  const hasStock = position.stock.length > 0;
  const suits = new Set(position.columns.flatMap(({ cards, down }) => cards.slice(down).map(({ suit }) => suit)));

  planner ??= createPlanner();
  let lines = planner(table, earlier, hasStock, WIDTHS[suits.size], PATIENCE);
  // Where the player has been through every way to fill the spaces, the stock must still be reached.
  if (hasStock && !lines.length) lines = planner(table, [], true, WIDTHS[0], 0);

  const found: Hint[] = [];
  for (const line of lines) {
    const reason = reasonFor(position, line);
    const isDetour = reason === 'prepare' && found.some(({ action }) => line.some((step) => isSameMove(step, action)));
    if (!isDetour) found.push({ action: line[0], reason });
  }
  return found.slice(0, MAX_HINTS);
}
