import './elements/define.js';
import { SpiderSolitaire } from './elements/spider-solitaire.js';
import type { SpiderEventMap } from './game/events.js';

export { SpiderSolitaire };
export type { Control, Scoring } from './controllers/host.js';
export type { Action, GameRecord, Layout, Move, Refusal, Status, Suit, Suits, Variant } from './engine/types.js';
export type { SpiderEventDetail, SpiderEventMap, SpiderEventName } from './game/events.js';
export type { GameState } from './game/game.js';
export type { NewGameOptions } from './game/new-game.js';
export type { PlayResult } from './game/session.js';
export type { Theme } from './game/settings.js';
export type { Stats, Totals } from './game/stats.js';
export type { Hint, HintReason, Solution } from './solver/types.js';
export type { Plural, StringKey, Strings } from './view/strings.js';

declare global {
  interface HTMLElementTagNameMap {
    'spider-solitaire': SpiderSolitaire;
  }

  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SpiderEventMap {}
}
