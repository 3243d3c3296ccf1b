import { cardName, suitName } from '../../../core/i18n/names.js';
import type { StringKey } from '../../../core/i18n/strings.js';
import type { Phrase, Translator, Values } from '../../../core/i18n/translator.js';
import type { LitCards } from '../../../core/table/shown-table.js';
import type { Card, Position } from '../../../engine/types.js';
import type { ExplainedMistake, Point } from '../../../solver/analysis/analysis-types.js';

/** The sentence for each kind of point, and the title of a choice that has it as its cause. */
const WORDS: Record<Point['kind'], { says: StringKey; counted?: StringKey; title?: StringKey }> = {
  'missed-run': { says: 'couldRun', counted: 'gainRun', title: 'missed-run' },
  'missed-card': { says: 'couldCard', counted: 'gainCard', title: 'missed-card' },
  'missed-space': { says: 'couldSpace', counted: 'gainSpace', title: 'missed-space' },
  'missed-join': { says: 'couldJoin', title: 'missedJoin' },
  split: { says: 'whySplit', title: 'missedJoin' },
  'last-space': { says: 'whyLastSpace', title: 'spent-space' },
  'spent-space': { says: 'whySpace', title: 'spent-space' },
  covered: { says: 'whyCovered', title: 'coveredCard' },
  'covered-card': { says: 'whyCoveredCard', title: 'coveredCard' },
  'covered-space': { says: 'whyCoveredSpace', title: 'coveredCard' },
  'last-rank': { says: 'whyLastRank', title: 'coveredCard' },
  'wrong-suit': { says: 'whyWrongSuit', title: 'mixed-suits' },
  blocked: { says: 'whyBlocked', title: 'mixed-suits' },
  'left-covered': { says: 'whyLeftCovered' },
  'start-onto': { says: 'startOnto' },
  'start-into': { says: 'startInto' },
  'start-emptying': { says: 'startEmptying' },
  'start-dealing': { says: 'startDealing' },
};

/** The cards that a point names, each under the name of its place in the sentence. */
const namedCards = (point: Point): Record<string, Card> => ({
  ...('card' in point && { card: point.card }),
  ...('base' in point && { base: point.base }),
  ...('own' in point && { own: point.own }),
});

const isEarlyDeal = ({ played, explanation }: ExplainedMistake): boolean =>
  played.at(-1) === 'deal' && explanation.cause.kind.startsWith('missed-');

function pointWords(t: Translator, mistake: ExplainedMistake, point: Point): Phrase {
  const { says, counted } = WORDS[point.kind];
  const values: Values = {};
  for (const [name, card] of Object.entries(namedCards(point))) values[name] = cardName(t, card);
  if (point.kind === 'missed-run') values.suit = suitName(t, point.run[0].suit);
  if (!point.kind.startsWith('missed-')) return [says, values];
  const n = 'moves' in point ? point.moves : undefined;
  const gain: Phrase = counted && n ? [counted, { ...values, n }] : [says, values];
  return [isEarlyDeal(mistake) ? 'whyDealt' : 'whyMissed', { gain }];
}

export const choiceTitle = (mistake: ExplainedMistake): StringKey =>
  isEarlyDeal(mistake) ? 'early-deal' : (WORDS[mistake.explanation.cause.kind].title ?? 'wrongTurn');

/** Says what a choice cost or missed, and how to begin a better one that is too long to find. */
export function reasonWords(t: Translator, mistake: ExplainedMistake): Phrase[] {
  const { cause, idea } = mistake.explanation;
  const words = [pointWords(t, mistake, cause)];
  if (mistake.lostGame) words.push([mistake.after ? 'badCardsFollowed' : 'deadEndFollowed']);
  if (idea) words.push(pointWords(t, mistake, idea));
  return words;
}

/** All that `reasonWords` speaks of. */
export function litBy({ explanation: { cause, idea } }: ExplainedMistake): LitCards {
  const points = idea ? [cause, idea] : [cause];
  const cards = points.flatMap((point) => (point.kind === 'missed-run' ? point.run : Object.values(namedCards(point))));
  const hasSpace = ({ kind }: Point): boolean => ['last-space', 'spent-space', 'start-into'].includes(kind);
  return { ids: cards.map(({ id }) => id), spaces: points.some(hasSpace) };
}

/** Tells a screen reader where the lit cards lie. Of a sequence that is lit as a whole, it names the first card. */
export const litWords = (t: Translator, { columns }: Position, { ids }: LitCards): Phrase[] =>
  columns.flatMap(({ cards }, column) =>
    cards
      .filter(({ id }, index) => ids.includes(id) && !ids.includes(cards[index - 1]?.id))
      .map((card): Phrase => ['litCard', { card: cardName(t, card), column: column + 1 }]),
  );
