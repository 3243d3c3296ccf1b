import { memoize } from '../../engine/memoize.js';
import type { GameRecord, Origin } from '../../engine/types.js';
import type { Message, Offer } from '../../core/chrome/message/message-controller.js';
import type { Game } from '../../core/game/game.js';
import type { Session } from '../../core/game/session.js';
import type { Phrase, Translator } from '../../core/i18n/translator.js';
import type { HostElement } from '../../core/page/connection.js';
import type { ResultStore } from '../../core/storage/results/result-store.js';
import type { WidgetStorage } from '../../core/storage/widget-storage.js';
import { formatDay } from '../../core/i18n/names.js';
import { winnerOf } from './account.js';
import { sharedAddress, type LeaderboardAttributes, type Post } from './outbox.js';
import { entryOf, type EntryFilter } from './entries.js';
import { OutboxSender } from './outbox-sender.js';
import type { Senders } from './senders.js';
import type { TopTen } from './top-ten.js';

type SenderHost = HostElement & LeaderboardAttributes & { readonly player: string | null };

/** The win on the table, on its way to a leaderboard. */
export interface RankedWin {
  game: Game;
  /** The player has still to give a name, or to decline. */
  needsName?: boolean;
  status?: Phrase;
  /** The answers, if the status is a question. */
  offers?: Offer[];
}

export interface WinSenderOptions {
  session: Session;
  storage: WidgetStorage;
  topTen: TopTen;
  senders: Senders;
  language: { readonly t: Translator };
  tableOf(origin: Origin, day?: string): EntryFilter;
  /** Tells the player what became of a win, and of which: it may be an earlier one than that on the table. */
  report(news: Message, isOnTable: boolean): void;
  withdrawReport(): void;
}

/** A score takes a replay, which must not be done at each render. */
const scoreOf = memoize((record: GameRecord) => entryOf(record).score);

/** A daily deal goes by its date, as under the table. */
const whichWin = (t: Translator, { record, day }: Post, status: Phrase): Phrase =>
  day
    ? ['whichDayWin', { day: formatDay(t, day, { dateStyle: 'medium' }), score: scoreOf(record), status }]
    : ['whichWin', { seed: String(record.seed), score: scoreOf(record), status }];

/** Puts each counted win on the leaderboard, and follows what becomes of it. */
export class WinSender {
  readonly #host: SenderHost;
  readonly #options: WinSenderOptions;
  readonly #outboxSender: OutboxSender;
  /** The last status of each win that waited or outlasted its game, by its record's id. */
  readonly #delayed = new Map<string, { post: Post; status: Phrase }>();
  #win?: RankedWin;
  #hasDeclined = false;

