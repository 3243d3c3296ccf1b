import { legalActions } from '../../engine/rules.js';
import type { Action, Card, Move, Position } from '../../engine/types.js';
import { cardName } from '../../core/i18n/names.js';
import type { Translator } from '../../core/i18n/translator.js';

/** The first of the cards that a move takes. */
export function headOf({ columns }: Position, { from, count }: Move): Card {
  const { cards } = columns[from];
  return cards[cards.length - count];
}

/** Names an action by its cards, as in "7 of hearts onto 8 of spades". */
export function actionName(t: Translator, position: Position, action: Action): string {
  if (action === 'deal') return t('newRow');
  const cards = cardName(t, headOf(position, action));
  const base = position.columns[action.to].cards.at(-1);
  return base ? t('moveOnto', { cards, base: cardName(t, base) }) : t('moveIntoSpace', { cards });
}

/** Adds the columns where another legal move has the same name, as with twin cards. */
export function distinctActionName(t: Translator, position: Position, action: Action): string {
  const move = actionName(t, position, action);
  const namesakes = legalActions(position).filter((legal) => actionName(t, position, legal) === move);
  if (action === 'deal' || namesakes.length < 2) return move;
  return t('moveByColumns', { move, from: action.from + 1, column: action.to + 1 });
}
