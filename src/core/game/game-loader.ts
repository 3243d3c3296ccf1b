import { parseRecord } from '../../engine/record.js';
import type { GameRecord } from '../../engine/types.js';
import type { Rules } from '../../engine/variants.js';
import { isSameDeal, type Deal } from '../deals/deal.js';
import { readNewGame, type DealDefaults, type NewGameOptions } from '../deals/new-game.js';
import type { DealAttributes, Grading, PageDeals } from '../deals/page-deals.js';
import { randomDealNumber } from '../deals/seeds.js';
import { whenRemoved, whileConnected, windowOf, type HostElement } from '../page/connection.js';
import type { HostSettings } from '../storage/profile/profile.js';
import { randomId } from '../storage/random-id.js';
import { rulesOf } from '../storage/saves/last-game.js';
import type { Claim, WidgetStorage } from '../storage/widget-storage.js';
import { Attempts } from './attempts.js';
import { Game } from './game.js';
import type { LinkedDeal } from './linked-deal.js';
import { pagesGame, todaysInPlaceOf, type PagesGame } from './pages-game.js';
import { PendingDeal } from './pending-deal.js';
import type { Opening, Session } from './session.js';
import { TabMemory } from './tab-memory.js';

type LoaderHost = HostElement & DealAttributes & HostSettings;

export interface GameLoaderOptions {
  session: Session;
  storage: WidgetStorage;
  pageDeals: PageDeals;
  link: LinkedDeal;
  /** Tells the player that it is on its way, and offers `retry` if it fails. */
  fetchCatalogue(retry: () => void): Promise<unknown>;
  /** Gives a deal number that is proven winnable, or undefined if it found none or was aborted. */
  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined>;
}

/** Whether a game is given up when this deal takes the table. A deal that is kept, at either end, costs nothing. */
export function isGivenUpFor(game: Game | undefined, deal: Deal): game is Game {
  if (!game?.underWay || game.labels.practice) return false;
  return isSameDeal(game.origin, deal.origin) || !(game.labels.kept || deal.kept);
}

/** Decides which game is on the table: the one that was left, the page's, a new one or a loaded one. */
export class GameLoader {
  readonly #host: LoaderHost;
  readonly #options: GameLoaderOptions;
  readonly #session: Session;
  readonly #storage: WidgetStorage;
  readonly #tab: TabMemory;
  readonly #pending = new PendingDeal(() => this.#callOffSwitch());
  /** The set-up last acted on, which is ahead of the slot's while a deal is waited for. */
  #setUp?: string;
  #wasAway = false;

