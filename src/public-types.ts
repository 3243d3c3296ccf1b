import type { SpiderSolitaire } from './core/element/solitaire.js';
import type { SpiderEventMap } from './core/element/events.js';
import type { Strings } from './core/i18n/strings.js';

export type { Scoring } from './core/element/attributes.js';
export type { Difficulty } from './core/deals/difficulty.js';
export type { NewGameOptions } from './core/deals/new-game.js';
export type { Action, GameRecord, Layout, Move, Refusal, Status, Suit, Suits, Variant } from './engine/types.js';
export type { CommandName as Command } from './core/chrome/commands/commands.js';
export type { SpiderEventDetail, SpiderEventMap, SpiderEventName } from './core/element/events.js';
export type { GameState } from './core/game/game.js';
export type { PlayResult } from './core/game/session.js';
export type { Plural, Strings } from './core/i18n/strings.js';
export type { Control } from './core/chrome/commands/controls.js';
export type { Analysis, Mistake } from './solver/analysis/analysis-types.js';
export type { Review } from './solver/review/review-types.js';
export type { Hint, HintReason, Solution } from './solver/types.js';
export type { ExportedStats } from './core/storage/results/results-file.js';
export type { Theme } from './core/storage/profile/settings.js';
export type { Stats, Totals } from './core/storage/results/stats.js';
// Each feature adds the keys of its own text to `StringKey`, and its commands to `Command`.
export type {} from './features/index.js';
export type {} from './features/rows.js';

/** A key of `strings`, even one whose text is gone. */
export type StringKey = keyof Strings;

declare global {
  interface HTMLElementTagNameMap {
    'spider-solitaire': SpiderSolitaire;
  }

  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SpiderEventMap {}
}
