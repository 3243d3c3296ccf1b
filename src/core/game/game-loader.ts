import type { GameRecord } from '../../engine/types.js';
import { isSameDeal, type Deal } from '../deals/deal.js';
import { readNewGame, type DealDefaults, type NewGameOptions } from '../deals/new-game.js';
import type { DealAttributes, Grading, PageDeals } from '../deals/page-deals.js';
import { randomDealNumber } from '../deals/seeds.js';
import { parseRecord } from '../../engine/record.js';
import type { Rules } from '../../engine/variants.js';
import { whenRemoved, type HostElement } from '../page/connection.js';
import { rulesOf } from '../storage/saves/last-game.js';
import type { HostSettings } from '../storage/profile/profile.js';
import type { Claim, WidgetStorage } from '../storage/widget-storage.js';
import { randomId } from '../storage/random-id.js';
import { wasWinShown } from '../storage/saves/shown-wins.js';
import { Game } from './game.js';
import type { LinkedDeal } from './linked-deal.js';
import type { Opening, Session } from './session.js';

type LoaderHost = HostElement & DealAttributes & HostSettings;

export interface GameLoaderOptions {
  session: Session;
  storage: WidgetStorage;
  pageDeals: PageDeals;
  link: Pick<LinkedDeal, 'take'>;
  /** Tells the player that it is on its way, and offers `retry` if it fails. */
  fetchCatalogue(retry: () => void): Promise<unknown>;
  /** Gives a deal number that is proven winnable, or undefined if it found none or was aborted. */
  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined>;
}

/** Whether a game is given up when this deal takes the table. A deal that is kept, at either end, costs nothing. */
export function isGivenUpFor(game: Game | undefined, deal: Deal): game is Game {
  return (
    !!game?.underWay &&
    !game.labels.practice &&
    (isSameDeal(game.origin, deal.origin) || !(game.labels.kept || deal.kept))
  );
}

/** Decides which game is on the table: the saved one, the host's, a new one or a loaded one. */
export class GameLoader {
  readonly #host: LoaderHost;
  readonly #options: GameLoaderOptions;
  readonly #session: Session;
  readonly #storage: WidgetStorage;
  /** The set-up last acted on, which is ahead of the slot's while a deal is waited for. */
  #setUp?: string;
  #search?: AbortController;
  #dealing?: Promise<void>;
  #wasRemoved = false;

  constructor(host: LoaderHost, options: GameLoaderOptions) {
    this.#host = host;
    this.#options = options;
    this.#session = options.session;
    this.#storage = options.storage;
    host.addController({ hostConnected: () => this.followAttributesSoon() });
    whenRemoved(host, () => {
      this.#wasRemoved = true;
      this.#callOffSwitch();
    });
  }

  /** While a winnable deal or the catalogue is waited for, a promise that resolves once it is dealt or called off. */
  get dealing(): Promise<void> | undefined {
    return this.#search && this.#dealing;
  }

  /** Whether the game on the table is about to give way to that of other attributes. */
  get isSwitching(): boolean {
    return !!this.#search && this.#storage.inUse?.setUp !== this.#storage.setUp;
  }

  /** The live game's variant and suits, or the host's where there is no game or a switch is due. */
  get rules(): Rules {
    const live = this.#liveGame?.origin;
    return { variant: live?.variant ?? this.#host.variant, suits: live?.suits ?? this.#host.suits };
  }

  get defaults(): DealDefaults {
    return { ...this.rules, difficulty: this.#gradingAfter(this.#liveGame?.labels) };
  }

  /** A random deal has the grade that the player picked, and else that of the game before it or the page's. */
  #gradingAfter(before?: { difficulty?: Grading }): Grading {
    const { difficulty } = this.#host;
    const picked = this.#storage.profile.settingsOver(this.#host).grades?.[difficulty ?? 'none'];
    return picked === undefined ? (before?.difficulty ?? difficulty) : picked;
  }

  get #liveGame(): Game | undefined {
    return this.#switchIsDue ? undefined : this.#session.game;
  }

