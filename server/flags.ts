import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { foldName } from './name.js';

const LEAST_SECONDS_PER_MOVE = 0.25;

/** The list is made for prose, and finds a rude word in these common names. */
const REAL_NAMES =
  `analia analisa annalise anusha anushka cumming cummins dickerson dickinson dickson dikshit fagan fagundes
  fukuda fukui fukushima harshit riddick semenov shital`.split(/\s+/);

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const obscenities = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...REAL_NAMES],
  ...englishRecommendedTransformers,
});

/** The gaps of a word that is spelt out letter by letter. */
const GAPS = /(?<=(?<!\p{L})\p{L})[ ._*-]+(?=\p{L}(?!\p{L}))/gu;

export const isTooFast = ({ moves, seconds }: { moves: number; seconds: number }): boolean =>
  seconds < moves * LEAST_SECONDS_PER_MOVE;

export const looksObscene = (name: string): boolean => obscenities.hasMatch(foldName(name).replace(GAPS, ''));
