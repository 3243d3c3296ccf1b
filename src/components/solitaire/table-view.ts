import { ContextProvider } from '@lit/context';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { DoubleClickGuard } from '../../board/double-click-guard.js';
import type { Geometry } from '../../board/geometry.js';
import { LayoutController } from '../../board/layout-controller.js';
import { score } from '../../engine/score.js';
import type { Action, Suits } from '../../engine/types.js';
import type { Announcer } from '../../feedback/announcer.js';
import type { MessageController, Offer } from '../../feedback/message-controller.js';
import type { Game } from '../../game/game.js';
import type { Session } from '../../game/session.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import { withoutText, type Phrase, type Translator } from '../../i18n/translator.js';
import { allows } from '../../page/controls.js';
import { PaintFirst } from '../../page/paint-first.js';
import { ViewportController } from '../../page/viewport-controller.js';
import type { ProfileController } from '../../storage/profile-controller.js';
import type { Settings } from '../../storage/settings.js';
import '../board/board.js';
import type { SpiderBoard } from '../board/board.js';
import { ChildUpdates } from '../child-updates.js';
import { toolbarButtons, type Commands } from '../commands/command.js';
import type { DealRequests } from '../commands/deal-requests.js';
import { translatorContext } from '../context.js';
import type { DialogController } from '../dialog/dialog-controller.js';
import '../dialog/dialog.js';
import '../message/message.js';
import '../toolbar/toolbar.js';
import { AppearanceController } from './appearance-controller.js';
import type { SolitaireAttributes } from './attributes.js';
import { CelebrationController } from './celebration-controller.js';
import type { Coach } from './coach.js';
import { FocusController } from './focus-controller.js';
import { renderFooter } from './footer.js';
import { handleKeys } from './keys.js';
import { TipController } from './tip-controller.js';

/** Each animation speed scales the page's `--spider-duration` by this much. */
const SPEED_FACTORS: Record<Settings['speed'], number> = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

export interface TableViewOptions {
  session: Session;
  profile: ProfileController;
  language: LanguageController;
  announcer: Announcer;
  messages: MessageController;
  dialogs: DialogController;
  coach: Coach;
  deals: DealRequests;
  commands: Commands;
  isScored(): boolean;
}

/** The template of `<spider-solitaire>`. It hands the controllers' state down to the children, and their events back. */
export class TableView {
  readonly focus: FocusController;
  readonly celebration: CelebrationController;
  readonly #host: SolitaireAttributes;
  readonly #options: TableViewOptions;
  readonly #board = createRef<SpiderBoard>();
  readonly #doubleClicks = new DoubleClickGuard();
  readonly #viewport: ViewportController;
  readonly #layout: LayoutController;
  readonly #appearance: AppearanceController;
  readonly #tips: TipController;
  readonly #children: ChildUpdates;
  /** The first frame has the cards and no text, since making a number format takes as long as drawing them. */
  readonly #firstFrame: PaintFirst;
  /** The frame after a press on the stock shows only that it dealt. The new cards would be unseen in it anyway. */
  readonly #stockFrame: PaintFirst;
  #isDragging = false;

