import { type Action, play, type Position } from '../src/engine/index.js';
import { stepsLeft } from '../src/solver/hints/goals.js';
import { hintedLine, hints } from '../src/solver/hints/hints.js';
import { cpuTime } from './measure.js';

function extend(history: Position[], action: Action): void {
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

/** Plays the same game as `timeHints`, but faster, by taking whole lines at once. */
export function followHints(start: Position): { history: Position[] } {
  const history = [start];
  for (;;) {
    const [position, before] = [history[history.length - 1], history[history.length - 2]];
    const isFresh = !before || stepsLeft(before) !== stepsLeft(position);
    const actions = isFresh ? hintedLine(position) : (hints(history)[0]?.plan ?? []);
    if (!actions.length) return { history };
    for (const action of actions) extend(history, action);
  }
}
