import { play, runsToWin } from '../../src/engine/rules.js';
import type { Position } from '../../src/engine/types.js';
import { nextActions } from './player.js';

/** The player errs on one plan in this many. */
const ERROR_ODDS = 5;
/** Turned cards make this share of a game's progress, and finished runs the rest, since they depend more on luck. */
const TURNED_SHARE = 0.75;

const hiddenCards = ({ columns }: Position): number => columns.reduce((sum, { down }) => sum + down, 0);

/** Plays a deal to its end, and tells how far the player got, from 0 to 1. The seed decides when the player errs. */
export function playOut(start: Position, width: number, seed: number): number {
  let position = start;
  let random = Math.imul(seed, 0x9e3779b1);
  for (;;) {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const actions = nextActions(position, width, random < 2 ** 32 / ERROR_ODDS);
    if (!actions.length) break;
    for (const action of actions) {
      const played = play(position, action);
      if (!played.ok) throw new Error(`The engine refused ${JSON.stringify(action)}: ${played.reason}`);
      position = played.position;
    }
  }
  const turned = 1 - hiddenCards(position) / hiddenCards(start);
  return TURNED_SHARE * turned + ((1 - TURNED_SHARE) * position.runs.length) / runsToWin(start);
}
