import type { Position } from '../../engine/types.js';
import { countSpaces } from '../hints/goals.js';
import type { Mistake } from './analysis-types.js';
import { showsCard, type PlayedLine } from './lines.js';

/** What a line does, as far as a player can tell before its last action shows a card. A deal counts only in `deals`. */
interface LineFacts {
  moves: number;
  deals: boolean;
  turnsCard: boolean;
  /** How many runs it finishes. */
  runs: number;
  /** How many spaces it leaves, and how many more that is than it found. */
  spaces: number;
  spacesGained: number;
  /** How many more cards than before lie on the next rank of another suit. */
  mixedGained: number;
}

const countMixed = ({ columns }: Position): number =>
  columns.flatMap(({ cards, down }) =>
    cards.filter(
      ({ rank, suit }, index) => index > down && cards[index - 1].rank === rank + 1 && cards[index - 1].suit !== suit,
    ),
  ).length;

export function factsOf({ actions, positions }: PlayedLine): LineFacts {
  const deals = actions.at(-1) === 'deal';
  const moves = actions.length - Number(deals);
  const [start, end] = [positions[0], positions[moves]];
  return {
    moves,
    deals,
    turnsCard: showsCard(start, end),
    runs: end.runs.length - start.runs.length,
    spaces: countSpaces(end),
    spacesGained: countSpaces(end) - countSpaces(start),
    mixedGained: countMixed(end) - countMixed(start),
  };
}

/** Names the plainest thing that the better line does and the played one does not. */
export function reasonFor(played: LineFacts, better: LineFacts): Mistake['reason'] {
  if (better.runs > played.runs) return 'missed-run';
  if (played.deals && !played.moves) return 'early-deal';
  if (better.turnsCard && !played.turnsCard) return 'missed-card';
  if (better.spaces > played.spaces) {
    if (played.spacesGained < 0) return 'spent-space';
    return 'missed-space';
  }
  return played.mixedGained > Math.max(0, better.mixedGained) ? 'mixed-suits' : 'other';
}
