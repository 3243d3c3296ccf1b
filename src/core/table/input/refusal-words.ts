import { RUN_LENGTH } from '../../../engine/cards.js';
import type { Card } from '../../../engine/types.js';
import { rankValue } from '../../i18n/names.js';
import type { Phrase } from '../../i18n/translator.js';
import type { PickUpRefusal } from './destinations.js';

/** The rule that keeps these cards where they are. Cards that fit nowhere are told what they lack. */
export function refusalWords(reason: PickUpRefusal | 'noTarget', [{ rank }]: readonly Card[]): Phrase {
  if (reason !== 'noTarget') return [reason];
  return rank === RUN_LENGTH ? ['kingStays'] : ['noTarget', { rank: rankValue(rank + 1) }];
}
