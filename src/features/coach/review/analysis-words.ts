import type { Phrase } from '../../../core/i18n/translator.js';
import { continuesSequence } from '../../../engine/cards.js';
import type { Position } from '../../../engine/types.js';
import type { Analysis, FullMistake, JudgedTry } from '../../../solver/analysis/analysis-types.js';
import { playLine } from '../../../solver/analysis/lines.js';

/** A game with no mistake is well played if its choices cost fewer points than this in all. */
const SLIGHT_COST = 10;

const TRY_VERDICTS = { best: 'tryBest', better: 'tryBetter', same: 'trySame', worse: 'tryWorse' } as const;

const points = (chance: number): number => Math.round(100 * chance);

export const percent = (chance: number): Phrase => ['percent', { n: points(chance) }];

/** Names a mistake as the Help does. */
export const mistakeName = ({ reason }: FullMistake): Phrase => [reason === 'other' ? 'weakerLine' : reason];

/** Sums a game up. The share of the cards is what is left after rounding, so that the figures add up. */
export function summaryWords({ chances, mistakes, skill }: Analysis): Phrase[] {
  const [first, last] = [chances[0], chances[chances.length - 1]];
  if (chances.length < 2) return [['openingChance', { chance: percent(first) }]];
  const byChoices = points(skill);
  const byCards = points(last) - points(first) - byChoices;
  const choices: Phrase = byChoices
    ? [byChoices < 0 ? 'choicesCost' : 'choicesGained', { n: Math.abs(byChoices) }]
    : ['choicesFree'];
  const cards: Phrase = byCards ? [byCards < 0 ? 'cardsCost' : 'cardsGave', { n: Math.abs(byCards) }] : ['cardsEven'];
  const summary: Phrase = ['summary', { from: percent(first), to: percent(last), choices, cards }];
  return mistakes.length ? [summary] : [summary, [byChoices > -SLIGHT_COST ? 'wellPlayed' : 'smallCosts']];
}

/** How many face-up cards lie on the next rank of their own suit. */
const countJoined = ({ columns }: Position): number =>
  columns.flatMap(({ cards, down }) =>
    cards.filter((card, index) => index > down && continuesSequence(cards[index - 1], card)),
  ).length;

/** What the better line gains that the played one does not, with the number of its moves that this takes. */
function missedGain(position: Position, { better, reason, facts }: FullMistake): Phrase | undefined {
  if (reason === 'missed-run') {
    const runs = position.runs.length + facts.played.runs;
    return ['gainRun', { n: playLine(position, better).positions.findIndex((after) => after.runs.length > runs) }];
  }
  if (!['missed-space', 'missed-card', 'early-deal'].includes(reason)) return undefined;
  const { moves, movesToSpace, spacesGained, turnsCard } = facts.better;
  const emptiesColumn = spacesGained > 0 && facts.played.spacesGained <= 0;
  if (emptiesColumn && reason !== 'missed-card') return ['gainSpace', { n: movesToSpace }];
  if (turnsCard && !facts.played.turnsCard) return ['gainCard', { n: moves }];
  return reason === 'early-deal' ? ['gainOrder', { n: moves }] : undefined;
}

/** Says what sets the two lines of a mistake apart. Each figure in it can be counted on the table. */
function difference(position: Position, mistake: FullMistake): Phrase {
  const { played, better } = mistake.facts;
  const gain = missedGain(position, mistake);
  if (gain) return [played.deals ? 'whyDealt' : 'whyMissed', { gain }];
  if (mistake.reason === 'mixed-suits') return ['whyMixed', { n: played.mixedGained - better.mixedGained }];
  if (better.spaces > played.spaces)
    return [played.spacesGained < 0 ? 'whySpent' : 'whyRoom', { n: better.spaces - played.spaces }];
  const joined =
    countJoined(playLine(position, mistake.better).positions[better.moves]) -
    countJoined(playLine(position, mistake.played).positions[played.moves]);
  return joined > 0 && better.runs === played.runs ? ['whyJoined', { n: joined }] : ['whyOther'];
}

export const reasonWords = (position: Position, mistake: FullMistake): Phrase[] => [
  difference(position, mistake),
  ['fell', { from: percent(mistake.before), to: percent(mistake.after) }],
];

export function tryWords({ verdict, chance, facts }: JudgedTry): Phrase[] {
  const words: Phrase = [TRY_VERDICTS[verdict], { chance: percent(chance) }];
  return facts.deals || facts.turnsCard ? [words] : [words, ['hintsPlayOn']];
}