  constructor(host: SolitaireAttributes, options: TableViewOptions) {
    const { session, profile, messages, dialogs, coach, commands } = options;
    const board = this.#board;
    const translator = new ContextProvider(host, { context: translatorContext });
    this.#host = host;
    this.#options = options;
    this.#firstFrame = new PaintFirst(host);
    this.#stockFrame = new PaintFirst(host);
    // The viewport's height goes into the game's, so it is set before the board is measured.
    this.#viewport = new ViewportController(host);
    this.#layout = new LayoutController(host, { board });
    const isShowing = (): boolean => this.hasCards && !this.#firstFrame.isWaiting;
    this.focus = new FocusController(host, { board, dialogs, isShowing });
    this.#appearance = new AppearanceController(host, { table: this.focus.table });
    this.#tips = new TipController(host, { session, profile, messages, dialogs, isShowing });
    this.celebration = new CelebrationController(host, { session, dialogs, profile, layout: this.#layout, board });
    this.#children = new ChildUpdates(host, () => this.focus.restore());
    handleKeys(host, { board, commands, session, dialogs, messages, coach });
    host.addController({
      hostConnected: () => {
        if (!host.hasUpdated) this.#firstFrame.wait();
      },
      hostUpdate: () => translator.setValue(this.#t),
    });
    session.onTableChange(() => {
      this.#doubleClicks.tableChanged();
      this.#stockFrame.stopWaiting();
    });
  }

  /** Whether a game has been drawn yet. */
  get hasCards(): boolean {
    return this.#layout.hasGeometry;
  }

  /** Draws at once what was waiting for a frame, and resolves when the host and all its children are up to date. */
  async drawAll(hostUpdate: () => Promise<unknown>): Promise<void> {
    do {
      this.#firstFrame.stopWaiting();
      this.#stockFrame.stopWaiting();
      await this.#children.complete(hostUpdate);
    } while (this.#firstFrame.isWaiting);
  }

  get #t(): Translator {
    const { language } = this.#options;
    return this.#firstFrame.isWaiting ? withoutText(language.t) : language.t;
  }

  render(): TemplateResult {
    const { session, profile, announcer, isScored } = this.#options;
    const t = this.#t;
    const { settings, results } = profile;
    const { game } = session;
    const classes = { game: true, ...this.#appearance.classes(settings) };
    // No white space stands outside the sizer, where a page's `white-space: pre` would give it height.
    return html`<div class="sizer" ${ref(this.#viewport.sizer)}>
      <div class="frame" @click=${(event: PointerEvent) => this.#doubleClicks.noteClick(event)}>
        <div
          ${ref(this.focus.table)}
          class=${classMap(classes)}
          role="group"
          aria-label=${t('title')}
          lang=${t.lang}
          dir=${t.dir}
          tabindex="-1"
          @pointerdown=${this.#onPress}
          @mousedown=${this.#onPress}
          @click=${this.#stopRepeatedClick}
          @focusout=${this.#onFocusOut}
        >
          ${this.#renderToolbar(game, settings)}
          <div class="middle">${this.#renderStage(game, settings)} ${this.#options.coach.renderReview()}</div>
          ${renderFooter(t, { game, results: allows(this.#host.controls, 'stats') ? results : undefined, isScored: isScored() && !settings.hideScore })}
          <div class="probe" ${ref(this.#layout.probe)}></div>
          <div
            class="speech"
            role="status"
            aria-live="polite"
            .textContent=${this.#stockFrame.isWaiting ? noChange : announcer.text}
          ></div>
          ${this.#tips.renderSpeech(t)}
        </div>
      </div>
    </div>`;
  }

  /** The clock's display waits for a drag to end, so that a drag never pays for a layout. */
  #renderToolbar(game: Game | undefined, { hideTime, hideScore }: Settings): TemplateResult {
    const { dialogs, deals, commands, isScored } = this.#options;
    const hasOwnScore = [...this.#host.children].some(({ slot }) => slot === 'score');
    const { controls } = this.#host;
    const isHidden = controls === 'none' && !hasOwnScore;
    if (this.#firstFrame.isWaiting) return html`<div part="toolbar" ?hidden=${isHidden}></div>`;
    return html`<spider-toolbar
      part="toolbar"
      exportparts="button"
      ?hidden=${isHidden}
      .buttons=${toolbarButtons(commands, controls)}
      .controls=${controls}
      .suits=${game?.origin.suits}
      .score=${game && isScored() && !hasOwnScore && !hideScore ? score(game.tally) : undefined}
      .moves=${game?.moves ?? 0}
      .clock=${hideTime ? undefined : game?.clock}
      .ticking=${!this.#isDragging}
      .menuOpen=${dialogs.menuOpen}
      @command=${({ detail }: CustomEvent<string>) => commands[detail].run()}
      @suits-pick=${({ detail }: CustomEvent<Suits>) => deals.pickSuits(detail)}
      @menu-toggle=${({ detail }: CustomEvent<boolean>) => dialogs.showMenu(detail)}
    >
      <slot name="score" ?hidden=${hideScore} @slotchange=${() => this.#host.requestUpdate()}></slot>
    </spider-toolbar>`;
  }

  #renderStage(game: Game | undefined, { stockSide, speed, tap }: Settings): TemplateResult {
    const { announcer, messages, dialogs, coach } = this.#options;
    const { playback } = coach;
    const { position, opening, steps, hint, suggested, readOnly } = coach.table;
    const geometry = position && this.#layout.geometry(position.columns.length, stockSide === 'left');
    const beatMs = Math.min(this.#layout.moveMs * SPEED_FACTORS[speed], playback.longestBeat);
    const message = messages.current;
    const dialog = dialogs.current;
    return html`<div class="stage" @focusin=${() => dialogs.showMenu(false)}>
      <spider-solitaire-board
        ${ref(this.#board)}
        part="board"
        ?inert=${!!dialog}
        .covered=${!!dialog}
        .position=${position}
        .geometry=${geometry}
        .opening=${opening}
        .steps=${steps}
        .hint=${hint}
        .suggested=${suggested}
        .readOnly=${readOnly}
        .marksSpaces=${message?.text[0] === 'empty-column'}
        .tapChooses=${tap === 'choose'}
        .beatMs=${beatMs}
        .awaitsFirstFrame=${this.#firstFrame.isWaiting}
        .holdsColumns=${this.#stockFrame.isWaiting && beatMs > 0}
        .doubleClicks=${this.#doubleClicks}
        @action=${this.#onAction}
        @pick-up=${() => playback.stop()}
        @refusal=${({ detail }: CustomEvent<Phrase>) => messages.show({ text: detail })}
        @remark=${({ detail }: CustomEvent<Phrase>) => announcer.say(detail)}
        @drag-change=${this.#onDragChange}
      ></spider-solitaire-board>
      ${this.#firstFrame.isWaiting ? nothing : this.#renderOverlays(game, geometry, beatMs)}
    </div>`;
  }

  #renderOverlays(game: Game | undefined, geometry: Geometry | undefined, beatMs: number): TemplateResult {
    const { language, messages, dialogs } = this.#options;
    const dialog = dialogs.current;
    return html`
      <spider-message
        exportparts="message, button"
        ?inert=${!!dialog}
        .message=${messages.current ?? (this.#tips.current && { ...this.#tips.current, isTip: true })}
        .controls=${this.#host.controls}
        .position=${game?.position}
        .geometry=${geometry}
        @offer=${({ detail }: CustomEvent<Offer>) => detail.take()}
        @close=${() => messages.close()}
      ></spider-message>
      <spider-dialog
        ${ref(this.focus.dialogFrame)}
        exportparts="dialog, button"
        .dialog=${dialog}
        .content=${dialog?.render(language.t)}
        .remark=${dialogs.remark}
        .beatMs=${beatMs}
        @close=${() => dialogs.close()}
        @remark-dismiss=${() => dialogs.setRemark(undefined)}
      >
        <slot name="win" slot="win" @slotchange=${() => this.#host.requestUpdate()}></slot>
      </spider-dialog>
    `;
  }

  readonly #onAction = ({ detail: action }: CustomEvent<Action>): void => {
    const { ok } = this.#options.session.play(action);
    if (ok && action === 'deal') this.#stockFrame.wait();
  };

  /** A press gives the game the focus without leaving it on a button, so that Space still deals. */
  readonly #onPress = (event: Event): void => {
    const { messages, dialogs } = this.#options;
    const path = event.composedPath() as Element[];
    const isWithin = (selector: string): boolean => path.some((node) => node.matches?.(selector));
    // Text to select and the host's own controls keep the browser's handling.
    if (isWithin('dialog, spider-review, [part=message], [slot=score]')) return;
    if (event.type === 'mousedown') {
      // This follows a touch that has already acted, or comes from a screen reader, which must keep its place.
      event.preventDefault();
      if (!this.#host.matches(':focus-within')) this.focus.focusTable();
      return;
    }
    this.focus.focusTable();
    if (!isWithin('spider-toolbar')) dialogs.showMenu(false);
    if (isWithin('spider-column')) messages.closeIfPassing();
  };

  readonly #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) this.#options.dialogs.showMenu(false);
  };

  readonly #onDragChange = ({ detail }: CustomEvent<boolean>): void => {
    this.#isDragging = detail;
    this.#host.requestUpdate();
  };

  readonly #stopRepeatedClick = {
    capture: true,
    handleEvent: (event: PointerEvent): void => this.#doubleClicks.stopRepeat(event),
  };
}
