import { parseRecord } from '../../engine/record.js';
import type { GameRecord } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import type { GraderSource } from '../deals/difficulty.js';
import { readNewGame, type DealDefaults, type NewGameOptions } from '../deals/new-game.js';
import type { DealAttributes, PageDeals } from '../deals/page-deals.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../page/connection.js';
import { whenParsed } from '../page/visit.js';
import type { HostSettings } from '../storage/profile/profile.js';
import { randomId } from '../storage/random-id.js';
import type { Claim, WidgetStorage } from '../storage/widget-storage.js';
import { Attempts } from './attempts.js';
import { chooseGame, defaultsAfter, isGivenUpFor } from './choose-game.js';
import type { Chosen, Known, Lack, Request } from './choose-game.js';
import { Game } from './game.js';
import type { LinkedDeal } from './linked-deal.js';
import type { Session } from './session.js';
import { TabMemory } from './tab-memory.js';

type LoaderHost = HostElement & DealAttributes & HostSettings;

export interface GameLoaderOptions {
  session: Session;
  storage: WidgetStorage;
  pageDeals: PageDeals;
  link: LinkedDeal;
  /** A build with no graded deals has none. */
  grader?: GraderSource;
  /** Gives a deal number that is proven winnable, or undefined if it found none or was aborted. */
  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined>;
}

/** The request that is being opened. Its controller aborts once it is on the table, has failed or is called off. */
interface Turn {
  controller: AbortController;
  over: Promise<void>;
  /** The set-up that it is for. An element that has never been on a page may still be getting its attributes. */
  setUp?: string;
  /** The player's choice waits for a file, and must not spring up after they have played on. */
  endsWithMove?: boolean;
}

/** Puts on the table the game that `chooseGame` gives, one request at a time. */
export class GameLoader {
  readonly #host: LoaderHost;
  readonly #options: GameLoaderOptions;
  readonly #session: Session;
  readonly #storage: WidgetStorage;
  readonly #tab: TabMemory;
  #turn?: Turn;

