import type { Ref } from 'lit/directives/ref.js';
import type { Session } from '../../game/session.js';
import type { StringKey } from '../../i18n/strings.js';
import type { ProfileController } from '../../storage/profile/profile-controller.js';
import type { DialogController } from '../dialog/dialog-controller.js';
import type { TableController } from '../table-controller.js';
import type { ToolbarButton } from '../toolbar/command-buttons.js';
import type { Control } from './controls.js';
import type { DealRequests } from './deal-requests.js';

/** What the commands act on. */
export interface CommandParts {
  host: HTMLElement & { readonly controls: string };
  session: Session;
  profile: ProfileController;
  table: TableController;
  dialogs: DialogController;
  dealRequests: DealRequests;
  drawn: { box: Ref<HTMLElement> };
}

/** When the core says that a game is stuck or won, its message offers the commands for that occasion. */
export type Occasion = 'stuck' | 'won';

/** Something that the player can ask for by a button or a key, and a page by `command()`. */
export interface Command {
  /** The word of `controls` without which it has neither button nor key. */
  control?: Control;
  /** As in CSS, a button with an `order` stands after those of its group that have a lower one. The default is 0. */
  button?: Omit<ToolbarButton, 'command' | 'enabled'> & { order?: number };
  /** Its button on a message. */
  offer?: { on: Occasion; label: StringKey };
  /** A page can't ask for it, and hears of it only under the name in `countsAs`. */
  isPrivate?: true;
  countsAs?: string;
  /** It is a button for these commands, and runs the first that the page's `controls` allow. */
  standsFor?: readonly string[];
  /** It acts on the live game, and so is off while the table shows another. */
  isAboutLiveGame?: true;
  /** Each is a name that `readChord` gives. */
  chords?: readonly string[];
  /** A key that is held down runs it only once. */
  ignoresRepeat?: boolean;
  /** Without this, its button is always enabled. */
  isEnabled?(parts: CommandParts): boolean;
  /** Only a button that toggles has this. */
  isPressed?(parts: CommandParts): boolean;
  /** Without this, its button is always there. */
  isShown?(parts: CommandParts): boolean;
  /** Without this, the feature whose row has the command is fetched, and does the work. */
  run?(parts: CommandParts): unknown;
}

export type Commands = Record<string, Command>;

export const isUnfinished = ({ session }: CommandParts): boolean => session.game !== undefined && !session.game.won;

export const canUndo = ({ session }: CommandParts): boolean => session.game?.canUndo ?? false;
