import type { CommandName } from '../chrome/commands/commands.js';
import type { GameEventExtras } from '../game/events.js';
import type { GameState } from '../game/game.js';

/** What each event's `detail` holds besides `state`. */
interface EventExtras extends GameEventExtras {
  'spider-command': { command: CommandName };
  'spider-share': { text: string; url: string };
}

export type SpiderEventName = keyof EventExtras;
export type SpiderEventDetail<Name extends SpiderEventName> = EventExtras[Name] & { state: GameState };
export type SpiderEventMap = { [Name in SpiderEventName]: CustomEvent<SpiderEventDetail<Name>> };
