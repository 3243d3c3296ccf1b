import { hasHiddenCards } from '../engine/cards.js';
import type { Phrase } from '../i18n/translator.js';
import { turningPoint, type GameReview } from './game-review.js';

/** Says how the game went. It calls no position lost that is not proven so. */
export function outcomeWords(review: GameReview): Phrase[] {
  const { record, won, searching, lastWinnable, firstLost, shortest } = review;
  const moves = record.actions.length;
  if (won) {
    const yours: Phrase = ['wonIn', { n: moves }];
    if (shortest !== null && shortest < moves) return [yours, ['shorterWin', { n: shortest }]];
    return searching ? [yours] : [yours, ['noShorterWin']];
  }
  if (firstLost === 0) return [['hopeless']];
  if (lastWinnable === moves) return [['stillWinnable']];
  const loss: Phrase[] = firstLost === null ? [] : [['lostFrom', { n: firstLost }]];
  if (lastWinnable === null) return searching ? loss : [['noWinFound'], ...loss];
  if (firstLost === lastWinnable + 1) return [['lostBy', { n: firstLost }]];
  return [[searching ? 'winnableBefore' : 'turnedAt', { n: lastWinnable + 1 }], ...loss];
}

/** Says whether the turning point could have been seen. With no card hidden, luck had no part in it. */
export function fairnessWords(review: GameReview): Phrase[] {
  const point = turningPoint(review);
  if (!point || !review.hints) return [];
  const wasLuck = review.hints !== 'hintsKept' && hasHiddenCards(review.positions[point.at]);
  return wasLuck ? [[review.hints], ['badLuck']] : [[review.hints]];
}