  constructor(host: SenderHost, options: WinSenderOptions) {
    this.#host = host;
    this.#options = options;
    this.#outboxSender = new OutboxSender(host, {
      store: () => options.storage.profile.store,
      senders: options.senders,
      resultOf: (id) => options.storage.profile.results.get(id),
      tableOf: ({ record, day }) => options.tableOf(record, day),
      onWaiting: (post, status) => {
        if (this.#delayed.get(post.record.id)?.status[0] !== status[0]) this.#report(post, status, true);
      },
      onAnswer: (post, status) => {
        this.#report(post, status, this.#delayed.has(post.record.id));
        options.topTen.refresh();
      },
    });
    const { game } = options.session;
    if (game?.won) this.#win = this.#resumed(game);
    options.session.onTableChange((change, game) => {
      if (change.kind === 'start') this.#win = game.won ? this.#resumed(game) : undefined;
      if (change.kind === 'play' && change.counted && host.scoring !== 'none') this.#enter(game);
    });
  }

  get win(): RankedWin | undefined {
    const win = this.#win;
    if (!win) return undefined;
    const { id } = win.game;
    // A win gets its name as it is sent, in this tab or in another.
    const needsName = win.needsName && !this.#hasDeclined && !this.#results.get(id)?.name;
    return { ...win, needsName, status: win.status && this.#asShown(id, win.status), offers: this.#answersFor(id) };
  }

  /** What became of each earlier win that had to wait during this visit. */
  get earlierWins(): Message[] {
    return [...this.#delayed]
      .filter(([id]) => id !== this.#win?.game.id)
      .map(([id, { post, status }]) => this.#newsOf(post, this.#asShown(id, status)));
  }

  get #results(): ResultStore {
    return this.#options.storage.profile.results;
  }

  /** Sends the win on the table under this name, for whoever is signed in or else for the guest. */
  send(name: string): void {
    const win = this.#win;
    const address = sharedAddress(this.#host);
    if (!win?.needsName || !address) return this.#update({ needsName: false });
    this.#update({ needsName: false, status: ['sending'] });
    const sub = this.#options.senders.account?.sub;
    this.#outboxSender.send(address, { name, sub, record: win.game.record, day: win.game.day });
    this.#results.name(win.game.id, name);
    const { topTen } = this.#options;
    if (topTen.ranking?.serverDown) topTen.refresh();
  }

  /** Takes all of the player's wins off the server, and says what came of it. */
  async removeAll(): Promise<Phrase> {
    try {
      const removed = await this.#outboxSender.erase();
      if (removed === undefined) return ['signInToRemove'];
      this.#delayed.clear();
      this.#update({ status: undefined });
      return ['winsRemoved', { n: removed }];
    } catch {
      return ['notRemoved'];
    } finally {
      this.#options.topTen.refresh();
    }
  }

  decline(): void {
    this.#hasDeclined = true;
    this.#host.requestUpdate();
  }

  /** "No thanks" holds only until the leaderboard is next shown. */
  askAgain(): void {
    this.#hasDeclined = false;
  }

  #enter(game: Game): void {
    const winner = winnerOf(this.#host);
    this.#win = { game, needsName: !!sharedAddress(this.#host) };
    if (winner) this.send(winner.name);
  }

  /** A win gets its name as it is sent, so one that was counted and has none can still be sent. */
  #resumed(game: Game): RankedWin | undefined {
    const result = this.#results.get(game.id);
    if (result?.outcome !== 'won' || result.name === undefined || this.#host.scoring === 'none') return undefined;
    if (!sharedAddress(this.#host)) return { game };
    const error = this.#options.senders.notes?.refusalOf(game.id);
    const status: Phrase | undefined = error ? ['sendRefused', { error }] : this.#delayed.get(game.id)?.status;
    return { game, needsName: !result.name, status };
  }

  #report(post: Post, status: Phrase, hasWaited: boolean): void {
    const { record } = post;
    const isOnTable = this.#win?.game.id === record.id;
    if (hasWaited || !isOnTable) this.#delayed.set(record.id, { post, status });
    if (isOnTable) this.#update({ status, needsName: false });
    this.#options.report(this.#newsOf(post, status), isOnTable);
  }

  #newsOf(post: Post, status: Phrase): Message {
    return { text: whichWin(this.#options.language.t, post, status), offers: this.#answersFor(post.record.id) };
  }

  /** A player who is asked whether a waiting win is theirs can send it, or leave it for another. */
  #answersFor(id: string): Offer[] | undefined {
    const [asked, address, { account }] = [this.#delayed.get(id), sharedAddress(this.#host), this.#options.senders];
    if (asked?.status[0] !== 'isItYours' || !address || !account) return undefined;
    const answer = (whose: Partial<Post>) => (): void => {
      if (this.#delayed.get(id) !== asked) return;
      this.#delayed.delete(id);
      this.#update(id === this.#win?.game.id ? { status: undefined } : {});
      this.#options.withdrawReport();
      this.#outboxSender.send(address, { ...asked.post, ...whose });
    };
    return [
      { label: ['sendAs', { name: account.name }], take: answer({ sub: account.sub }) },
      { label: ['decline'], take: answer({ notSub: account.sub }) },
    ];
  }

  /** Places change as other wins arrive, so one that stands beside a table is read from that table. */
  #asShown(id: string, status: Phrase): Phrase {
    const place = this.#options.topTen.placeOf(id);
    return place && status[0] !== 'missedDay' ? ['place', { n: place }] : status;
  }

  #update(change: Partial<RankedWin>): void {
    this.#win &&= { ...this.#win, ...change };
    this.#host.requestUpdate();
  }
}
