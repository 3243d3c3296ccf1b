import { sequenceLength } from '../engine/cards.js';
import { expect } from '../engine/checks.js';
import { play } from '../engine/rules.js';
import type { Action, Position } from '../engine/types.js';
import { type EncodedPosition, encodeVisible } from './encode.js';
import { createPlanner, type Planner } from './plans.js';
import type { Hint, HintReason } from './types.js';

/** The beam's width, by the number of suits in sight. With fewer, there are more moves to weigh and less need to. */
const WIDTHS = [40, 40, 80, 200, 200];
/** A plan ends after this many moves in a row that bring no gain. */
const PATIENCE = 12;
/** No record holds more actions than this. */
const MAX_LOOK_BACK = 20000;
const MAX_HINTS = 5;

/** The planner's arrays are large, so they are made at the first hint and then used again. */
let planner: Planner | undefined;

/** This number falls with every deal, turned card and finished run, and never rises. */
const stepsLeft = ({ columns, stock, runs }: Position): number =>
  columns.reduce((sum, { down }) => sum + down, stock.length - runs.length);

const isSameMove = (one: Action, other: Action): boolean =>
  one !== 'deal' && other !== 'deal' && one.from === other.from && one.to === other.to;

/** Says what the first action of a line is good for. */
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

/** The earlier positions that moves could lead back to. None lies before a deal, a turned card or a finished run. */
function repeatablePositions(history: readonly Position[]): EncodedPosition[] {
  const steps = stepsLeft(history[history.length - 1]);
  const earlier: EncodedPosition[] = [];
  for (let index = history.length - 2; index >= 0 && earlier.length < MAX_LOOK_BACK; index--) {
    if (stepsLeft(history[index]) !== steps) break;
    earlier.push(encodeVisible(history[index]));
  }
  return earlier;
}

/** Gives useful actions, best first, for the last position of a line. It sees only the cards that are face up. */
export function hints(history: readonly Position[]): Hint[] {
  const position = Array.isArray(history) && (history.at(-1) as Position);
  expect(position && position.runs, 'hints', 'a list of positions, the current one last', history);
  const start = encodeVisible(position);
  const hasStock = position.stock.length > 0;
  const suits = new Set(position.columns.flatMap(({ cards, down }) => cards.slice(down).map(({ suit }) => suit)));

  planner ??= createPlanner();
  let lines = planner({
    start,
    hasStock,
    avoid: repeatablePositions(history),
    width: WIDTHS[suits.size],
    patience: PATIENCE,
  });
  // Where the player has been through every way to fill the spaces, the stock must still be reached.
  if (hasStock && !lines.length) lines = planner({ start, hasStock, avoid: [], width: WIDTHS[0], patience: 0 });

  const found: Hint[] = [];
  for (const line of lines) {
    const reason = reasonFor(position, line);
    // A line that only prepares for a move which is already on offer adds nothing.
    const isDetour = reason === 'prepare' && found.some(({ action }) => line.some((step) => isSameMove(step, action)));
    if (!isDetour) found.push({ action: line[0], reason });
  }
  return found.slice(0, MAX_HINTS);
}
