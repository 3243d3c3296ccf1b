import type { Action, Position } from '../../engine/types.js';
import { stepsLeft } from '../hints/goals.js';
import { firstLine } from '../hints/hinted-lines.js';
import { isSameAction, reverseOf } from '../search/lines.js';
import type { Work } from '../search/work.js';
import { chanceOf, quickChance } from './chance.js';
import { GLANCE } from './judge.js';
import { positionAfter, showsCard } from './lines.js';

/** A choice is placed at the last departure from the hints before the chance has fallen by more than this. */
const SLIGHT_FALL = 0.01;
/** A long game tells of its progress after this many actions, even if they show no card. */
const ACTIONS_PER_REPORT = 500;

/** The actions from `at` up to `end`, which show no card before the last. The first of them is not the first hint. */
export interface Choice {
  /** The last card before it was shown after this many actions. */
  first: number;
  at: number;
  end: number;
}

/** Goes through a game, and gives each position its chance of a win. */
export class Graph {
  readonly positions: Position[];
  readonly chances: number[] = [];
  /** Between one shown card and the next there is at most one choice. */
  readonly choices: Choice[] = [];
  readonly #actions: readonly Action[];
  /** Whether each action was the first hint, where that has been asked. */
  readonly #isHinted: (boolean | undefined)[] = [];

  constructor(start: Position, actions: readonly Action[]) {
    this.positions = [start];
    this.#actions = actions;
  }

  *draw(report: () => void): Work {
    const { positions, chances } = this;
    let first = 0;
    chances.push(this.#askHints(0));
    for (const [at, action] of this.#actions.entries()) {
      yield;
      const end = at + 1;
      positions.push(positionAfter(positions[at], action));
      chances.push(this.#keepsChance(at) ? chances[at] : this.#askHints(end));
      const isStretchOver = showsCard(positions[at], positions[end]) || end === this.#actions.length;
      if (isStretchOver) {
        yield* this.#findChoice(first, end);
        first = end;
      }
      if (isStretchOver || end % ACTIONS_PER_REPORT === 0) report();
    }
  }

  #askHints(at: number): number {
    const line = firstLine(this.positions.slice(0, at + 1));
    const action = this.#actions[at];
    // Where there is no hint, nothing would have been better.
    this.#isHinted[at] = !line || !action || isSameAction(line.steps[0].action, action);
    return chanceOf(this.positions[at], line?.odds);
  }

  /** A move that can be taken back changes nothing, and nor does one in a hopeless game. That spares most searches. */
  #keepsChance(at: number): boolean {
    const [before, after] = this.positions.slice(at);
    if (stepsLeft(after) < stepsLeft(before)) return false;
    if (!this.chances[at]) return true;
    if (this.#isHinted[at] || !reverseOf(before, this.#actions[at], after)) return false;
    // With the stock empty, one more move may put the way on out of the hints' reach.
    return after.stock.length > 0 || quickChance(after, GLANCE.care) > 0;
  }

  *#findChoice(first: number, end: number): Work {
    const { chances } = this;
    let departure = first;
    while (departure < end && this.#isHinted[departure]) departure++;
    for (let at = end - 1; at >= departure; at--) {
      if (!chances[at] || chances[at] < chances[departure] - SLIGHT_FALL) continue;
      if (this.#isHinted[at] === undefined) this.#askHints(at);
      if (!this.#isHinted[at]) return void this.choices.push({ first, at, end });
      yield;
    }
  }
}
