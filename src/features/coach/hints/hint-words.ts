import type { Position } from '../../../engine/types.js';
import { cardName } from '../../../core/i18n/names.js';
import type { StringKey, Strings } from '../../../core/i18n/strings.js';
import type { Phrase, Translator } from '../../../core/i18n/translator.js';
import type { Hint, HintReason } from '../../../solver/types.js';
import { actionName, headOf } from '../move-words.js';

const GAINS: Partial<Record<HintReason, StringKey>> = {
  'complete-run': 'planRun',
  'turn-card': 'planTurn',
  'empty-column': 'planSpace',
  'same-suit': 'planSuit',
  deal: 'planDeal',
};

export interface HintWords {
  shown: Phrase;
  /** A screen reader says this as well, since its user finds cards by their columns. */
  spoken?: Phrase;
}

export function hintWords(
  { t, overrides }: { t: Translator; overrides?: Partial<Strings> },
  position: Position,
  { action, reason, plan, goal }: Hint,
  isFollowUp: boolean,
): HintWords {
  if (action === 'deal') return { shown: ['deal'] };
  // The key 'empty-column' is taken by the refusal of that name.
  const why = t(reason === 'empty-column' ? 'make-space' : reason);
  const columns = { from: action.from + 1, column: action.to + 1 };
  // A host that has worded hints by their columns keeps its wording.
  if (overrides?.hintMove && !overrides.hintStep)
    return { shown: ['hintMove', { ...columns, cards: cardName(t, headOf(position, action)), why }] };

  const move = actionName(t, position, action);
  const spoken: Phrase = ['hintColumns', columns];
  const gainKey = plan.length > 1 && GAINS[goal];
  if (!gainKey) return { shown: ['hintStep', { move, why }], spoken };
  const gain = t(gainKey, { n: plan.filter((step) => step !== 'deal').length });
  return { shown: [isFollowUp ? 'hintNext' : 'hintFirst', { gain, move }], spoken };
}
