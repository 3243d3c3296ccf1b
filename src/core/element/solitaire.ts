import type { TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { findWinnableDeal } from '../../features/coach/winnable-deal.js';
import type { NewGameOptions } from '../deals/new-game.js';
import { PageDeals } from '../deals/page-deals.js';
import type { Action, GameRecord } from '../../engine/types.js';
import { Announcer } from '../chrome/message/announcer.js';
import { MessageController, type Offer } from '../chrome/message/message-controller.js';
import { SoundController } from '../../features/sound/sound-controller.js';
import { connectSession } from '../game/connect-session.js';
import type { CommandName as Command } from '../game/events.js';
import { GameList } from '../../features/deal-picker/game-list.js';
import { GameLoader } from '../game/game-loader.js';
import type { Game, GameState } from '../game/game.js';
import { LinkedDeal } from '../game/linked-deal.js';
import { Session, type PlayResult } from '../game/session.js';
import { LanguageController } from '../i18n/language-controller.js';
import { readOverrides } from '../i18n/overrides.js';
import type { Strings } from '../i18n/strings.js';
import { ENGLISH_TRANSLATOR, type Translator } from '../i18n/translator.js';
import { TopTen } from '../../features/leaderboard/top-ten.js';
import { WinSender } from '../../features/leaderboard/win-sender.js';
import { watchRendered } from '../page/rendered.js';
import { solveInBackground } from '../../solver/worker/client.js';
import type { Review } from '../../solver/review/review-types.js';
import type { Hint, Solution } from '../../solver/types.js';
import { ProfileController } from '../storage/profile/profile-controller.js';
import type { ExportedStats } from '../storage/results/results-file.js';
import { SaveSlots } from '../storage/widget-storage.js';
import { summarise, type Stats } from '../storage/results/stats.js';
import { watchStorage } from '../storage/storage-watcher.js';
import type { Commands } from '../chrome/commands/command.js';
import { createCommands } from '../chrome/commands/commands.js';
import { DealRequests } from '../chrome/commands/deal-requests.js';
import { forPlayer, runForHost } from '../chrome/commands/player-commands.js';
import { define } from '../ui/define.js';
import { DialogController, type Dialog } from '../chrome/dialog/dialog-controller.js';
import { renderDailyNote } from '../../features/win/daily-note.js';
import { downloadStats, whyNotImported } from '../../features/statistics/stats-file.js';
import { winDialog } from '../../features/win/win-dialog.js';
import { SolitaireAttributes } from './attributes.js';
import { Coach } from '../../features/coach/coach.js';
import { showDealNotices } from '../chrome/message/deal-notices.js';
import { solitaireStyles } from './view/solitaire.styles.js';
import { TableView } from './view/game-view.js';
import { themeStyles } from './view/themes.styles.js';
import { WinPresenter } from '../../features/win/win-presenter.js';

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
  static override styles = [solitaireStyles, themeStyles];

  // What the player is told

  readonly #language = new LanguageController(this);
  readonly #announcer = new Announcer(this, { language: this.#language });
  readonly #messages = new MessageController(this, { announcer: this.#announcer });

  // The game, and where it is kept

  readonly #pageDeals = new PageDeals(this);
  readonly #slots = new SaveSlots(this, { report: (problem) => this.#messages.warn(problem) });
  readonly #profile = new ProfileController(this, { slots: this.#slots });
  readonly #session = new Session(this, {
    slots: this.#slots,
    rankedName: () => (this.#isScored() ? (this.player ?? '') : undefined),
    today: () => this.#pageDeals.today,
  });
  readonly #loader = new GameLoader(this, {
    session: this.#session,
    slots: this.#slots,
    deals: this.#pageDeals,
    link: new LinkedDeal(this, {
      report: (fault) => this.#messages.queue({ text: ['badLink', { why: this.#language.t(fault) }], offers: [] }),
    }),
    findWinnableDeal: (rules, signal) =>
      findWinnableDeal(rules, { solve: solveInBackground, messages: this.#messages, signal }),
  });
  readonly #dialogs = new DialogController(this, { session: this.#session, announcer: this.#announcer });

  // Hints and the solver

  readonly #coach: Coach = new Coach(this, {
    session: this.#session,
    language: this.#language,
    announcer: this.#announcer,
    messages: this.#messages,
    dialogs: this.#dialogs,
    isShowing: () => this.#view.hasCards,
    run: (command) => this.#run(command),
    playOn: (record) => this.#deals.playOn(record),
  });

  // The leaderboard

  readonly #topTen = new TopTen(this, { results: () => this.#profile.results });
  readonly #winSender = new WinSender(this, {
    session: this.#session,
    slots: this.#slots,
    topTen: this.#topTen,
    report: (status, isOnTable) => {
      // The win dialog shows the status itself.
      const isInDialog = this.#view.celebration.isOn || this.#dialogs.current?.title === 'won';
      if (isOnTable && isInDialog) this.#announcer.say(status);
      else this.#messages.show({ text: status, offers: isOnTable ? [this.#wins.offer] : [], outlastsMoves: true });
    },
  });

  // What the player asks for

  readonly #deals = new DealRequests({
    session: this.#session,
    loader: this.#loader,
    pageDeals: this.#pageDeals,
    dialogs: this.#dialogs,
  });
  readonly #wins: WinPresenter = new WinPresenter({
    session: this.#session,
    dialogs: this.#dialogs,
    messages: this.#messages,
    celebrate: (done) => this.#view.celebration.celebrate(done),
    dialogFor: (game) => this.#winDialog(game),
  });
  readonly #commands: Commands = createCommands({
    attributes: this,
    session: this.#session,
    loader: this.#loader,
    gameList: new GameList({ session: this.#session, slots: this.#slots, loader: this.#loader }),
    deals: this.#deals,
    wins: this.#wins,
    dialogs: this.#dialogs,
    messages: this.#messages,
    language: this.#language,
    profile: this.#profile,
    coach: this.#coach,
    topTen: this.#topTen,
    winSender: this.#winSender,
    isScored: () => this.#isScored(),
  });
  readonly #playerCommands: Commands = forPlayer(this.#commands, this.#session);

  readonly #view: TableView = new TableView(this, {
    session: this.#session,
    profile: this.#profile,
    language: this.#language,
    announcer: this.#announcer,
    messages: this.#messages,
    dialogs: this.#dialogs,
    coach: this.#coach,
    deals: this.#deals,
    commands: this.#playerCommands,
    isScored: () => this.#isScored(),
  });

  constructor() {
    super();
    const session = this.#session;
    const messages = this.#messages;
    connectSession(this, session);
    new SoundController(this, { session, isOn: () => this.#profile.settings.sound });
    watchRendered(this, (isRendered) => session.rest('unrendered', !isRendered));
    watchStorage(this, {
      slots: this.#slots,
      reportCrowded: () => {
        const offers: Offer[] = [{ label: ['export'], take: () => downloadStats(this.#profile) }];
        messages.queue({ text: ['crowded'], offers, outlastsMoves: true });
      },
    });
    showDealNotices(this, {
      session,
      messages,
      pageDeals: this.#pageDeals,
      choose: (deal) => this.#deals.choose(deal),
    });
    this.#wins.listen();
  }

  /** Overrides for any text that is shown or spoken. */
  @property({ attribute: false })
  get strings(): Partial<Strings> {
    return this.#language.overrides;
  }

  set strings(strings: Partial<Strings> | null | undefined) {
    this.#language.override(readOverrides(strings));
  }

  /** A fresh copy of the live game, or `null` until the first is dealt. */
  get state(): GameState | null {
    return this.#session.state ?? null;
  }

  /** A fresh record of the live game, enough to replay it, or `null` until the first is dealt. */
  get record(): GameRecord | null {
    return this.#session.game?.record ?? null;
  }

  /** The player's statistics, over all suit counts, in `bySuits`, and of the daily deal. */
  get stats(): Stats {
    return summarise(this.#profile.syncResults(), this.#pageDeals.today);
  }

  /** Makes a move or deals. The state is changed and saved, and its events fired, before it returns. It never throws. */
  play(action: Action): PlayResult {
    return this.#session.play(action);
  }

  /** Takes back the last action, and says whether there was one. */
  undo(): boolean {
    return this.#session.undo();
  }

  /** Plays the last undone action again, and says whether there was one. */
  redo(): boolean {
    return this.#session.redo();
  }

  /** Deals a game. `suits`, `variant` and a random deal's `difficulty` default to the live game's, `winnable` to the attribute and `seed` to random; `layout` stands alone. On bad options it rejects, and the game stays as it was. */
  newGame(options?: NewGameOptions): Promise<void> {
    return this.#loader.newGame(options ?? {});
  }

  /** Deals the same cards again, as a new attempt. */
  restart(): void {
    this.#loader.restart();
  }

  /** Replays a record and plays on from there, with its id, clock and counters. It changes no statistics. On a bad record it throws, and the game stays as it was. */
  load(record: GameRecord): void {
    this.#loader.load(record);
  }

  /** Shows and returns the next hint, or `null` if there is none. */
  hint(): Hint | null {
    this.#session.catchUp();
    return this.#coach.hints.next();
  }

  /** Searches the position on the table, for 10 seconds unless told. Any verdict but `unknown` makes the game assisted. It gives `unknown` if the position changes first, and rejects when aborted. */
  solve(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Solution> {
    this.#loader.followAttributes();
    this.#session.catchUp();
    return this.#coach.searches.solveForHost(options ?? {});
  }

  /** Reviews the live game, for 5 seconds unless told. Its answer makes an unfinished game assisted, and leaves a win as it was. It proves nothing if the position changes first, and rejects when aborted. */
  review(options?: { timeMs?: number; signal?: AbortSignal }): Promise<Review> {
    this.#loader.followAttributes();
    this.#session.catchUp();
    return this.#coach.searches.reviewForHost(options ?? {});
  }

  /** Does what that button does, with its dialog or question, whatever `controls` says. `pause` toggles. It gives `false` if the name is unknown or there is nothing to do. */
  command(name: Command): boolean {
    this.#loader.followAttributes();
    const hasRun = runForHost(this.#commands, this.#session, name);
    if (hasRun) this.#view.focus.followCommand();
    return hasRun;
  }

  /** The object that an exported statistics file holds. */
  exportStats(): ExportedStats {
    this.#loader.followAttributes();
    return this.#profile.exportResults();
  }

  /** Merges exported statistics of any release, and returns how many games were new or changed. If they are bad or can't be stored, it throws with the cause and changes nothing. */
  importStats(data: ExportedStats): number {
    this.#loader.followAttributes();
    try {
      return this.#profile.importResults(data);
    } catch (error) {
      throw new Error(`importStats: ${whyNotImported(ENGLISH_TRANSLATOR, error)}`, { cause: error });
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
    this.#session.rest('hostPause', this.paused);
    // Until its first update Lit may still have properties to apply that were set before the upgrade.
    if (!this.hasUpdated) return;
    // A page that flips its own theme switch expects the game to follow, whatever the player picked before.
    if (this.#view.hasCards) this.#slots.profile.ignorePick(name);
    this.#loader.followAttributesSoon();
    this.#winSender.sendWaitingSoon();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await this.#loader.dealing;
      await this.#view.drawAll(() => super.getUpdateComplete());
    } while (this.#loader.dealing);
    return true;
  }

  protected override willUpdate(): void {
    this.#session.rest('review', this.#coach.isReviewing);
  }

  protected override render(): TemplateResult {
    return this.#view.render();
  }

  #isScored(): boolean {
    return this.scoring !== 'none';
  }

  #run(command: string): void {
    this.#playerCommands[command].run();
  }

  #winDialog(game: Game): Dialog {
    const renderDaily = (t: Translator): unknown =>
      renderDailyNote(t, {
        day: game.day,
        today: this.#pageDeals.today,
        timezone: this.timezone,
        results: this.#profile.results,
        goToToday: () => this.#deals.choose(this.#pageDeals.daily(this.#loader.rules)),
      });
    return winDialog(game, {
      renderDaily,
      attributes: this,
      session: this.#session,
      profile: this.#profile,
      dialogs: this.#dialogs,
      topTen: this.#topTen,
      winSender: this.#winSender,
      isScored: () => this.#isScored(),
      run: (command) => this.#run(command),
    });
  }
}

define('spider-solitaire', SpiderSolitaire);