  constructor(host: LoaderHost, options: GameLoaderOptions) {
    const { session, storage } = options;
    this.#host = host;
    this.#options = options;
    this.#session = session;
    this.#storage = storage;
    this.#tab = new TabMemory(host, { session, storage, onVisit: () => this.open({ kind: 'page', inPlace: true }) });
    session.onTableChange(() => this.#turn?.endsWithMove && this.#endTurn());

    let wasRemoved = false;
    const showAgain = (): unknown => this.#turn ?? this.open({ kind: 'shownAgain' });
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('pageshow', ({ persisted }) => persisted && showAgain(), { signal });
      this.followAttributesSoon();
      if (wasRemoved) queueMicrotask(showAgain);
      wasRemoved = false;
    });
    whenRemoved(host, () => {
      wasRemoved = true;
      this.#endTurn();
    });
  }

  /**
   * Opens the game for a request, and calls off any earlier one. If it lacks nothing, the game is on the table before
   * this returns. The player is told of a download that fails, and only the host's `newGame` rejects for it.
   */
  async open(request: Request): Promise<void> {
    const turn = this.#beginTurn();
    const { signal } = turn.controller;
    let searched: Known['searched'];
    try {
      while (!signal.aborted) {
        const visit = request.kind === 'page' ? this.#visit(request) : undefined;
        const choice = chooseGame(request, { ...this.#known, ...visit?.known, searched });
        if (!choice || 'game' in choice) {
          // Listeners may make the next request as soon as the game starts.
          this.#endTurn();
          visit?.takeUp();
          return choice ? this.#put(choice) : this.#tab.remember();
        }
        turn.endsWithMove = request.kind === 'deal' && choice.lacks === 'grader';
        try {
          searched = await this.#obtain(choice, request, signal);
        } catch (error) {
          if (request.kind === 'newGame') throw error;
          return;
        }
      }
    } finally {
      if (this.#turn === turn) this.#endTurn();
    }
  }

  /** While a request waits, a promise that resolves once it is on the table or called off. */
  get dealing(): Promise<void> | undefined {
    return this.#turn?.over;
  }

  /** Whether the game on the table is about to give way to that of other attributes. */
  get isSwitching(): boolean {
    return !!this.#turn && this.#storage.inUse?.setUp !== this.#storage.setUp;
  }

  /** What a new game is played with. */
  get defaults(): DealDefaults {
    return defaultsAfter(this.#live?.deal, this.#known);
  }

  get rules(): Rules {
    const { variant, suits } = this.defaults;
    return { variant, suits };
  }

  get attempts(): Attempts {
    return new Attempts(this.#known);
  }

  /** Waits a microtask, so that attributes that change together switch the game once. */
  followAttributesSoon(): void {
    queueMicrotask(() => this.followAttributes());
  }

  /** Brings the table into line with the attributes. */
  followAttributes(): void {
    const [storage, turn, { game }] = [this.#storage, this.#turn, this.#session];
    if (!storage.isOnPage) return;
    const isInLine = turn ? (turn.setUp ??= storage.setUp) === storage.setUp : this.#live;
    if (!isInLine) return void this.open({ kind: 'page' });
    if (game && (!storage.inUse || storage.slotTaken)) {
      // A game that was dealt before connection, or whose slot is gone, keeps the table and gets a slot.
      this.#use(storage.claim());
      this.#session.saver.save(game, { moved: game.begun });
    }
  }

  async newGame(options: NewGameOptions): Promise<void> {
    // Bad options are refused here, before they can call off another request.
    readNewGame(options, this.defaults, this.#options.pageDeals);
    return this.open({ kind: 'newGame', options });
  }

  /** Puts a saved game on the table, which gives up no other. */
  resume(game: Game): void {
    void this.open({ kind: 'resume', game });
  }

  restart(): void {
    this.followAttributes();
    const { game, saver } = this.#session;
    const next = game?.restarted(game.assisted || saver.furtherThan(game)?.assisted);
    if (next) void this.open({ kind: 'restart', game: next });
  }

  /** Plays on from the end of a record as practice, which gives up no game. */
  practise(record: GameRecord): void {
    const deal = { ...this.#options.pageDeals.ofRecord(record), kept: false, practice: true };
    this.resume(Game.fromRecord({ ...record, id: randomId(), assisted: true }, deal));
  }

  /** A game that is loaded gives up no other, and never waits. */
  load(value: unknown): void {
    const { pageDeals } = this.#options;
    const record = parseRecord(value);
    const { game, isAhead } = this.attempts.furthest(record, pageDeals.ofRecord(record));
    const { live, claim } = this.#known;
    // A page that shows one record after another would otherwise fill the list of games under way.
    if (live?.isAsLoaded && live.id !== game.id && !this.#storage.profile.results.get(live.id)) {
      claim?.slot.games.remove({ ...live.origin, id: live.id });
    }
    void this.open({ kind: 'load', game, isAhead });
    if (!game.day && pageDeals.lacksGraderFor(record)) this.#labelLater(game);
  }

  /** Only the grader can tell whether a loaded game is a graded daily deal. */
  #labelLater(game: Game): void {
    const label = (): void => {
      const { origin: _origin, ...labels } = this.#options.pageDeals.ofRecord(game.origin);
      Object.assign(game.labels, labels);
      if (game === this.#session.game) this.#session.saver.save(game);
    };
    this.#options.grader?.load(() => this.#labelLater(game)).then(label, () => undefined);
  }

  get #live(): Game | undefined {
    const { inUse, setUp } = this.#storage;
    return !inUse || inUse.setUp === setUp ? this.#session.game : undefined;
  }

  get #claim(): Claim | undefined {
    return this.#host.isConnected || this.#storage.inUse ? this.#storage.claim() : undefined;
  }

  get #known(): Known {
    const [attributes, claim] = [this.#host, this.#claim];
    const { profile } = claim ?? this.#storage;
    const [settings, results] = [profile.settingsOver(attributes), profile.results.all];
    return { attributes, pageDeals: this.#options.pageDeals, settings, results, claim, live: this.#live };
  }

  /** What the tab and its address say. `takeUp` spends the link, and ties the table to this address. */
  #visit({ inPlace = false }): { known: Partial<Known>; takeUp(): void } {
    const { link } = this.#options;
    const offer = link.offer({ inPlace });
    const left = this.#tab.returned(this.#storage.claim(), { isSwitch: !!this.#session.game && !inPlace });
    const takeUp = (): void => {
      offer?.take();
      this.#tab.arrive();
    };
    return { known: { left, linked: offer?.deal, isLinkUndecided: link.isUndecided }, takeUp };
  }

  /** Awaits what a request lacks. Only a search has anything to give back. */
  async #obtain(lack: Lack, request: Request, signal: AbortSignal): Promise<Known['searched']> {
    const { grader, findWinnableDeal } = this.#options;
    if (lack.lacks === 'winnableDeal')
      return { ...lack.rules, seed: (await findWinnableDeal(lack.rules, signal)) ?? null };
    // No caller waits for a retry.
    const retry = (): void => void this.open(request).catch(() => undefined);
    await (lack.lacks === 'grader' ? grader?.load(retry) : whenParsed(this.#host.ownerDocument));
  }

  #beginTurn(): Turn {
    this.#endTurn();
    const controller = new AbortController();
    const over = new Promise<void>((resolve) => controller.signal.addEventListener('abort', () => resolve()));
    const setUp = this.#host.isConnected ? this.#storage.setUp : this.#storage.inUse?.setUp;
    return (this.#turn = { controller, over, setUp });
  }

  #endTurn(): void {
    this.#turn?.controller.abort();
    this.#turn = undefined;
  }

  /** Only a new attempt that somebody asked for gives up a game. The page's game is not saved for being looked at. */
  #put({ game, opening }: Chosen): void {
    const claim = this.#claim;
    const replaced = opening.byHost || opening.resumed ? undefined : this.#lastGameIn(claim);
    if (claim) this.#use(claim);
    if (isGivenUpFor(replaced, game.deal)) this.#session.abandon(replaced);
    this.#session.start(game, opening, { saves: !opening.byHost });
    if (!opening.byHost) claim?.slot.games.dropOldGames();
  }

  /** The game on the table, as far as any tab has got with it, or that of a set-up which is not on the table yet. */
  #lastGameIn(claim: Claim | undefined): Game | undefined {
    const { game, saver } = this.#session;
    if (!claim) return game;
    const isOnTable = claim.setUp === this.#storage.inUse?.setUp;
    const saved = isOnTable ? game?.begun && saver.furtherThan(game) : claim.slot.lastSave;
    if (!saved) return isOnTable ? game : undefined;
    return saved.status === 'open' ? Game.fromSave(claim.slot.games.open(saved)) : undefined;
  }

  /** From now on saves go to this slot. The game on the table first leaves its clock in the last one. */
  #use(claim: Claim): void {
    this.#session.saveClock();
    this.#storage.use(claim);
  }
}
