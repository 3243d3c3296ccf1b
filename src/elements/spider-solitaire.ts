import { ContextProvider } from '@lit/context';
import { LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { App } from '../controllers/app.js';
import { appContext } from '../controllers/context.js';
import type { Scoring } from '../controllers/host.js';
import type { Action, GameRecord, Suits, Variant } from '../engine/types.js';
import type { GameState } from '../game/game.js';
import type { NewGameOptions } from '../game/new-game.js';
import type { PlayResult } from '../game/session.js';
import type { Theme } from '../game/settings.js';
import { summarise, type Stats } from '../game/stats.js';
import type { Hint, Solution } from '../solver/types.js';
import { cardStyles } from '../view/card.styles.js';
import type { Strings } from '../view/strings.js';
import { Child } from './child.js';
import { OPTIONS, readOption, type OptionName } from './options.js';
import { readOverrides } from './overrides.js';
import { rootStyles } from './spider-solitaire.styles.js';
import { tableTemplate } from './table.js';
import { themeStyles } from './themes.styles.js';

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
 * @fires {CustomEvent<SpiderEventDetail<'spider-change'>>} spider-change - Last, whenever `record` changed by more than its clock, except by resuming or `load`. Adds `record`.
 *
 * @slot score - Replaces the score display. It shows whenever it is filled.
 *
 * @csspart toolbar - The row of buttons and counters.
 * @csspart button - Each button of the toolbar, the message and the dialogs.
 * @csspart board - The area that holds the cards.
 * @csspart column - Each column.
 * @csspart card - Each card.
 * @csspart face-down - Each card that shows its back.
 * @csspart index - The rank and suit in a card's corner.
 * @csspart stock - The undealt cards.
 * @csspart runs - The finished runs.
 * @csspart message - The text of the last refusal or hint.
 * @csspart dialog - The open dialog.
 *
 * @cssprop --spider-table - The table: any CSS background.
 * @cssprop --spider-card-back - The back of a card: any CSS background.
 * @cssprop --spider-card-web - The colour of the web on a card's back; `transparent` leaves it out.
 * @cssprop --spider-card-face - The colour of a card's face.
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
export class SpiderSolitaire extends LitElement {
  /** @internal */
  static override styles = [rootStyles, themeStyles, cardStyles];

  /** @internal */
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, { noAccessor: true }])),
    strings: { attribute: false, noAccessor: true },
  };

  static {
    for (const name of Object.keys(OPTIONS) as OptionName[]) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SpiderSolitaire): unknown {
          return this.#options[name]?.value ?? OPTIONS[name][0];
        },
        set(this: SpiderSolitaire, given: unknown) {
          this.#setOption(name, given);
        },
      });
    }
  }

  /**
   * How many suits are in play: `1`, `2` or `4`.
   * @attr
   * @default 1
   */
  declare suits: Suits;
  /**
   * The deal: a number, any text, or `daily`. With none, the deal is random.
   * @attr
   * @default null
   */
  declare seed: string | number | null;
  /**
   * `spider`, `traditional`, `spiderette` or `will-o-the-wisp`.
   * @attr
   * @default 'spider'
   */
  declare variant: Variant;
  /**
   * Random deals are proven winnable first. A `seed` is always dealt as it is.
   * @attr
   * @default false
   */
  declare winnable: boolean;
  /**
   * `standard`, or `none` for no points and no leaderboard.
   * @attr
   * @default 'standard'
   */
  declare scoring: Scoring;
  /**
   * `none`, or some of the default's words. What is left out is hidden and its keys do nothing, while methods still work.
   * @attr
   * @default 'suits new restart undo hint solver stats settings share help score moves time'
   */
  declare controls: string;
  /**
   * `felt`, `light`, `dark` or `auto`.
   * @attr
   * @default 'felt'
   */
  declare theme: Theme;
  /**
   * Plays soft sounds.
   * @attr
   * @default false
   */
  declare sound: boolean;
  /**
   * A name that keeps saves, statistics and settings apart, or `none` to store nothing.
   * @attr
   * @default 'default'
   */
  declare storage: string;
  /**
   * The URL of a shared leaderboard. With none, wins stay in the browser.
   * @attr
   * @default null
   */
  declare leaderboard: string | null;
  /**
   * The name on the leaderboard. With none, the player is asked.
   * @attr
   * @default null
   */
  declare player: string | null;

  readonly #options: Partial<Record<OptionName, { given: unknown; value: unknown }>> = {};
  readonly #app: App = new App(this);
  readonly #provider = new ContextProvider(this, { context: appContext, initialValue: this.#app });
  #strings: Partial<Strings> = {};
  #wantsFocus?: FocusOptions;

  constructor() {
    super();
    // Lit applies properties that were set before the upgrade in its first update, which must precede the first deal.
    queueMicrotask(() => this.isConnected && this.performUpdate());
  }

  /** Overrides for any text that is shown or spoken. */
  get strings(): Partial<Strings> {
    return this.#strings;
  }

  set strings(strings: Partial<Strings> | null | undefined) {
    this.#strings = readOverrides(strings);
    this.#app.language.override(this.#strings);
  }

  /** A fresh copy of the live game, or `null` until the first is dealt. */
  get state(): GameState | null {
    return this.#app.game?.state ?? null;
  }

  /** A fresh record of the live game, enough to replay it, or `null` until the first is dealt. */
  get record(): GameRecord | null {
    return this.#app.game?.record ?? null;
  }

  /** The player's statistics, over all suit counts and in `bySuits`. */
  get stats(): Stats {
    return summarise(this.#app.profile.ledger.sync().results);
  }

  /** Makes a move or deals. The state is changed and saved, and its events fired, before it returns. It never throws. */
  play(action: Action): PlayResult {
    return this.#app.session.play(action);
  }

  /** Takes back the last action, and says whether there was one. */
  undo(): boolean {
    return this.#app.session.undo();
  }

  /** Plays the last undone action again, and says whether there was one. */
  redo(): boolean {
    return this.#app.session.redo();
  }

  /** Deals a game. `suits` and `variant` default to the live game's, `winnable` to the attribute and `seed` to random; `layout` stands alone. On bad options it rejects, and the game stays as it was. */
  newGame(options?: NewGameOptions): Promise<void> {
    return this.#app.dealer.newGame(options ?? {});
  }

  /** Deals the same cards again, as a new attempt. */
  restart(): void {
    this.#app.dealer.restart();
  }

  /** Replays a record and plays on from there, with its id, clock and counters. It changes no statistics. On a bad record it throws, and the game stays as it was. */
  load(record: GameRecord): void {
    this.#app.dealer.load(record);
  }

  /** Shows and returns the next hint, or `null` if there is none. */
  hint(): Hint | null {
    return this.#app.hinter.next();
  }

  /** Searches the position on the table, for 10 seconds unless told. Any verdict but `unknown` makes the game assisted. It gives `unknown` if the position changes first, and rejects when aborted. */
  solve(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Solution> {
    return this.#app.assistant.solve(options ?? {});
  }

  /** Puts the keyboard's focus on the table. */
  override focus(options: FocusOptions = {}): void {
    if (this.#app.board.scene) this.#app.focus.toCursor(options);
    else if (this.isConnected) this.#wantsFocus = options;
  }

  /** Takes the keyboard's focus out of the game. */
  override blur(): void {
    this.#app.focus.blur();
  }

  /**
   * Vue clears a property that holds a number by writing 0 and then removing the attribute.
   * @internal
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (Object.hasOwn(OPTIONS, name)) this.#setOption(name as OptionName, null);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const { dealer } = this.#app;
    for (let dealing; ;) {
      await super.getUpdateComplete();
      if (dealing === dealer.dealing && !this.isUpdatePending) return true;
      await (dealing = dealer.dealing);
    }
  }

  protected override render(): TemplateResult {
    return tableTemplate(this.#app);
  }

  protected override firstUpdated(): void {
    this.#app.board.startMeasuring();
    // The browser's own autofocus passes over an element that is not itself focusable.
    if (this.autofocus && document.activeElement === document.body) this.focus();
    this.requestUpdate();
  }

  protected override updated(): void {
    const { board, pointer, focus } = this.#app;
    this.#provider.setValue(this.#app, true);
    for (const child of this.renderRoot.querySelectorAll('[exportparts]')) if (child instanceof Child) child.draw();
    board.drawn();
    pointer.track();
    focus.drawn();
    if (board.scene && this.#wantsFocus) {
      focus.toCursor(this.#wantsFocus);
      this.#wantsFocus = undefined;
    }
  }

  #setOption(name: OptionName, given: unknown): void {
    const last = this.#options[name];
    // Frameworks set the same value on every render, and a bad one should warn once.
    if (last && Object.is(last.given, given)) return;
    const before = this[name];
    this.#options[name] = { given, value: readOption(name, given) };
    if (this[name] !== before) this.#app.optionChanged(name);
  }
}
