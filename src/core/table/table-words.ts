// What a screen reader is told of the table as the player looks about it.
import { sequenceLength } from '../../engine/cards.js';
import type { Column, Position } from '../../engine/types.js';
import { cardName } from '../i18n/names.js';
import type { Phrase, Translator } from '../i18n/translator.js';

const endName = (t: Translator, { cards, down }: Column): string =>
  cards.length > down ? cardName(t, cards[cards.length - 1]) : t('empty');

/** A column's end card, and what the player most needs to know of the rest: its sequence, or else its hidden cards. */
export function columnWords(t: Translator, column: Column): string {
  const n = sequenceLength(column);
  const more = n > 1 ? t('inSequence', { n }) : column.down ? t('cardsDown', { n: column.down }) : [];
  return `${[endName(t, column)].concat(more).join(', ')}.`;
}

export const endCardWords = (t: Translator, { columns }: Position): string =>
  columns.map((column, at) => `${at + 1}: ${endName(t, column)}.`).join(' ');

/** Where the cards that were picked up may go. */
export function targetWords(t: Translator, targets: readonly number[]): Phrase {
  const numbers = targets.map((column) => t.number(column + 1));
  return numbers.length
    ? ['canGo', { columns: new Intl.ListFormat(t.lang, { type: 'disjunction' }).format(numbers) }]
    : ['cannotGo'];
}
