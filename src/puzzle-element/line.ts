import { makeColumn, makePosition } from '../engine/cards.js';
import { parseLayout } from '../engine/layout.js';
import { play } from '../engine/rules.js';
import type { Action, Move, Position, Refusal, Step } from '../engine/types.js';
import { goalTest, type GoalTest } from '../engine/goals.js';
import { toPiles } from '../engine/piles.js';
import type { OwnPuzzle } from '../puzzle-engine/types.js';

/** The moves of one try so far, and the table that they lead to. It is immutable. */
export interface Line {
  readonly position: Position;
  readonly moves: readonly Move[];
  /** What the last move did. */
  readonly steps: readonly Step[];
  readonly isSolved: boolean;
  /** Whether the last move uncovered a card that stays face down. */
  readonly uncovered: boolean;
  readonly before?: Line;
  readonly isMet: GoalTest;
}

export function startLine({ layout, goal }: OwnPuzzle): Line {
  const position = parseLayout(layout);
  return {
    position,
    moves: [],
    steps: [],
    isSolved: false,
    uncovered: false,
    isMet: goalTest(toPiles(position), goal),
  };
}

/** The card becomes an ace, which takes no other, so that the moves on offer give nothing of it away. */
function turnBack({ columns, stock, runs }: Position, { column, cards: [card] }: Step): Position {
  const { cards, down } = columns[column];
  const closed = makeColumn(cards.with(-1, { ...card, rank: 1 }), down + 1);
  return makePosition(columns.with(column, closed), stock, runs);
}

/** Only the move that meets the goal turns a card. So no try can learn anything that would help a later one. */
export function extendLine(before: Line, move: Move): Line | Refusal {
  if (before.isSolved) return 'game-over';
  const played = play(before.position, move);
  if (!played.ok) return played.reason;
  const turns = played.steps.filter(({ kind }) => kind === 'turned');
  const unturned = turns.reduce(turnBack, played.position);
  const line = { before, moves: [...before.moves, move], isMet: before.isMet };
  if (before.isMet(toPiles(unturned))) {
    return { ...line, position: played.position, steps: played.steps, isSolved: true, uncovered: false };
  }
  const steps = played.steps.filter((step) => !turns.includes(step));
  return { ...line, position: unturned, steps, isSolved: false, uncovered: turns.length > 0 };
}

/** The line of these moves, as far as they can be played. */
export function replayLine(start: Line, moves: readonly Action[]): Line {
  let line = start;
  for (const move of moves) {
    const next = move === 'deal' ? 'bad-action' : extendLine(line, move);
    if (typeof next === 'string') break;
    line = next;
  }
  return line;
}
