import type { Action, Step } from '../../../engine/types.js';
import { cardName, sequenceName, suitName } from '../../i18n/names.js';
import type { Translator } from '../../i18n/translator.js';

/** The sentences for what an action did. They name only cards that are now face up. */
export function describeSteps(t: Translator, steps: readonly Step[]): string {
  const dealt = steps.filter(({ kind }) => kind === 'dealt').map(({ cards }) => cardName(t, cards[0]));
  const sentences = dealt.length ? [t('dealt', { cards: dealt.join(', ') })] : [];
  for (const { kind, cards, column } of steps) {
    if (kind === 'dealt') continue;
    sentences.push(t(kind, { cards: sequenceName(t, cards), column: column + 1, suit: suitName(t, cards[0].suit) }));
  }
  return sentences.join(' ');
}

export const describeUndo = (t: Translator, action: Action): string =>
  action === 'deal' ? t('undoneDeal') : t('undone', { from: action.from + 1, to: action.to + 1 });
