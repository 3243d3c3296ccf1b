import { type Action, play, type Position } from '../src/engine/index.js';
import { firstLine } from '../src/solver/hints/hinted-lines.js';
import { hints } from '../src/solver/hints/hints.js';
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

/** Plays the same game as `timeHints`, but faster, by leaving out the searches that only the other hints need. */
export function followHints(start: Position): { history: Position[]; actions: Action[] } {
  const history = [start];
  const actions: Action[] = [];
  for (let line = firstLine(history); line; line = firstLine(history)) {
    actions.push(line.steps[0].action);
    extend(history, line.steps[0].action);
  }
  return { history, actions };
}
