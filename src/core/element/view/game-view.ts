import type { Core, GameHost } from '../core.js';
import { ContextProvider } from '@lit/context';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ref } from 'lit/directives/ref.js';
import { CARD_PARTS } from '../../table/art/card-view.js';
import { DoubleClickGuard } from '../../table/input/double-click-guard.js';
import { LayoutController } from '../../table/layout/layout-controller.js';
import { sequenceLength } from '../../../engine/cards.js';
import type { Action } from '../../../engine/types.js';
import type { Message, Offer } from '../../chrome/message/message-controller.js';
import { withoutText, type Phrase, type Translator } from '../../i18n/translator.js';
import { allows } from '../../chrome/commands/controls.js';
import { isWithin, keepPresses, keepTyping } from '../../page/own-input.js';
import { PaintFirst } from '../../page/paint-first.js';
import { ViewportController } from '../../page/viewport-controller.js';
import { SPEED_FACTORS, type Settings } from '../../storage/profile/settings.js';
import '../../table/board.js';
import { ChildUpdates } from '../../ui/child-updates.js';
import { translatorContext } from '../../ui/context.js';
import '../../chrome/message/message.js';
import { AppearanceController } from './appearance-controller.js';
import { ControlsView } from './controls-view.js';
import { FocusController } from './focus-controller.js';
import { renderFooter, renderUnsavedMark } from '../../chrome/footer.js';
import { handleKeys } from './keys.js';
import { closeMenuOnPress } from './menu-guard.js';
import '../../chrome/pause-cover.js';
import '../../chrome/dialog/dialog-frame.js';
import type { ShownTable } from '../../table/shown-table.js';

/** Whatever a borrower of the table puts beside the cards. */
const PANEL = '.stage ~ *';

/** The template of `<spider-solitaire>`. It hands the controllers' state down to the children, and their events back. */
export class GameView {
  readonly focus: FocusController;
  readonly #host: GameHost;
  readonly #core: Core;
  readonly #doubleClicks = new DoubleClickGuard();
  readonly #viewport: ViewportController;
  readonly #layout: LayoutController;
  readonly #controls: ControlsView;
  readonly #appearance: AppearanceController;
  readonly #children: ChildUpdates;
  /** The first frame has the cards and no text, since making a number format takes as long as drawing them. */
  readonly #firstFrame: PaintFirst;
  /** The frame after a press on the stock shows only that it dealt. The new cards would be unseen in it anyway. */
  readonly #stockFrame: PaintFirst;
  #shownMessage?: Message;
  #isDragging = false;
  #wasPaused = false;

