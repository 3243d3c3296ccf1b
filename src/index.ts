import type { SpiderSolitaire } from './components/solitaire/solitaire.js';
import type { SpiderEventMap } from './game/events.js';

export { SpiderSolitaire } from './components/solitaire/solitaire.js';
export type { Scoring } from './components/solitaire/attributes.js';
export type { Difficulty } from './deals/catalogue.js';
export type { NewGameOptions } from './deals/new-game.js';
export type { Action, GameRecord, Layout, Move, Refusal, Status, Suit, Suits, Variant } from './engine/types.js';
export type { CommandName as Command, SpiderEventDetail, SpiderEventMap, SpiderEventName } from './game/events.js';
export type { GameState } from './game/game.js';
export type { PlayResult } from './game/session.js';
export type { Plural, StringKey, Strings } from './i18n/strings.js';
export type { Control } from './page/controls.js';
export type { Review } from './solver/review-types.js';
export type { Hint, HintReason, Solution } from './solver/types.js';
export type { ExportedStats } from './storage/results-file.js';
export type { Theme } from './storage/settings.js';
export type { Stats, Totals } from './storage/stats.js';

declare global {
  interface HTMLElementTagNameMap {
    'spider-solitaire': SpiderSolitaire;
  }

  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SpiderEventMap {}
}
