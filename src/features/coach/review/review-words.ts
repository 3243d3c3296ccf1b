import { hasHiddenCards } from '../../../engine/cards.js';
import type { Phrase } from '../../../core/i18n/translator.js';
import { turningPoint, type GameReview } from './game-review.js';

/** Says how the game went. It calls no position lost that is not proven so. */
export const outcomeWords = (review: GameReview): Phrase[] =>
  review.searching || review.isSettled ? findingsWords(review) : [['stoppedEarly'], ...findingsWords(review)];

function findingsWords({ record, won, isSettled, lastWinnable, firstLost, shortest }: GameReview): Phrase[] {
  const moves = record.actions.length;
  if (won) {
    const yours: Phrase = ['wonIn', { n: moves }];
    if (shortest !== null && shortest < moves) return [yours, ['shorterWin', { n: shortest }]];
    return isSettled ? [yours, ['noShorterWin']] : [yours];
  }
  if (firstLost === 0) return [['hopeless']];
  if (lastWinnable === moves) return [['stillWinnable']];
  const loss: Phrase[] = firstLost === null ? [] : [['lostFrom', { n: firstLost }]];
  if (lastWinnable === null) return isSettled ? [['noWinFound'], ...loss] : loss;
  if (firstLost === lastWinnable + 1) return [['lostBy', { n: firstLost }]];
  return [[isSettled ? 'turnedAt' : 'winnableBefore', { n: lastWinnable + 1 }], ...loss];
}

/** Says whether the turning point could have been seen. With no card hidden, luck had no part in it. */
export function fairnessWords(review: GameReview): Phrase[] {
  const point = turningPoint(review);
  if (!point || !review.hints) return [];
  const wasLuck = review.hints !== 'hintsKept' && hasHiddenCards(review.positions[point.at]);
  return wasLuck ? [[review.hints], ['badLuck']] : [[review.hints]];
}
