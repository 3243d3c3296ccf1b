import type { Phrase } from '../../../core/i18n/translator.js';
import type {
  ExplainedMistake,
  FullAnalysis,
  FullMistake,
  JudgedTry,
} from '../../../solver/analysis/analysis-types.js';

/** More choices than this would not be remembered. */
const CHOICES_SHOWN = 3;
/** Choices or cards that changed the chance by less than this in all are not worth a remark. */
const SLIGHT_CHANGE = 0.1;

const TRY_VERDICTS = { best: 'tryBest', better: 'tryBetter', same: 'trySame', worse: 'tryWorse' } as const;

/** Only a game that is lost or won is rounded to 0% or 100%. */
export function percent(chance: number): Phrase {
  const isSettled = chance === 0 || chance === 1;
  return ['percent', { n: isSettled ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance))) }];
}

const isExplained = (mistake: FullMistake): mistake is ExplainedMistake => !!mistake.explanation;

/** The costliest choices that can be explained. One that lost the game is always among them. */
export function listedChoices({ mistakes }: FullAnalysis): ExplainedMistake[] {
  const explained = mistakes.filter(isExplained);
  const others = explained.filter(({ lostGame }) => !lostGame);
  const shown = others.slice(0, CHOICES_SHOWN - (explained.length - others.length));
  return explained.filter((mistake) => mistake.lostGame || shown.includes(mistake));
}

/** Sums a game up in a word on the cards and a word on the play. */
export function summaryWords(analysis: FullAnalysis): Phrase[] {
  const { chances, mistakes, skill, luck } = analysis;
  if (chances.length < 2) return [['openingChance', { chance: percent(chances[0]) }]];
  const cards: Phrase = [Math.abs(luck) < SLIGHT_CHANGE ? 'cardsFair' : luck > 0 ? 'cardsKind' : 'cardsUnkind'];
  const { length } = listedChoices(analysis);
  if (length) return [cards, ['choicesStandOut', { n: length }]];
  return [cards, [mistakes.length || skill <= -SLIGHT_CHANGE ? 'noPlainMistake' : 'wellPlayed']];
}

export function tryWords({ verdict, chance, isUnfinished }: JudgedTry): Phrase[] {
  const words: Phrase = [TRY_VERDICTS[verdict], { chance: percent(chance) }];
  return isUnfinished ? [words, ['hintsPlayOn']] : [words];
}
