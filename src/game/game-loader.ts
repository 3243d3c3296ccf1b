import { readNewGame, type NewGameOptions } from '../deals/new-game.js';
import { randomDealNumber, readSeed } from '../deals/seeds.js';
import { parseRecord } from '../engine/record.js';
import type { Origin } from '../engine/types.js';
import type { Rules } from '../engine/variants.js';
import { whenRemoved, type HostElement } from '../page/connection.js';
import type { HostSettings } from '../storage/profile.js';
import type { Claim, SaveSlots, SlotAttributes } from '../storage/save-slots.js';
import { Game } from './game.js';
import type { Opening, Session } from './session.js';

type LoaderHost = HostElement & SlotAttributes & HostSettings;

export interface GameLoaderOptions {
  session: Session;
  slots: SaveSlots;
  /** Gives a deal number that is proven winnable, or undefined if it found none or was aborted. */
  findWinnableDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined>;
}

/** Decides which game is on the table: the saved one, the host's, a new one or a loaded one. */
export class GameLoader {
  readonly #host: LoaderHost;
  readonly #session: Session;
  readonly #slots: SaveSlots;
  readonly #findWinnableDeal: GameLoaderOptions['findWinnableDeal'];
  /** The set-up last acted on, which is ahead of the slot's while a winnable deal is looked for. */
  #setUp?: string;
  #search?: AbortController;
  #dealing?: Promise<void>;
  #wasRemoved = false;

  constructor(host: LoaderHost, { session, slots, findWinnableDeal }: GameLoaderOptions) {
    this.#host = host;
    this.#session = session;
    this.#slots = slots;
    this.#findWinnableDeal = findWinnableDeal;
    host.addController({ hostConnected: () => this.followAttributesSoon() });
    whenRemoved(host, () => {
      this.#wasRemoved = true;
      this.#cancelSearch();
      this.#setUp = slots.inUse?.setUp;
    });
  }

  /** While a winnable deal is looked for, a promise that resolves once it is dealt or called off. */
  get dealing(): Promise<void> | undefined {
    return this.#search && this.#dealing;
  }

  /** The live game's variant and suits, or the host's where there is no game or a switch is due. */
  get rules(): Rules {
    const live = this.#switchIsDue ? undefined : this.#session.game?.origin;
    return { variant: live?.variant ?? this.#host.variant, suits: live?.suits ?? this.#host.suits };
  }

  get #switchIsDue(): boolean {
    return this.#setUp !== undefined && this.#setUp !== this.#slots.setUp;
  }

  /** Waits a microtask, so that attributes that change together switch the game once. */
  followAttributesSoon(): void {
    queueMicrotask(() => this.followAttributes());
  }

  /** Brings the table into line with the attributes. */
  followAttributes(): void {
    const slots = this.#slots;
    if (!slots.isOnPage) return;
    const { game } = this.#session;
    const hasReturned = this.#wasRemoved;
    this.#wasRemoved = false;
    if (this.#switchIsDue || (!game && !this.#search)) return this.#openHostsGame();
    this.#setUp = slots.setUp;
    if (!game) return;
    if (!slots.inUse || slots.slotTaken) {
      // A game that was dealt before connection, or whose slot is gone, keeps the table and gets a slot.
      this.#saveIn(slots.claim(), game);
    } else if (hasReturned && !game.underWay && slots.claim() !== slots.inUse) {
      // On coming back `daily` is read again, but a game under way is never taken away.
      this.#openHostsGame();
    }
  }

  async newGame(options: NewGameOptions): Promise<void> {
    const origin = readNewGame(options, this.rules);
    const winnable = options.winnable ?? this.#slots.profile.settingsOver(this.#host).winnable;
    this.#deal(origin, winnable, (game, opening) => this.#replace(game, opening));
    await this.dealing;
  }

  restart(): void {
    this.followAttributes();
    const { game } = this.#session;
    if (game) this.#replace(game.restarted(), { resumed: false }, this.#slots.inUse);
  }

  load(record: unknown): void {
    this.#replace(Game.fromRecord(parseRecord(record)), { resumed: true });
  }

  /** Resumes the save that the attributes stand for, or else deals as they say. */
  #openHostsGame(): void {
    const { variant, suits } = this.#host;
    const seed = readSeed(this.#host.seed);
    const claim = this.#slots.claim();
    const save = claim.slot.read();
    const saved = save && new Game(save);
    this.#cancelSearch();
    this.#setUp = claim.setUp;
    if (saved && (seed !== null || !saved.won)) {
      this.#use(claim);
      this.#session.start(saved, { resumed: true });
      return;
    }
    this.#deal({ variant, suits, seed }, claim.profile.settingsOver(this.#host).winnable, (game, opening) => {
      this.#use(claim);
      // The host's own deal needs no save until it is played.
      if (seed === null) claim.slot.writeIfCurrent(game.toSave());
      this.#session.start(game, opening);
    });
  }

  /** Calls `start` at once, unless a winnable deal has to be found first. */
  #deal(origin: Origin, winnable: boolean, start: (game: Game, opening: Opening) => void): void {
    this.#cancelSearch();
    if (origin.layout || origin.seed !== null) return start(Game.deal(origin), { resumed: false });
    if (!winnable) return start(Game.deal({ ...origin, seed: randomDealNumber() }), { resumed: false });

    this.#search = new AbortController();
    const { signal } = this.#search;
    if (this.#host.isConnected) this.#setUp = this.#slots.setUp;
    this.#dealing = this.#findWinnableDeal(origin as Rules, signal).then((proven) => {
      if (signal.aborted) return;
      this.#search = undefined;
      const game = Game.deal({ ...origin, seed: proven ?? randomDealNumber() });
      start(game, { resumed: false, unproven: proven === undefined });
    });
  }

  /** Puts a game in place of the one that the attributes stand for. Unless the new one is loaded, that one is given up. */
  #replace(game: Game, opening: Opening, keptClaim?: Claim): void {
    const { inUse } = this.#slots;
    this.#cancelSearch();
    let replaced = this.#session.game;
    if (this.#host.isConnected || inUse) {
      const claim = keptClaim ?? this.#slots.claim();
      if (claim.setUp !== inUse?.setUp) {
        const save = claim.slot.read();
        replaced = save && new Game(save);
      }
      this.#saveIn(claim, game);
    }
    if (replaced && !opening.resumed) this.#session.abandon(replaced);
    this.#session.start(game, opening);
  }

  #saveIn(claim: Claim, game: Game): void {
    this.#use(claim);
    claim.slot.write(game.toSave());
  }

  /** From now on saves go to this slot. The last one gets the clock as it stands. */
  #use(claim: Claim): void {
    if (claim !== this.#slots.inUse) this.#session.saveClock();
    this.#slots.use(claim);
    this.#setUp = claim.setUp;
  }

  #cancelSearch(): void {
    this.#search?.abort();
    this.#search = undefined;
  }
}
