import { property } from 'lit/decorators.js';
import type { Action, GameRecord } from '../../engine/types.js';
import type { Analysis } from '../../solver/analysis/analysis-types.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import type { CommandName as Command } from '../chrome/commands/commands.js';
import type { NewGameOptions } from '../deals/new-game.js';
import type { GameState } from '../game/game.js';
import type { PlayResult } from '../game/session.js';
import type { Strings } from '../i18n/strings.js';
import type { Advice } from '../loading/feature-apis.js';
import { ImportError, type ExportedStats } from '../storage/results/results-file.js';
import { summarise, type Stats } from '../storage/results/stats.js';
import { SolitaireAttributes } from './attributes.js';
import type { Core } from './core.js';
import { createCore, type CoreOptions } from './create-core.js';

const cores = new WeakMap<SolitaireMethods, Core>();

/** A subclass reaches the game's parts through this, and a page can't. */
export const coreOf = (game: SolitaireMethods): Core => cores.get(game) as Core;

/** The properties and methods of `<spider-solitaire>` that need no view, so that they also run with no DOM. */
export abstract class SolitaireMethods extends SolitaireAttributes {
  readonly #core: Core;

  /** @internal */
  constructor(options: CoreOptions) {
    super();
    this.#core = createCore(this, options);
    cores.set(this, this.#core);
  }

  /** Overrides for any text that is shown or spoken. */
  @property({ attribute: false })
  get strings(): Partial<Strings> {
    return this.#core.language.overrides;
  }

  set strings(strings: Partial<Strings> | null | undefined) {
    this.#core.language.override(strings);
  }

  /** A fresh copy of the live game, or `null` until the first is dealt. */
  get state(): GameState | null {
    return this.#core.session.state ?? null;
  }

  /** A fresh record of the live game, enough to replay it, or `null` until the first is dealt. */
  get record(): GameRecord | null {
    return this.#core.session.game?.record ?? null;
  }

  /** The player's statistics: totals over all games, totals for each suit count in `bySuits`, and the daily streak in `daily`. */
  get stats(): Stats {
    return summarise(this.#core.profile.syncResults(), this.#core.pageDeals.today);
  }

  /** Makes a move or deals. The state is changed and saved, and its events fired, before it returns. It never throws. */
  play(action: Action): PlayResult {
    return this.#hasCurrentGame() ? this.#core.session.play(action) : { ok: false, reason: 'bad-action' };
  }

  /** Takes back the last action, and says whether there was one. */
  undo(): boolean {
    return this.#hasCurrentGame() && this.#core.session.undo();
  }

  /** Plays the last undone action again, and says whether there was one. */
  redo(): boolean {
    return this.#hasCurrentGame() && this.#core.session.redo();
  }

  /** Deals a game. `suits` and `variant` default to the live game's, a random deal's `difficulty` to the player's pick or else the live game's, `winnable` to the attribute and `seed` to random; `layout` stands alone. On bad options it rejects, and the game stays as it was. */
  newGame(options?: NewGameOptions): Promise<void> {
    return this.#core.loader.newGame(options ?? {});
  }

  /** Deals the same cards again, as a new attempt. */
  restart(): void {
    this.#core.loader.restart();
  }

  /** Replays a record and plays on from there, with its id, clock and counters. If this browser has that attempt further on, that one goes on the table and `spider-change` fires. To rewind, give the record a new `id`. It changes no statistics. On a bad record it throws, and the game stays as it was. */
  load(record: GameRecord): void {
    this.#core.loader.load(record);
  }

  /** Shows and returns the next hint, or `null` if there is none. In the lazy build it throws until the coach has arrived, so call `preload()` first. */
  hint(): Hint | null {
    const { features, session } = this.#core;
    if (features.missing.includes('coach'))
      throw new Error('hint: the coach has not arrived yet. Await preload() first.');
    if (!this.#hasCurrentGame()) return null;
    session.catchUp();
    return features.get('coach')?.hint() ?? null;
  }

  /** Searches the position on the table for `timeMs`, 10 seconds by default. Any verdict but `unknown` makes the game assisted. It gives `unknown` if the position changes first, and rejects when aborted. */
  solve(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Solution> {
    return this.#ask((advice) => advice.solve(options ?? {}));
  }

  /** Reviews the live game for `timeMs`, 5 seconds by default. Its answer makes an unfinished game assisted; a won game is unaffected. If the position changes first, the result proves nothing. It rejects when aborted. */
  review(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Review> {
    return this.#ask((advice) => advice.review(options ?? {}));
  }

  /** Judges the choices of the live game as it stands, by the cards that had been face up. It never makes a game assisted, and counts as one hint in an unfinished one. It rejects when aborted, or when the element is removed. */
  analyse(options?: { signal?: AbortSignal }): Promise<Analysis> {
    return this.#ask((advice) => advice.analyse(options ?? {}));
  }

  /** Does what that button does, with its dialog or question, whatever `controls` says. `pause` toggles. It gives `false` if the name is unknown or there is nothing to do. */
  command(name: Command): boolean {
    return this.#followAttributes() && this.#core.commands.runForHost(name);
  }

  /** Resolves once every feature has arrived, and rejects if a file fails. Only the lazy build has any to wait for. */
  async preload(): Promise<void> {
    const { features } = this.#core;
    await Promise.all(features.missing.map((name) => features.load(name)));
  }

  /** The object that an exported statistics file holds. */
  exportStats(): ExportedStats {
    this.#followAttributes();
    return this.#core.profile.exportResults();
  }

  /** Merges exported statistics of any release, and returns how many games were new or changed. If they are bad or can't be stored, it throws with the cause and changes nothing. */
  importStats(data: ExportedStats): number {
    this.#followAttributes();
    try {
      return this.#core.profile.importResults(data);
    } catch (error) {
      const why = error instanceof ImportError ? error.message : 'the file can’t be read.';
      throw new Error(`importStats: ${why}`, { cause: error });
    }
  }

  /** @internal */
  override checkedAttributeChangedCallback(name: string): void {
    const { session, storage, loader, drawn } = this.#core;
    session.rest('hostPause', this.paused);
    // Until its first update Lit may still have properties to apply that were set before the upgrade.
    if (!this.hasUpdated) return;
    // A page that flips its own theme switch expects the game to follow, whatever the player picked before.
    if (drawn.hasCards) storage.profile.ignorePick(name);
    loader.followAttributesSoon();
  }

  /** Says whether the table holds the game that the attributes stand for, as it does unless that is waited for. */
  #followAttributes(): boolean {
    const { loader } = this.#core;
    loader.followAttributes();
    return !loader.isSwitching;
  }

  /** This does not bring the first game forward, since the page may still be about to call `newGame` or `load`. */
  #hasCurrentGame(): boolean {
    return !!this.#core.session.game && this.#followAttributes();
  }

  async #ask<Answer>(ask: (advice: Advice) => Promise<Answer>): Promise<Answer> {
    const { features, session } = this.#core;
    // A search that need not wait for a file is of the table as it was at the call.
    const advice = features.get('coach') ?? (await features.load('coach'));
    this.#followAttributes();
    session.catchUp();
    return ask(advice);
  }
}
