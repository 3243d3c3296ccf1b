import type { Action, Step } from '../engine/types.js';
import { cardName, sequenceName, SUIT_NAMES, type Translator } from './translator.js';

/** The sentences for what an action did. They name only cards that are now face up. */
export function describeSteps(t: Translator, steps: readonly Step[]): string {
  const dealt = steps.filter(({ kind }) => kind === 'dealt').map(({ cards }) => cardName(t, cards[0]));
  const rest = steps.flatMap(({ kind, cards, column }) =>
    kind === 'dealt'
      ? []
      : t(kind, { cards: sequenceName(t, cards), column: column + 1, suit: t(SUIT_NAMES[cards[0].suit]) }),
  );
  return (dealt.length ? [t('dealt', { cards: dealt.join(', ') }), ...rest] : rest).join(' ');
}

export const describeUndo = (t: Translator, action: Action): string =>
  action === 'deal' ? t('undoneDeal') : t('undone', { from: action.from + 1, to: action.to + 1 });
