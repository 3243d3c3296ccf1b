import { parseRecord } from '../engine/record.js';
import type { Origin } from '../engine/types.js';
import { Game } from '../game/game.js';
import { readNewGame, readSeed, type NewGameOptions, type Rules } from '../game/new-game.js';
import type { Profile } from '../game/profile.js';
import { randomDealNumber } from '../game/random.js';
import type { App } from './app.js';
import { Seating, type Seat } from './seating.js';
import { findWinnableDeal, WINNABLE_SEARCH_MS } from './winnable.js';

/** Decides which game is on the table: the saved one, the host's, a new one or a loaded one. */
export class Dealer {
  /** Settles when a deal that is being looked for has been dealt or called off. */
  dealing?: Promise<void>;
  readonly #app: App;
  readonly #seating: Seating;
  #seat?: Seat;
  /** The set-up last acted on, which is ahead of the seat's while a winnable deal is looked for. */
  #setUp?: string;
  #search?: AbortController;
  #away = false;

  constructor(app: App) {
    this.#app = app;
    this.#seating = new Seating(app.host, (problem) => app.notices.warn(problem));
  }

  get profile(): Profile {
    return (this.#seat ?? this.#seating).profile;
  }

  /** The live game's variant and suits, or the host's where there is none or a switch is due. */
  get rules(): Rules {
    const { host, game } = this.#app;
    const live = this.#switchIsDue ? undefined : game?.origin;
    return { variant: live?.variant ?? host.variant, suits: live?.suits ?? host.suits };
  }

  get #switchIsDue(): boolean {
    return !!this.#setUp && this.#setUp !== this.#seating.setUp;
  }

  /** Brings the table into line with the attributes. */
  settle(): void {
    const { game } = this.#app;
    if (!this.#seating.present) return;
    const returned = this.#away;
    this.#away = false;
    if (this.#switchIsDue || !(game || this.#search)) return this.#open();
    this.#setUp = this.#seating.setUp;
    if (!game) return;
    // A game that was dealt before connection, or whose place is gone, keeps the table and gets a seat.
    if (!this.#seat || this.#seating.ousted) return this.#sit(this.#seating.claim()).slot.write(game);
    // On coming back `daily` is read again, but a game under way is never taken away.
    if (returned && !game.underWay && this.#seating.claim() !== this.#seat) this.#open();
  }

  leave(): void {
    this.#away = true;
    this.cancelSearch();
    this.#setUp = this.#seat?.setUp;
  }

  async newGame(options: NewGameOptions): Promise<void> {
    const origin = readNewGame(options, this.rules);
    const dealt = (game: Game): void => this.#replace(game, false);
    this.#deal(origin, options.winnable ?? this.#app.settings.winnable, dealt);
    await this.dealing;
  }

  restart(): void {
    this.settle();
    const { game } = this.#app;
    if (game)
      this.#replace(
        Object.assign(Game.deal(game.origin), { assisted: game.assisted, day: game.day }),
        false,
        this.#seat,
      );
  }

  load(record: unknown): void {
    this.#replace(new Game(parseRecord(record)), true);
  }

  cancelSearch(): void {
    this.#search?.abort();
    this.#search = undefined;
  }

  #open(): void {
    const { host, session } = this.#app;
    const seat = this.#seating.claim();
    const seed = readSeed(host.seed);
    const saved = seat.slot.read();
    const start = (game: Game): void => {
      this.#sit(seat);
      // The host's own deal needs no save until it is played.
      if (game !== saved && seed === null) seat.slot.writeIfCurrent(game);
      session.start(game, game === saved);
    };
    this.cancelSearch();
    this.#setUp = seat.setUp;
    if (saved && (seed !== null || !saved.won)) return start(saved);
    this.#deal({ variant: host.variant, suits: host.suits, seed }, seat.profile.picks.winnable ?? host.winnable, start);
  }

  #deal(origin: Origin, winnable: boolean, dealt: (game: Game) => void): void {
    const { host, notices } = this.#app;
    this.cancelSearch();
    if (origin.layout || origin.seed !== null) return dealt(Game.deal(origin));
    const dealNumbered = (seed = randomDealNumber()): void => dealt(Game.deal({ ...origin, seed }));
    if (!winnable) return dealNumbered();

    const { signal } = (this.#search = new AbortController());
    if (host.isConnected) this.#setUp = this.#seating.setUp;
    const notice = notices.show({ say: ['findingDeal'], progressMs: WINNABLE_SEARCH_MS, pinned: true });
    this.dealing = findWinnableDeal(origin as Rules, signal)
      .catch(() => undefined)
      .then((seed) => {
        notices.withdraw(notice);
        if (signal.aborted) return;
        this.#search = undefined;
        dealNumbered(seed);
        if (!seed) notices.show({ say: ['unproven'] });
      });
  }

  /** Puts a game in place of the one that the attributes stand for. Unless it is loaded, that one is given up. */
  #replace(game: Game, loaded: boolean, seat?: Seat): void {
    const { host, session } = this.#app;
    this.cancelSearch();
    let replaced = session.game;
    if (host.isConnected || this.#seat) {
      seat ??= this.#seating.claim();
      if (seat.setUp !== this.#seat?.setUp) replaced = seat.slot.read();
      this.#sit(seat).slot.write(game);
    }
    if (!loaded && replaced?.underWay) this.profile.ledger.note(replaced, 'abandoned');
    session.start(game, loaded);
  }

  #sit(seat: Seat): Seat {
    this.#setUp = seat.setUp;
    this.#seat = seat;
    this.#app.session.moveTo(seat.slot);
    return seat;
  }
}
