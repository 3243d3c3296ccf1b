import type { Rules } from '../game/new-game.js';
import type { App } from './app.js';
import type { Phrase } from './notices.js';

export type Panel = 'confirmTitle' | 'deals' | 'solver' | 'stats' | 'settings' | 'help' | 'won';

/** What the player has picked or been told in the open dialog. It goes when the dialog does. */
export interface Draft extends Partial<Rules> {
  tab?: 'stats' | 'leaderboard';
  /** The calendar's month, counted from this one. */
  month?: number;
  resetting?: boolean;
  remark?: Phrase;
  confirmed?(): void;
}

/** Which dialog is open, by the key of its title, and whether the toolbar's menu is. */
export class Dialogs {
  panel?: Panel;
  draft: Draft = {};
  menuOpen = false;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  open(panel: Panel | undefined, draft: Draft = {}): void {
    this.panel = panel;
    this.draft = draft;
    this.menuOpen = false;
    this.#app.scores.board = undefined;
    if (panel) {
      this.#app.pointer.cancel();
      this.#app.profile.ledger.sync();
    }
    this.#app.host.requestUpdate();
  }

  /** Says whether anything was open. */
  close(): boolean {
    const wasOpen = !!this.panel || this.menuOpen;
    if (wasOpen) this.open(undefined);
    return wasOpen;
  }

  edit(change: Draft): void {
    this.draft = { ...this.draft, remark: undefined, ...change };
    if (change.remark) this.#app.notices.say(change.remark);
    this.#app.host.requestUpdate();
  }

  showMenu(open: boolean): void {
    if (open === this.menuOpen) return;
    this.menuOpen = open;
    this.#app.host.requestUpdate();
  }
}
