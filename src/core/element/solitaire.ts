import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Action, GameRecord } from '../../engine/types.js';
import type { Analysis } from '../../solver/analysis/analysis-types.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import type { CommandName as Command } from '../chrome/commands/commands.js';
import { captionStyles } from '../chrome/footer.js';
import type { NewGameOptions } from '../deals/new-game.js';
import type { GameState } from '../game/game.js';
import type { PlayResult } from '../game/session.js';
import { addOwnLocale } from '../i18n/overrides.js';
import { watchPageLanguage } from '../i18n/page-language.js';
import type { Strings } from '../i18n/strings.js';
import { ENGLISH_TRANSLATOR } from '../i18n/translator.js';
import type { CoachApi } from '../loading/feature-apis.js';
import type { FeatureRows } from '../loading/features.js';
import { languageFetcher, type LanguageRows } from '../loading/languages.js';
import { preloadOnUse } from '../loading/preload.js';
import { watchRendered } from '../page/rendered.js';
import { whyNotImported, type ExportedStats } from '../storage/results/results-file.js';
import { summarise, type Stats } from '../storage/results/stats.js';
import { define } from '../ui/define.js';
import { SolitaireAttributes } from './attributes.js';
import type { Core } from './core.js';
import { createCore, followAttribute } from './create-core.js';
import { arrangementStyles } from './view/arrangement.styles.js';
import { GameView } from './view/game-view.js';
import { solitaireStyles } from './view/solitaire.styles.js';
import { themeStyles } from './view/themes.styles.js';

/** What an entry puts into the game. */
interface Build {
  features: FeatureRows<Core>;
  languages?: LanguageRows;
}

let build: Build = { features: {} };

/**
 * A game of Spider Solitaire.
 *
 * @tagname spider-solitaire
 *
 * @prop {Promise<boolean>} updateComplete - Resolves once the game is dealt and drawn.
 *
 * @fires {CustomEvent<SpiderEventDetail<'spider-start'>>} spider-start - A game was dealt, restarted, loaded or resumed. Adds `resumed`, which is also true for `load`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-move'>>} spider-move - A move or deal was made or redone. Adds `action` and `redo`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-run'>>} spider-run - A run was completed; follows its `spider-move`. Adds `suit` and `column`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-win'>>} spider-win - The game was won; fires once, after the last `spider-run`. Adds `record`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-lose'>>} spider-lose - An action left nothing legal.
 * @fires {CustomEvent<SpiderEventDetail<'spider-undo'>>} spider-undo - An action was taken back. Adds `action`, and `runs`: how many came back.
 * @fires {CustomEvent<SpiderEventDetail<'spider-refuse'>>} spider-refuse - A move or deal was refused. Adds `action` and `reason`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-change'>>} spider-change - Anything in `record` but its clock has changed. It follows the other events of that change, and does not fire on resuming or `load`. Adds `record`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-abandon'>>} spider-abandon - A game under way was given up; comes before the next `spider-start`. Adds `record`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-stuck'>>} spider-stuck - The player was told that no useful move is left.
 * @fires {CustomEvent<SpiderEventDetail<'spider-command'>>} spider-command - The player asked for a command, by a button or a key, and it is about to run. Cancelable. Methods don't fire it. Adds `command`.
 * @fires {CustomEvent<SpiderEventDetail<'spider-share'>>} spider-share - A game is about to be shared. Cancelable. Adds `text` and `url`, which a listener may replace.
 *
 * @slot win - Replaces the standard points in the win dialog. It shows whenever it is filled.
 * @slot score - Replaces the score display. It shows whenever it is filled.
 *
 * @csspart toolbar - Each bar of buttons and counters; a phone has two.
 * @csspart button - Each button of the toolbar, the message and the dialogs.
 * @csspart board - The area that holds the cards.
 * @csspart column - Each column.
 * @csspart card - Each card.
 * @csspart face-down - Each card that shows its back.
 * @csspart rank-a - Each face-up ace.
 * @csspart rank-2 - Each face-up two.
 * @csspart rank-3 - Each face-up three.
 * @csspart rank-4 - Each face-up four.
 * @csspart rank-5 - Each face-up five.
 * @csspart rank-6 - Each face-up six.
 * @csspart rank-7 - Each face-up seven.
 * @csspart rank-8 - Each face-up eight.
 * @csspart rank-9 - Each face-up nine.
 * @csspart rank-t - Each face-up ten.
 * @csspart rank-j - Each face-up jack.
 * @csspart rank-q - Each face-up queen.
 * @csspart rank-k - Each face-up king.
 * @csspart suit-s - Each face-up spade.
 * @csspart suit-h - Each face-up heart.
 * @csspart suit-d - Each face-up diamond.
 * @csspart suit-c - Each face-up club.
 * @csspart index - The rank and suit in a card's corner.
 * @csspart stock - The undealt cards.
 * @csspart runs - The finished runs.
 * @csspart message - The text of the last refusal or hint.
 * @csspart dialog - The open dialog.
 *
 * @cssprop --spider-table - The table: any CSS background.
 * @cssprop --spider-card-back - The back of a card: any CSS background.
 * @cssprop --spider-card-web - The colour of the pattern on a card's back; `transparent` leaves it out.
 * @cssprop --spider-card-face - The colour of a card's face.
 * @cssprop --spider-card-art - Any CSS background, in place of a card's pips or picture. Set it on the parts of a rank or suit.
 * @cssprop --spider-text - The colour of text on the table and the toolbar.
 * @cssprop --spider-accent - The colour of hints, targets, picked options and main buttons.
 * @cssprop --spider-spades - The colour of spades.
 * @cssprop --spider-hearts - The colour of hearts.
 * @cssprop --spider-diamonds - The colour of diamonds.
 * @cssprop --spider-clubs - The colour of clubs.
 * @cssprop --spider-card-radius - The radius of a card's corners; 9% of its width by default.
 * @cssprop --spider-gap - The space between columns; by default it grows with the game.
 * @cssprop --spider-font - The font family.
 * @cssprop [--spider-duration=240ms] - How long a move takes. Other animations scale with it, and `0s` stops them all.
 */
