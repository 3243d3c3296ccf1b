import type { Ref } from 'lit/directives/ref.js';
import type { CommandRunner } from '../chrome/commands/command-runner.js';
import type { DealRequests } from '../chrome/commands/deal-requests.js';
import type { DialogController } from '../chrome/dialog/dialog-controller.js';
import type { Announcer } from '../chrome/message/announcer.js';
import type { Downloads } from '../chrome/message/downloads.js';
import type { MessageController } from '../chrome/message/message-controller.js';
import type { TableController } from '../chrome/table-controller.js';
import type { PageDeals } from '../deals/page-deals.js';
import type { GameLoader } from '../game/game-loader.js';
import type { Session } from '../game/session.js';
import type { LanguageController } from '../i18n/language-controller.js';
import type { Features } from '../loading/features.js';
import type { HostElement } from '../page/connection.js';
import type { ProfileController } from '../storage/profile/profile-controller.js';
import type { WidgetStorage } from '../storage/widget-storage.js';
import type { SpiderBoard } from '../table/board.js';
import type { AttributeName, SolitaireAttributes } from './attributes.js';

/** The element as its parts know it: its attributes, and what Lit's controllers need. */
export type GameHost = HostElement & Readonly<Pick<SolitaireAttributes, AttributeName>>;

/** What the element's view has drawn. With no DOM it stays empty. */
export interface Drawn {
  /** This holds all that is seen of the game, which takes its size from it. */
  box: Ref<HTMLElement>;
  board: Ref<SpiderBoard>;
  /** This element takes its style from `--spider-gap` and `--spider-duration`. */
  probe: Ref<HTMLElement>;
  /** Whether a game has been drawn yet. */
  hasCards: boolean;
  /** Whether its text has too, which waits for the first frame. */
  isWhole(): boolean;
}

/** The parts of a game. A feature takes those that it needs by name. */
export interface Core {
  host: GameHost;
  language: LanguageController;
  announcer: Announcer;
  messages: MessageController;
  dialogs: DialogController;
  pageDeals: PageDeals;
  storage: WidgetStorage;
  profile: ProfileController;
  session: Session;
  table: TableController;
  loader: GameLoader;
  dealRequests: DealRequests;
  commands: CommandRunner;
  features: Features<Core>;
  downloads: Downloads;
  drawn: Drawn;
  isScored(): boolean;
}
