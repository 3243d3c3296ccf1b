import type { Position } from '../../engine/types.js';
import { firstLine } from '../hints/hinted-lines.js';
import { isDeadlocked } from '../search/deadlock.js';
import { encode, encodeVisible } from '../search/encode.js';
import type { Passes } from '../search/passes.js';
import { searchForVerdict } from '../search/verdict-search.js';
import { SOLVE_WEIGHTS } from '../search/weights.js';
import type { Work } from '../search/work.js';

/** The player is to hear of a dead end within a second, and starting a worker takes some of that. */
const VERDICT_MS = 300;

export interface OutlookJob {
  kind: 'outlook';
  /** The latest positions of a game, the current one last. */
  history: Position[];
}

/** There is a way on if the hints turn a card or finish a run in a game that is not plainly lost. */
export interface Outlook {
  outlook: 'way-on' | 'dead-end' | 'unclear';
}

/**
 * Tells a dead end from a position that only looks like one. Hints that merely tidy a lost table are no way on, and
 * where the hints see none, a brief search makes sure that they have not missed a win.
 */
export function* lookAhead(passes: () => Passes, { history }: OutlookJob): Work<Outlook> {
  const position = history[history.length - 1];
  const isLost = yield* isDeadlocked(encodeVisible(position));
  const goal = firstLine(history)?.steps.at(-1)?.goal;
  if (goal === 'turn-card' || goal === 'complete-run') return { outlook: isLost ? 'unclear' : 'way-on' };
  if (isLost) return { outlook: 'dead-end' };
  const job = { start: encode(position), weights: SOLVE_WEIGHTS, timeMs: VERDICT_MS, shortenMs: 0 };
  const { verdict } = yield* searchForVerdict(passes(), job);
  const isDeadEnd = verdict === 'unwinnable' || (verdict === 'unknown' && !goal);
  return { outlook: isDeadEnd ? 'dead-end' : 'unclear' };
}