export class SpiderSolitaire extends SolitaireAttributes {
  /** @internal */
  static override styles = [solitaireStyles, captionStyles, arrangementStyles, themeStyles];

  /** Adds a language for every game on the page, at any time. A missing key falls back to English. */
  static addLocale(tag: string, strings: Partial<Strings>): void {
    addOwnLocale(tag, strings);
  }

  readonly #core = createCore(this, build);
  readonly #view = new GameView(this, this.#core);

  constructor() {
    super();
    const { language, session, features, showDownload } = this.#core;
    const fetchLanguage = languageFetcher(build.languages ?? {}, showDownload);
    watchPageLanguage(this, (pageLanguage) => {
      language.follow(pageLanguage);
      fetchLanguage(pageLanguage);
    });
    watchRendered(this, (isRendered) => session.rest('unrendered', !isRendered));
    preloadOnUse(this, features);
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

  /** Replays a record and plays on from there, with its id, clock and counters. It changes no statistics. On a bad record it throws, and the game stays as it was. */
  load(record: GameRecord): void {
    this.#core.loader.load(record);
  }

  /** Shows and returns the next hint, or `null` if there is none. In the lazy build it throws until the coach has arrived, so call `preload()` first. */
  hint(): Hint | null {
    const { features, session } = this.#core;
    if (features.isMissing('coach')) throw new Error('hint: the coach has not arrived yet. Await preload() first.');
    if (!this.#hasCurrentGame()) return null;
    session.catchUp();
    return features.get('coach')?.showHint() ?? null;
  }

  /** Searches the position on the table for `timeMs`, 10 seconds by default. Any verdict but `unknown` makes the game assisted. It gives `unknown` if the position changes first, and rejects when aborted. */
  solve(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Solution> {
    return this.#askCoach((coach) => coach.solveForHost(options ?? {}));
  }

  /** Reviews the live game for `timeMs`, 5 seconds by default. Its answer makes an unfinished game assisted; a won game is unaffected. If the position changes first, the result proves nothing. It rejects when aborted. */
  review(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Review> {
    return this.#askCoach((coach) => coach.reviewForHost(options ?? {}));
  }

  /** Judges the choices of the live game as it stands, by the cards that had been face up. It never makes a game assisted, and counts as one hint in an unfinished one. It rejects when aborted, or when the element is removed. */
  analyse(options?: { signal?: AbortSignal }): Promise<Analysis> {
    return this.#askCoach((coach) => coach.analyseForHost(options ?? {}));
  }

  /** Does what that button does, with its dialog or question, whatever `controls` says. `pause` toggles. It gives `false` if the name is unknown or there is nothing to do. */
  command(name: Command): boolean {
    const { commands, features } = this.#core;
    if (!this.#followAttributes() || !commands.runForHost(name)) return false;
    const followCommand = (): void => this.#view.focus.followCommand();
    if (features.request) void features.request.then(followCommand);
    else followCommand();
    return true;
  }

  /** Resolves once every feature has arrived, and rejects if a file fails. Only the lazy build has any to wait for. */
  preload(): Promise<void> {
    return this.#core.features.preload();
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
      throw new Error(`importStats: ${ENGLISH_TRANSLATOR(...whyNotImported(error))}`, { cause: error });
    }
  }

  /** Puts the keyboard's focus on the table. */
  override focus(options?: FocusOptions): void {
    this.#view.focus.focus(options ?? {});
  }

  /** Takes the keyboard's focus out of the game. */
  override blur(): void {
    this.#view.focus.blur();
  }

  /** @internal */
  override checkedAttributeChangedCallback(name: string): void {
    this.#core.session.rest('hostPause', this.paused);
    // Until its first update Lit may still have properties to apply that were set before the upgrade.
    if (this.hasUpdated) followAttribute(this.#core, name);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await this.#core.loader.dealing;
      await this.#view.drawAll(() => super.getUpdateComplete());
    } while (this.#core.loader.dealing);
    return true;
  }

  protected override render(): TemplateResult {
    return this.#view.render();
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

  #askCoach<Answer>(ask: (coach: CoachApi) => Promise<Answer>): Promise<Answer> {
    const { features, session } = this.#core;
    return features.ask('coach', (coach) => {
      this.#followAttributes();
      session.catchUp();
      return ask(coach);
    });
  }
}

/** Defines the element. If a page imports both entries, the game keeps the features of the first. */
export function defineGame(given: Build): void {
  if (!Object.keys(build.features).length) build = given;
  define('spider-solitaire', SpiderSolitaire);
}
