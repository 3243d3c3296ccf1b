// The first tip comes with the first cards, and the rest are small, so this feature has nothing to fetch.
import type { Core } from '../../core/element/core.js';
import { SEEN } from '../../core/storage/profile/settings.js';
import { TipController } from './tip-controller.js';

export const text = {
  goalTip: 'Build runs of one suit, king down to ace. A card goes on any card one rank higher.',
  mixedTip: 'Cards of mixed suits stack, but only one suit moves together.',
  stockTip: 'Out of moves? Tap the stock to deal a new row.',
};

/** Each tip is stored once it has been seen, under the key of its text. */
export const settings = { goalTip: SEEN, mixedTip: SEEN, stockTip: SEEN };

export const attach = (core: Core): void => core.host.addController(new TipController(core));

declare module '../../core/i18n/strings.js' {
  interface Texts {
    tips: keyof typeof text;
  }
}

declare module '../../core/storage/profile/settings.js' {
  interface Settings {
    goalTip?: true;
    mixedTip?: true;
    stockTip?: true;
  }
}
