import type { Phrase } from '../../../core/i18n/translator.js';
import type { Proof } from './proof.js';

const ANSWERS = { provenWin: 'winnable', undecided: 'unknown', provenLoss: 'unwinnable' } as const;

export interface ProvenGame {
  moves: number;
  won: boolean;
  /** Whether it is the unfinished game on the table, whose player has asked if it can be won. */
  isLive: boolean;
}

/** Says what is proven, and no more. A search that left a gap says that it did, and blames no move. */
export function proofWords(proof: Proof, { moves, won, isLive }: ProvenGame): Phrase[] {
  const { lastWinnable, firstLost, shortest } = proof.found;
  const isOver = proof.state !== 'searching';
  if (won) {
    const yours: Phrase = ['wonIn', { n: moves }];
    if (shortest !== null && shortest < moves) return [yours, ['shorterWin', { n: shortest }]];
    return isOver ? [yours, [proof.state === 'ended' ? 'noShorterWin' : 'stoppedEarly']] : [yours];
  }
  if (firstLost === 0) return [['hopeless']];
  if (lastWinnable === moves) return [[isLive ? 'winnable' : 'stillWinnable']];
  const verdict = proof.verdictAt(moves);
  const words: Phrase[] = isLive && (isOver || verdict !== 'undecided') ? [[ANSWERS[verdict]]] : [];
  if (proof.turningPoint !== undefined) return [...words, ['lostBy', { n: proof.turningPoint + 1 }]];
  if (lastWinnable !== null) words.push(['winnableBefore', { n: lastWinnable + 1 }]);
  if (firstLost !== null) words.push(['lostFrom', { n: firstLost }]);
  if (proof.isCutShort) words.push([proof.state === 'ended' ? 'timeRanOut' : 'stoppedEarly']);
  return isOver && !words.length ? [['unknown']] : words;
}
