import { playFirstHints } from '../data/hints/first-hints.js';
import { type Action, play, type Position } from '../src/engine/index.js';
import { chanceOf } from '../src/solver/analysis/chance.js';
import { hints } from '../src/solver/hints/hints.js';
import { cpuTime } from './measure.js';

export function extend(history: Position[], action: Action): void {
  const played = play(history[history.length - 1], action);
  if (!played.ok) throw new Error(`A hint was refused: ${played.reason}`);
  history.push(played.position);
}

/** Asks for a hint at every step, and plays the first until there is none. Gives how long each took as well. */
export function timeHints(start: Position): { history: Position[]; cpuTimes: number[] } {
  const history = [start];
  const cpuTimes: number[] = [];
  for (;;) {
    const began = cpuTime();
    const [hint] = hints(history);
    cpuTimes.push(cpuTime() - began);
    if (!hint) return { history, cpuTimes };
    extend(history, hint.action);
  }
}

export interface FollowedGame {
  history: Position[];
  actions: Action[];
  /** The chance of a win before each action, as the analysis of this game would give it. */
  chances: number[];
}

/** Plays the same game as `timeHints`, but faster, by leaving out the searches that only the other hints need. */
export function followHints(start: Position): FollowedGame {
  const { history, actions, odds } = playFirstHints(start);
  return { history, actions, chances: odds.map((each, index) => chanceOf(history[index], each)) };
}
