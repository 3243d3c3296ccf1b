import type { Game } from '../game/game.js';
import { fetchBoard, localBoard, postWin, TOP, type BoardFilter, type Entry } from '../game/leaderboard.js';
import { whileConnected } from '../view/connected.js';
import type { App } from './app.js';
import type { Phrase } from './notices.js';

const FIRST_RETRY_MS = 15_000;
const LAST_RETRY_MS = 600_000;

/** The win on the table, on its way to a leaderboard. */
interface Win {
  game: Game;
  needsName?: boolean;
  rank?: number;
  status?: Phrase;
}

export interface ShownBoard {
  filter: BoardFilter;
  entries?: Entry[];
  /** The shared one failed, and these are the local entries. */
  down?: boolean;
}

/** Puts wins on the leaderboard, local or shared, and fetches the table to show. */
export class Scores {
  win?: Win;
  board?: ShownBoard;
  readonly #app: App;
  #connection = new AbortController();
  #sending = false;
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = FIRST_RETRY_MS;

  constructor(app: App) {
    this.#app = app;
    whileConnected(app.host, (listen) => {
      listen(window, 'online', () => void this.flush());
      return () => clearTimeout(this.#retry);
    });
  }

  /** In full, as a win that waits may be sent from another page of the site. */
  get #url(): string | null {
    const { leaderboard, scoring, baseURI } = this.#app.host;
    if (!leaderboard || scoring === 'none') return null;
    return URL.canParse(leaderboard, baseURI) ? new URL(leaderboard, baseURI).href : leaderboard;
  }

  leave(): void {
    this.#connection.abort();
    this.#connection = new AbortController();
  }

  enter(game: Game): void {
    const { host, profile, dealer } = this.#app;
    if (host.scoring === 'none') return;
    const win: Win = (this.win = { game, needsName: !!this.#url });
    void this.show(dealer.rules);
    if (this.#url) return host.player ? this.send(host.player) : undefined;
    const rank = localBoard(profile.ledger.results, dealer.rules).findIndex(({ id }) => id === game.id) + 1;
    if (rank && rank <= TOP) win.status = ['place', { n: rank }];
  }

  /** With no name, the player has declined. */
  send(name?: string): void {
    const { win } = this;
    if (!win?.needsName) return;
    win.needsName = false;
    this.#app.host.requestUpdate();
    if (!name || !this.#url) return;
    win.status = ['sending'];
    this.#app.profile.outbox.add(this.#url, { name, record: win.game.record });
    void this.flush();
  }

  /** Sends what is waiting. The server knows a record by its id, so a win sent twice still makes one row. */
  async flush(): Promise<void> {
    const url = this.#url;
    if (!url || this.#sending) return;
    const { outbox } = this.#app.profile;
    clearTimeout(this.#retry);
    this.#sending = true;
    try {
      for (let post; url === this.#url && (post = outbox.waitingFor(url).at(0));) {
        const receipt = await postWin(url, post, this.#connection.signal);
        outbox.remove(post.record.id);
        this.#retryMs = FIRST_RETRY_MS;
        if ('rank' in receipt) this.#tell(post.record.id, ['place', { n: receipt.rank }], receipt.rank);
        else this.#tell(post.record.id, ['sendRefused', receipt]);
        if (this.board && this.#app.dialogs.panel) void this.show(this.board.filter);
      }
    } catch {
      if (this.win?.status?.[0] === 'sending') this.#tell(this.win.game.id, ['sendLater']);
      if (this.#app.host.isConnected) this.#retry = setTimeout(() => void this.flush(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    }
    this.#sending = false;
    // The host may have changed `leaderboard` or `storage` meanwhile.
    if (this.#app.host.isConnected && (url !== this.#url || outbox !== this.#app.profile.outbox)) void this.flush();
  }

  async show(filter: BoardFilter): Promise<void> {
    const { host, profile } = this.#app;
    const board: ShownBoard = (this.board = { filter });
    host.requestUpdate();
    if (this.#url) {
      board.entries = await fetchBoard(this.#url, filter, this.#connection.signal).catch(() => undefined);
      board.down = !board.entries;
    }
    board.entries ??= localBoard(profile.ledger.results, filter).slice(0, TOP);
    host.requestUpdate();
  }

  #tell(id: string, status: Phrase, rank?: number): void {
    const { notices, dialogs } = this.#app;
    const onShow = this.win?.game.id === id && Object.assign(this.win, { status, rank });
    if (onShow && dialogs.panel === 'won') notices.say(status);
    else notices.show({ say: status, offers: [] });
  }
}