  constructor(host: LoaderHost, options: GameLoaderOptions) {
    const { session, storage } = options;
    this.#host = host;
    this.#options = options;
    this.#session = session;
    this.#storage = storage;
    this.#tab = new TabMemory(host, { session, storage, onVisit: () => this.#openPagesGame({ inPlace: true }) });
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('pageshow', ({ persisted }) => persisted && this.#renewDaily(), { signal });
      this.followAttributesSoon();
    });
    whenRemoved(host, () => {
      this.#wasAway = true;
      this.#callOffSwitch();
    });
  }

  /** While a deal is waited for, a promise that resolves once it is dealt or called off. */
  get dealing(): Promise<void> | undefined {
    return this.#pending.settled;
  }

  /** Whether the game on the table is about to give way to that of other attributes. */
  get isSwitching(): boolean {
    return !!this.dealing && this.#storage.inUse?.setUp !== this.#storage.setUp;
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

  get attempts(): Attempts {
    return new Attempts({ claim: this.#claim(), live: this.#liveGame, pageDeals: this.#options.pageDeals });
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
    const wasAway = this.#wasAway;
    this.#wasAway = false;
    if (this.#switchIsDue || (!game && !this.dealing)) return this.#openPagesGame();
    this.#setUp = storage.setUp;
    if (game && (!storage.inUse || storage.slotTaken)) {
      // A game that was dealt before connection, or whose slot is gone, keeps the table and gets a slot.
      this.#use(storage.claim());
      this.#session.saver.save(game, { moved: game.begun });
    } else if (wasAway) {
      this.#renewDaily();
    }
  }

  /** A numbered deal that is under way is resumed. Anything else is a new attempt. */
  async newGame(options: NewGameOptions): Promise<void> {
    const { pageDeals } = this.#options;
    const deal = readNewGame(options, this.defaults, pageDeals);
    if (pageDeals.lacksCatalogue(options.difficulty ?? this.defaults.difficulty)) {
      return this.#afterCatalogue(() => this.newGame(options));
    }
    const underWay = !options.layout && this.attempts.underWay(deal);
    if (underWay) return this.resume(underWay);
    this.deal(deal, { winnable: options.winnable, staysAssisted: !!deal.kept });
    await this.dealing;
  }

  /** Starts a new attempt. One that stays assisted is so if any saved attempt at the same cards was. */
  deal(deal: Deal, { winnable, staysAssisted }: { winnable?: boolean; staysAssisted: boolean }): void {
    const mustBeWinnable = winnable ?? this.#storage.profile.settingsOver(this.#host).winnable;
    this.#onceNumbered(deal, mustBeWinnable, (numbered, opening) =>
      this.#replace(staysAssisted ? this.attempts.afresh(numbered) : Game.deal(numbered), opening),
    );
  }

  /** Opens a deal as it was left. */
  goTo(deal: Deal): void {
    const left = this.attempts.asLeft(deal);
    if (left) this.resume(left);
    else this.deal(deal, { staysAssisted: true });
  }

  /** Puts a saved game on the table, which gives up no other. */
  resume(game: Game): void {
    if (game === this.#liveGame) this.#pending.cancel();
    else this.#replace(game, { resumed: true }, { givesUp: false });
  }

  restart(): void {
    this.followAttributes();
    const { game, saver } = this.#session;
    if (game) this.#replace(game.restarted(game.assisted || saver.furtherThan(game)?.assisted), { resumed: false });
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
    // A page that shows one record after another would otherwise fill the list of games under way.
    if (replaced?.isAsLoaded && replaced.id !== game.id && !this.#storage.profile.results.get(replaced.id)) {
      games?.remove({ ...replaced.origin, id: replaced.id });
    }
    this.resume(game);
    if (this.#options.pageDeals.lacksCatalogue()) this.#labelLater(game, record);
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

  /** Opens the game that nobody has asked for. In place, the element has stayed while the page changed its address. */
  #openPagesGame({ inPlace = false } = {}): void {
    const { pageDeals, link } = this.#options;
    const again = (): void => this.#openPagesGame({ inPlace });
    if (pageDeals.lacksCatalogue()) return void this.#afterCatalogue(again);
    const { undecided } = link;
    if (undecided) return void this.#dealAfter(() => undecided, again);
    const claim = this.#storage.claim();
    const { game } = this.#session;
    this.#pending.cancel();
    this.#setUp = claim.setUp;

    const linked = link.take({ inPlace });
    const left = this.#tab.arrive(claim, { isSwitch: !!game && !inPlace });
    const stays = inPlace && (left ? left.game.id === game?.id : !linked && !game?.labels.kept);
    if (stays) return this.#tab.remember();
    const chosen = pagesGame({ claim, pageDeals }, { left, linked });
    if (chosen) return this.#open(chosen);

    const { last } = claim.slot;
    const grading = this.#gradingAfter(last);
    if (pageDeals.lacksCatalogue(grading)) return void this.#afterCatalogue(again);
    const deal = pageDeals.random((last && rulesOf(last.origin)) ?? this.#host, grading);
    const { winnable } = claim.profile.settingsOver(this.#host);
    this.#onceNumbered(deal, winnable, (numbered, opening) => this.#open({ game: Game.deal(numbered), opening }));
  }

  #renewDaily(): void {
    const [game, claim] = [this.#liveGame, this.#claim()];
    const todays = game && claim && todaysInPlaceOf({ claim, pageDeals: this.#options.pageDeals }, game);
    if (todays) this.#open(todays);
  }

  /** The page's game gives up no other, and is not saved for being looked at. */
  #open({ game, opening }: PagesGame): void {
    this.#use(this.#storage.claim());
    this.#session.start(game, { ...opening, byHost: true });
  }

  /** Calls `start` at once, unless a winnable deal has to be found first. */
  #onceNumbered(deal: Deal, winnable: boolean, start: (deal: Deal, opening: Opening) => void): void {
    const { origin } = deal;
    const numbered = (seed = randomDealNumber()): Deal => ({ ...deal, origin: { ...origin, seed } });
    this.#pending.cancel();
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

  readonly #dealAfter: PendingDeal['after'] = (work, deal) => {
    if (this.#host.isConnected) this.#setUp = this.#storage.setUp;
    return this.#pending.after(work, deal);
  };

  /** Puts a game in place of the one that the attributes stand for, and saves it. */
  #replace(game: Game, opening: Opening, { givesUp = true } = {}): void {
    const claim = this.#claim();
    this.#pending.cancel();
    const replaced = givesUp ? this.#lastGameIn(claim) : undefined;
    if (claim) this.#use(claim);
    if (isGivenUpFor(replaced, game.deal)) this.#session.abandon(replaced);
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
    this.#pending.cancel();
    this.#setUp = this.#storage.inUse?.setUp;
  }
}
