import type { Position } from '../../../engine/types.js';
import type { StringKey } from '../../../core/i18n/strings.js';
import type { Phrase, Translator } from '../../../core/i18n/translator.js';
import type { Hint, HintReason } from '../../../solver/types.js';
import { actionName } from '../move-words.js';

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
  t: Translator,
  position: Position,
  { action, reason, plan, goal }: Hint,
  isFollowUp: boolean,
): HintWords {
  if (action === 'deal') return { shown: ['deal'] };
  // The key 'empty-column' is taken by the refusal of that name.
  const why = t(reason === 'empty-column' ? 'make-space' : reason);
  const move = actionName(t, position, action);
  const spoken: Phrase = ['hintColumns', { from: action.from + 1, column: action.to + 1 }];
  const gainKey = plan.length > 1 && GAINS[goal];
  if (!gainKey) return { shown: ['hintStep', { move, why }], spoken };
  const gain = t(gainKey, { n: plan.filter((step) => step !== 'deal').length });
  return { shown: [isFollowUp ? 'hintNext' : 'hintFirst', { gain, move }], spoken };
}
