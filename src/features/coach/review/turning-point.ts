import { play } from '../../../engine/rules.js';
import type { Action, Position } from '../../../engine/types.js';
import { hintedLine } from '../../../solver/hints/hints.js';
import { isSameAction } from '../../../solver/search/lines.js';
import type { Solve } from '../searches.js';

const SEARCH_MS = 1500;
const PLAINER_WIN_MS = 500;
const SHORTEN_MS = 200;

/** How the hints, which see no hidden card, would have done at a turning point. Each is also the key of its sentence. */
export type HintsOutcome = 'hintsKept' | 'hintsSame' | 'hintsMissed';

export interface Fairness {
  hints: HintsOutcome;
  /** Where the hints keep the win, this is a win that begins with their moves, which a player could have found. */
  line?: Action[];
}

/** Follows the hints up to the next card that they would see, and has the solver judge the position there. */
export async function judgeFairness(position: Position, made: Action, solve: Solve): Promise<Fairness> {
  const hinted = hintedLine(position);
  if (!hinted.length) return { hints: 'hintsMissed' };
  if (isSameAction(hinted[0], made)) return { hints: 'hintsSame' };
  let reached = position;
  for (const action of hinted) {
    const played = play(reached, action);
    if (played.ok) reached = played.position;
  }
  const solution = await solve(reached, { timeMs: SEARCH_MS, shortenMs: SHORTEN_MS });
  if (solution.verdict !== 'winnable') return { hints: 'hintsMissed' };
  return { hints: 'hintsKept', line: [...hinted, ...solution.actions] };
}

/** A line that was carried over from an earlier position begins by taking moves back, so a fresh one may be plainer. */
export async function plainerWin(position: Position, made: Action, line: Action[], solve: Solve): Promise<Action[]> {
  const solution = await solve(position, { timeMs: PLAINER_WIN_MS, shortenMs: SHORTEN_MS });
  if (solution.verdict !== 'winnable') return line;
  const { actions } = solution;
  return actions.length < line.length && !isSameAction(actions[0], made) ? actions : line;
}
