import type { Mistake } from './analysis-types.js';
import type { PlayedLine } from './lines.js';
import { isTurned, mixedOf, pilesAfter, spacesOf } from './piles.js';

/** Names the plainest thing that the better line does and the played one does not. */
export function reasonFor(playedLine: PlayedLine, betterLine: PlayedLine): Mistake['reason'] {
  const [start, played, better] = [pilesAfter(playedLine, 0), pilesAfter(playedLine), pilesAfter(betterLine)];
  if (better.runs.length > played.runs.length) return 'missed-run';
  if (playedLine.actions[0] === 'deal') return 'early-deal';
  if (better.piles.some(isTurned) && !played.piles.some(isTurned)) return 'missed-card';
  if (spacesOf(better) > spacesOf(played)) return spacesOf(played) < spacesOf(start) ? 'spent-space' : 'missed-space';
  return mixedOf(played) > Math.max(mixedOf(start), mixedOf(better)) ? 'mixed-suits' : 'other';
}
