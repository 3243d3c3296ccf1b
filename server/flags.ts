import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { foldName } from './name.js';

const LEAST_SECONDS_PER_MOVE = 0.25;

const obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The gaps of a word that is spelt out letter by letter. */
const GAPS = /(?<=(?<!\p{L})\p{L})[ ._*-]+(?=\p{L}(?!\p{L}))/gu;

export const isTooFast = ({ moves, seconds }: { moves: number; seconds: number }): boolean =>
  seconds < moves * LEAST_SECONDS_PER_MOVE;

export const looksObscene = (name: string): boolean => obscenities.hasMatch(foldName(name).replace(GAPS, ''));