  get #switchIsDue(): boolean {
    return this.#setUp !== undefined && this.#setUp !== this.#storage.setUp;
  }

  /** Waits a microtask, so that attributes that change together switch the game once. */
  followAttributesSoon(): void {
    queueMicrotask(() => this.followAttributes());
  }

  /** Brings the table into line with the attributes. */
  followAttributes(): void {
    const storage = this.#storage;
    if (!storage.isOnPage) return;
    const { game } = this.#session;
    const hasReturned = this.#wasRemoved;
    this.#wasRemoved = false;
    if (this.#switchIsDue || (!game && !this.#search)) return this.#openHostsGame();
    this.#setUp = storage.setUp;
    if (!game) return;
    if (!storage.inUse || storage.slotTaken) {
      // A game that was dealt before connection, or whose slot is gone, keeps the table and gets a slot.
      this.#use(storage.claim());
      this.#session.saver.save(game);
    } else if (hasReturned && !game.underWay && game.labels.day && !this.#options.pageDeals.isOwn(game.origin)) {
      // On coming back `daily` is read again, but a game under way is never taken away.
      if (this.#host.seed !== null) this.#openHostsGame();
    }
  }

  /** A deal that is kept goes on where it was left, unless it is on the table or was finished. */
  async newGame(options: NewGameOptions): Promise<void> {
    const { pageDeals } = this.#options;
    const deal = readNewGame(options, this.defaults, pageDeals);
    if (pageDeals.lacksCatalogue(options.difficulty ?? this.defaults.difficulty)) {
      return this.#afterCatalogue(() => this.newGame(options));
    }
    const isOnTable = !!this.#liveGame && isSameDeal(this.#liveGame.origin, deal.origin);
    const saved = deal.kept && !isOnTable ? this.#savedAttemptAt(deal) : undefined;
    if (saved?.underWay) return this.resume(saved);
    this.deal(deal, { winnable: options.winnable, staysAssisted: !!deal.kept });
    await this.dealing;
  }

  /** Starts a new attempt. One that stays assisted is so if any saved attempt at the same cards was. */
  deal(deal: Deal, { winnable, staysAssisted }: { winnable?: boolean; staysAssisted: boolean }): void {
    const mustBeWinnable = winnable ?? this.#storage.profile.settingsOver(this.#host).winnable;
    this.#onceNumbered(deal, mustBeWinnable, (numbered, opening) => {
      const assisted = staysAssisted && this.#wasAssisted(numbered);
      this.#replace(Game.deal(numbered, { assisted }), opening);
    });
  }

  /** Opens a deal that is kept, as it was left. */
  goTo(deal: Deal): void {
    const saved = this.#savedAttemptAt(deal);
    if (saved) this.resume(saved);
    else this.deal(deal, { staysAssisted: true });
  }

  /** Puts a saved game on the table, which gives up no other. */
  resume(game: Game): void {
    this.#replace(game, { resumed: true }, { givesUp: false });
  }

  restart(): void {
    this.followAttributes();
    const { game } = this.#session;
    const further = game && this.#session.saver.furtherThan(game);
    if (game)
      this.#replace(
        game.restarted(game.assisted || further?.assisted || wasWinShown(this.#storage.profile.store, game.origin)),
        { resumed: false },
      );
  }

  /** Plays on from the end of a record as practice, which gives up no game. */
  practise(record: GameRecord): void {
    const deal = { ...this.#options.pageDeals.ofRecord(record), kept: false, practice: true };
    this.resume(Game.fromRecord({ ...record, id: randomId(), assisted: true }, deal));
  }

  /** A game that is loaded gives up no other. */
  load(value: unknown): void {
    const record = parseRecord(value);
    const game = Game.fromRecord(record, this.#options.pageDeals.ofRecord(record));
    const replaced = this.#liveGame;
    const games = this.#claim()?.slot.games;
    // The host's copy stands, even if it is behind.
    games?.removeVersion1Copy(record.id);
    this.resume(game);
    if (this.#options.pageDeals.lacksCatalogue()) this.#labelLater(game, record);
    // A page that shows one record after another would otherwise fill the list of games under way.
    if (replaced?.isAsLoaded && replaced.id !== game.id && !this.#storage.profile.results.get(replaced.id)) {
      games?.remove({ ...replaced.origin, id: replaced.id });
    }
  }

  /** Only the catalogue can tell whether a record is of a graded daily deal. */
  #labelLater(game: Game, record: GameRecord): void {
    const { pageDeals, fetchCatalogue } = this.#options;
    const label = (): void => {
      const { origin: _origin, ...labels } = pageDeals.ofRecord(record);
      Object.assign(game.labels, labels);
      if (game === this.#session.game) this.#session.saver.save(game);
    };
    fetchCatalogue(() => this.#labelLater(game, record)).then(label, () => undefined);
  }

  /** Resumes the game under way, or else opens the deal that the attributes stand for. */
  #openHostsGame(): void {
    const { pageDeals, link } = this.#options;
    if (pageDeals.lacksCatalogue()) return void this.#afterCatalogue(() => this.#openHostsGame());
    const claim = this.#storage.claim();
    const { slot } = claim;
    const { last } = slot;
    const start = (game: Game, opening: Opening): void => {
      this.#use(claim);
      this.#session.start(game, { ...opening, byHost: true });
    };
    const startAsLeft = (deal: Deal, game = this.#savedAttemptAt(deal)): Game => {
      const opened = game ?? Game.deal(deal, { assisted: this.#wasAssisted(deal) });
      start(opened, { resumed: !!game });
      return opened;
    };
    this.#cancelSearch();
    this.#setUp = claim.setUp;

    const linked = link.take(claim, last);
    if (linked) {
      const { origin, id, labels } = startAsLeft(pageDeals.ofLink(linked.origin));
      return slot.noteLast({ ...origin, ...labels, id }, linked.text);
    }
    const { lastSave } = slot;
    const underWay = lastSave?.status === 'open' && Game.fromSave(slot.games.open(lastSave));
    if (underWay) return start(underWay, { resumed: true });

    // The page's deal keeps the suits that the player picked for it, but the next day's has the page's again.
    const lastRules = last && rulesOf(last.origin);
    const own = pageDeals.own(last && lastRules && pageDeals.isOwn(last.origin) ? lastRules : undefined);
    if (own) return void startAsLeft(own);
    if (pageDeals.lacksCatalogue(this.#gradingAfter(last)))
      return void this.#afterCatalogue(() => this.#openHostsGame());
    const deal = pageDeals.random(lastRules ?? this.#host, this.#gradingAfter(last));
    const { winnable } = claim.profile.settingsOver(this.#host);
    this.#onceNumbered(deal, winnable, (numbered, opening) => start(Game.deal(numbered), opening));
  }

  /** The attempt at a deal that is under way or, failing that, the latest that was not given up. */
  #savedAttemptAt({ origin, ...labels }: Deal): Game | undefined {
    const games = this.#claim()?.slot.games;
    const attempts = games?.ofDeal(origin).filter(({ status, practice }) => status !== 'abandoned' && !practice) ?? [];
    const open = attempts.filter(({ status }) => status === 'open');
    // A game that was tried again from a review must not stand in front of the attempt that counts.
    const attempt = open.find(({ assisted }) => !assisted) ?? open.at(0) ?? attempts.at(0);
    const saved = attempt && games?.open(attempt);
    if (!saved) return undefined;
    // The same cards may have been met by their number, or as the daily deal of an earlier year.
    if (saved.labels.day === labels.day || !labels.day)
      return new Game({ ...saved, labels: { ...saved.labels, kept: true } });
    return attempt.status === 'won' ? undefined : new Game({ ...saved, labels });
  }

  #wasAssisted({ origin }: Deal): boolean {
    const live = this.#liveGame;
    if (wasWinShown(this.#storage.profile.store, origin)) return true;
    if (live?.assisted && isSameDeal(live.origin, origin)) return true;
    return !!this.#claim()
      ?.slot.games.ofDeal(origin)
      .some(({ assisted }) => assisted);
  }

  /** Calls `start` at once, unless a winnable deal has to be found first. */
  #onceNumbered(deal: Deal, winnable: boolean, start: (deal: Deal, opening: Opening) => void): void {
    const { origin } = deal;
    const numbered = (seed = randomDealNumber()): Deal => ({ ...deal, origin: { ...origin, seed } });
    this.#cancelSearch();
    if (origin.layout || origin.seed !== null) return start(deal, { resumed: false });
    if (!winnable) return start(numbered(), { resumed: false });
    void this.#dealAfter(
      (signal) => this.#options.findWinnableDeal(origin as Rules, signal),
      (proven) => start(numbered(proven), { resumed: false, unproven: proven === undefined }),
    );
  }

  #afterCatalogue(deal: () => void | Promise<void>): Promise<void> {
    // The player is told of a second failure too, and no caller waits for it.
    const retry = (): void => void this.#afterCatalogue(deal);
    return this.#dealAfter(() => this.#options.fetchCatalogue(retry), deal);
  }

  /** Deals once the work is done, unless another deal has been asked for meanwhile. Rejects if the work does. */
  #dealAfter<Found>(
    work: (signal: AbortSignal) => Promise<Found>,
    deal: (found: Found) => void | Promise<void>,
  ): Promise<void> {
    this.#cancelSearch();
    this.#search = new AbortController();
    const { signal } = this.#search;
    if (this.#host.isConnected) this.#setUp = this.#storage.setUp;
    const dealt = work(signal).then((found) => {
      if (signal.aborted) return;
      this.#search = undefined;
      return deal(found);
    });
    this.#dealing = dealt.catch(() => (signal.aborted ? undefined : this.#callOffSwitch()));
    return dealt;
  }

  /** Puts a game in place of the one that the attributes stand for, and saves it. */
  #replace(game: Game, opening: Opening, { givesUp = true } = {}): void {
    const claim = this.#claim();
    this.#cancelSearch();
    const replaced = givesUp ? this.#lastGameIn(claim) : undefined;
    if (claim) this.#use(claim);
    if (isGivenUpFor(replaced, { ...game.labels, origin: game.origin })) this.#session.abandon(replaced);
    this.#session.start(game, opening, { saves: true });
    claim?.slot.games.dropOldGames();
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

  /** An element that has never been on a page has nowhere to save. */
  #claim(): Claim | undefined {
    return this.#host.isConnected || this.#storage.inUse ? this.#storage.claim() : undefined;
  }

  /** From now on saves go to this slot. The game on the table first leaves its clock in the last one. */
  #use(claim: Claim): void {
    this.#session.saveClock();
    this.#storage.use(claim);
    this.#setUp = claim.setUp;
  }

  /** The switch is then due again, the next time that the attributes are followed. */
  #callOffSwitch(): void {
    this.#cancelSearch();
    this.#setUp = this.#storage.inUse?.setUp;
  }

  #cancelSearch(): void {
    this.#search?.abort();
    this.#search = undefined;
  }
}
