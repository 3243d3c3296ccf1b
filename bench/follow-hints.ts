import { play, type Position } from '../src/engine/index.js';
import { hints } from '../src/solver/index.js';
import { cpuTime } from './measure.js';

/** Plays the first hint until there is none. Gives every position, and how long each hint took. */
export function followHints(start: Position): { history: Position[]; times: number[]; cpuTimes: number[] } {
  const history = [start];
  const times: number[] = [];
  const cpuTimes: number[] = [];
  for (;;) {
    const [began, cpuBegan] = [performance.now(), cpuTime()];
    const [hint] = hints(history);
    times.push(performance.now() - began);
    cpuTimes.push(cpuTime() - cpuBegan);
    if (!hint) return { history, times, cpuTimes };
    const played = play(history[history.length - 1], hint.action);
    if (!played.ok) throw new Error(`A hint was refused: ${played.reason}`);
    history.push(played.position);
  }
}