  constructor(host: GameHost & ReactiveElement, core: Core) {
    const { session, profile, dialogs, drawn } = core;
    const { board, probe } = drawn;
    const translator = new ContextProvider(host, { context: translatorContext });
    this.#host = host;
    this.#core = core;
    this.#firstFrame = new PaintFirst(host);
    this.#stockFrame = new PaintFirst(host);
    // The viewport's height goes into the game's, so it is set before the board is measured.
    this.#viewport = new ViewportController(host);
    this.#layout = new LayoutController(host, {
      board,
      probe,
      followPage: () => this.#noteHiddenToolbar(),
      isLargePrint: () => profile.settings.largePrint,
    });
    drawn.isWhole = () => drawn.hasCards && !this.#firstFrame.isWaiting;
    this.focus = new FocusController(host, { board, dialogs, session, isFullyDrawn: drawn.isWhole });
    this.#controls = new ControlsView(core);
    this.#appearance = new AppearanceController(host, { table: this.focus.table });
    this.#children = new ChildUpdates(host, () => this.focus.restore());
    handleKeys(core, this.#controls.toolbar);
    keepTyping(host);
    keepPresses(host, `[role=listbox], dialog, ${PANEL}`);
    closeMenuOnPress(host, dialogs);
    this.#doubleClicks.watch(host);
    host.addController({
      hostConnected: () => {
        if (!host.hasUpdated) this.#firstFrame.wait();
      },
      hostUpdate: () => translator.setValue(this.#t),
      hostUpdated: () => this.#announcePause(),
    });
    session.onTableChange(() => {
      this.#doubleClicks.tableChanged();
      this.#stockFrame.stopWaiting();
    });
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
    const { language } = this.#core;
    return this.#firstFrame.isWaiting ? withoutText(language.t) : language.t;
  }

  get #isUnsaved(): boolean {
    return this.#core.storage.profile.store.hasFailedWrites;
  }

  /** A pause hides what was said too, since a hint names cards. */
  get #message(): Message | undefined {
    const { session, messages, table } = this.#core;
    if (session.paused) return undefined;
    if (this.#stockFrame.isWaiting) return this.#shownMessage;
    return messages.current ?? (table.borrower ? undefined : messages.aside);
  }

  render(): TemplateResult {
    const { session, profile, announcer, messages, table, drawn } = this.#core;
    const { shown, borrower } = table;
    const t = this.#t;
    const { settings } = profile;
    const controls = this.#controls;
    const isWaiting = this.#firstFrame.isWaiting;
    const message = this.#message;
    this.#shownMessage = message;
    const beatMs = Math.min(this.#layout.moveMs * SPEED_FACTORS[settings.speed], shown.longestBeat ?? Infinity);
    controls.refresh();
    const classes = {
      game: true,
      ...this.#appearance.classes(settings),
      bare: controls.isBare,
      'with-actions': controls.hasActions,
      mirrored: (settings.stockSide === 'left') === (t.dir === 'ltr'),
      lent: !!borrower,
      telling: !!message,
      'not-saving': this.#isUnsaved,
    };
    // The clock's display waits for a drag to end, so that a drag never pays for a layout.
    const ticking = !this.#isDragging;
    // No white space stands outside the sizer, where a page's `white-space: pre` would give it height.
    return html`<div class="sizer" ${ref(this.#viewport.sizer)}>
      <div class="box" ${ref(drawn.box)}>
        <div class=${classMap({ frame: true, 'large-print': settings.largePrint })}>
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
            @focusin=${this.#onFocusIn}
            @focusout=${this.#onFocusOut}
          >
            ${isWaiting ? controls.renderPlaceholder() : controls.renderToolbar(this.#layout.arrangement, { ticking })}
            <div class="middle" ?inert=${session.paused}>
              <div class="stage">${this.#renderBoard(shown, settings, beatMs)}</div>
              ${borrower?.panel()}
            </div>
            ${session.paused ? this.#renderPauseCover() : nothing}
            <div class="dock">${isWaiting ? nothing : this.#renderDock(message)}</div>
            ${isWaiting ? nothing : this.#renderDialog(beatMs)}
            <div class="probe" ${ref(drawn.probe)}></div>
            <div
              ${ref(this.#stockFrame.isWaiting ? undefined : announcer.region)}
              class="speech"
              role="status"
              aria-live="polite"
              aria-atomic="false"
            ></div>
            <div
              class="speech"
              aria-live="polite"
              .textContent=${messages.aside ? t(...messages.aside.text) : ''}
            ></div>
          </div>
        </div>
      </div>
    </div>`;
  }

  #renderBoard(shown: ShownTable, { stockSide, tap }: Settings, beatMs: number): TemplateResult {
    const { session, announcer, messages, dialogs, table, drawn } = this.#core;
    const { position, opening, steps, hint, lit, suggested, readOnly } = shown;
    const lendsFoot = this.#controls.isBare && (!!this.#shownMessage || this.#isUnsaved) && !table.borrower;
    const piles = shown.columnsOnly ? 'none' : stockSide;
    const geometry = position && this.#layout.geometry(position.columns.length, piles, lendsFoot);
    drawn.hasCards ||= !!geometry;
    const guide = table.borrower ? undefined : table.guide;
    const isCovered = !!dialogs.current || session.paused;
    return html`<spider-solitaire-board
      ${ref(drawn.board)}
      part="board"
      ?inert=${isCovered}
      .covered=${isCovered}
      .position=${position}
      .geometry=${geometry}
      .opening=${opening}
      .steps=${steps}
      .hint=${hint}
      .lit=${lit?.ids}
      .suggested=${suggested}
      .guide=${guide}
      .movableLength=${guide?.movableLength ?? sequenceLength}
      .readOnly=${readOnly}
      .marksSpaces=${lit?.spaces || messages.current?.text[0] === 'empty-column'}
      .tapChooses=${tap === 'choose'}
      .beatMs=${beatMs}
      .awaitsFirstFrame=${this.#firstFrame.isWaiting}
      .holdsColumns=${this.#stockFrame.isWaiting && beatMs > 0}
      .doubleClicks=${this.#doubleClicks}
      @action=${this.#onAction}
      @pick-up=${() => table.pointer?.onPickUp()}
      @refusal=${({ detail }: CustomEvent<Phrase>) => table.refuse(detail)}
      @remark=${({ detail }: CustomEvent<Phrase | string>) => announcer.say(detail)}
      @drag-change=${this.#onDragChange}
    ></spider-solitaire-board>`;
  }

  #renderPauseCover(): TemplateResult {
    const { session, dialogs, commands } = this.#core;
    return html`<spider-pause-cover
      exportparts="button"
      ?inert=${!!dialogs.current}
      .resumable=${!session.pausedByHost}
      @resume=${() => commands.run('pause')}
    ></spider-pause-cover>`;
  }

  #renderDock(message: Message | undefined): TemplateResult {
    const { session, profile, messages, dialogs, isScored } = this.#core;
    const { controls } = this.#host;
    const { arrangement } = this.#layout;
    const footer = renderFooter(this.#t, {
      game: session.game,
      results: allows(controls, 'stats') ? profile.results : undefined,
      isScored: isScored() && !profile.settings.hideScore,
    });
    return html`<div class="line">
        ${footer} ${this.#isUnsaved ? renderUnsavedMark(this.#t) : nothing}
        <spider-message
          exportparts="message, button"
          ?inert=${!!dialogs.current}
          .arrangement=${arrangement}
          .message=${message}
          .controls=${controls}
          @offer=${({ detail }: CustomEvent<Offer>) => detail.take()}
          @close=${() => messages.close()}
        ></spider-message>
      </div>
      ${this.#controls.renderActionBar(arrangement)}`;
  }

  #renderDialog(beatMs: number): TemplateResult {
    const { session, language, dialogs } = this.#core;
    const dialog = dialogs.current;
    return html`<spider-dialog
      ${ref(this.focus.dialogFrame)}
      exportparts="dialog, button, ${CARD_PARTS}"
      ?hidden=${!dialog}
      ?inert=${session.pausedByHost}
      .dialog=${dialog}
      .content=${dialog?.render(language.t)}
      .remark=${dialogs.remark}
      .beatMs=${beatMs}
      @close=${() => dialogs.close()}
      @remark-dismiss=${() => dialogs.setRemark(undefined)}
    >
      <slot name="win" slot="win" @slotchange=${() => this.#host.requestUpdate()}></slot>
    </spider-dialog>`;
  }

  /** A page that hides the toolbar through its part gets no rail, and no room kept for an action bar. */
  #noteHiddenToolbar(): void {
    const table = this.focus.table.value;
    const toolbar = table?.querySelector<HTMLElement>('[part=toolbar]');
    if (toolbar) table?.toggleAttribute('data-bare', !toolbar.hidden && getComputedStyle(toolbar).display === 'none');
  }

  #announcePause(): void {
    const { session, announcer } = this.#core;
    if (session.paused && !this.#wasPaused && !this.#firstFrame.isWaiting) announcer.say(['paused']);
    this.#wasPaused = session.paused;
  }

  readonly #onAction = ({ detail: action }: CustomEvent<Action>): void => {
    // The session tells only of changes to the live game.
    if (this.#core.table.borrower) this.#doubleClicks.tableChanged();
    if (this.#core.table.play(action) && action === 'deal') this.#stockFrame.wait();
  };

  /** A press gives the game the focus without leaving it on a button, so that Space still deals. */
  readonly #onPress = (event: Event): void => {
    // Text to select and the host's own controls keep the browser's handling.
    if (isWithin(event, `dialog, ${PANEL}, [part=message], [slot=score]`)) return;
    if (event.type === 'mousedown') {
      // This follows a touch that has already acted, or comes from a screen reader, which must keep its place.
      event.preventDefault();
      if (!this.#host.shadowRoot?.activeElement) this.focus.focusTable();
      return;
    }
    this.focus.focusTable();
    if (isWithin(event, 'spider-column')) this.#core.messages.closeIfPassing();
  };

  readonly #onFocusIn = ({ target }: FocusEvent): void => {
    if ((target as Element).closest('.middle, .dock, spider-dialog')) this.#core.dialogs.showMenu(false);
  };

  readonly #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) this.#core.dialogs.showMenu(false);
  };

  readonly #onDragChange = ({ detail }: CustomEvent<boolean>): void => {
    this.#isDragging = detail;
    this.#host.requestUpdate();
  };
}
