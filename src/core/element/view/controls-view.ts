import type { Core, GameHost } from '../core.js';
import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Arrangement } from '../../table/layout/geometry.js';
import { score } from '../../../engine/score.js';
import type { Suits } from '../../../engine/types.js';
import '../../chrome/toolbar/action-bar.js';
import type { ToolbarButton } from '../../chrome/toolbar/command-buttons.js';
import '../../chrome/toolbar/toolbar.js';
import type { SpiderToolbar } from '../../chrome/toolbar/toolbar.js';

/** The templates of the toolbar, and of the action bar that takes its frequent buttons on a phone. */
export class ControlsView {
  readonly toolbar = createRef<SpiderToolbar>();
  readonly #host: GameHost;
  readonly #core: Core;
  /** The buttons of the render that is under way. */
  #buttons: ToolbarButton[] = [];

  constructor(core: Core) {
    this.#host = core.host;
    this.#core = core;
  }

  /** Call this first in each render. */
  refresh(): void {
    const { commands, table } = this.#core;
    const { buttons } = commands;
    // A borrower shows another position than the one that these would act on.
    this.#buttons = table.borrower ? buttons.filter(({ group }) => group !== 'end' && group !== 'clock') : buttons;
  }

  /** Whether the host wants no toolbar at all. */
  get isBare(): boolean {
    return this.#host.controls === 'none' && !this.#hasOwnScore;
  }

  get hasActions(): boolean {
    return !this.#core.table.borrower && this.#actions('upright').length > 0;
  }

  get #hasOwnScore(): boolean {
    return [...this.#host.children].some(({ slot }) => slot === 'score');
  }

  /** This holds the toolbar's place in the first frame. */
  renderPlaceholder(): TemplateResult {
    return html`<div part="toolbar" ?hidden=${this.isBare}></div>`;
  }

  renderToolbar(arrangement: Arrangement, { ticking }: { ticking: boolean }): TemplateResult {
    const { session, profile, dialogs, dealRequests, table, isScored } = this.#core;
    const { hideTime, hideScore } = profile.settings;
    const { game } = session;
    // The live game's suits and figures would pass for those of other cards on the table.
    const controls = table.showsLiveGame ? this.#host.controls : 'none';
    return html`<spider-toolbar
      ${ref(this.toolbar)}
      part="toolbar"
      exportparts="button"
      ?hidden=${this.isBare}
      .arrangement=${arrangement}
      .buttons=${this.#buttons}
      .controls=${controls}
      .suits=${game?.origin.suits}
      .score=${game && isScored() && !this.#hasOwnScore && !hideScore ? score(game.tally) : undefined}
      .moves=${game?.moves}
      .clock=${hideTime ? undefined : game?.clock}
      .paused=${session.paused}
      .ticking=${ticking}
      .menuOpen=${dialogs.menuOpen && !session.paused}
      @command=${this.#onCommand}
      @suits-pick=${({ detail }: CustomEvent<Suits>) => dealRequests.pickSuits(detail)}
      @menu-toggle=${({ detail }: CustomEvent<boolean>) => dialogs.showMenu(detail)}
    >
      <slot
        name="score"
        ?hidden=${hideScore || !this.#hasOwnScore}
        @slotchange=${() => this.#host.requestUpdate()}
      ></slot>
    </spider-toolbar>`;
  }

  renderActionBar(arrangement: Arrangement): TemplateResult | typeof nothing {
    if (arrangement === 'wide' || !this.hasActions) return nothing;
    return html`<spider-action-bar
      part="toolbar"
      exportparts="button"
      ?inert=${arrangement === 'upright' && !!this.#core.dialogs.current}
      .arrangement=${arrangement}
      .buttons=${this.#actions(arrangement)}
      @command=${this.#onCommand}
    ></spider-action-bar>`;
  }

  /** The rail has room for four, so New game is in the menu only. */
  #actions(arrangement: Arrangement): ToolbarButton[] {
    return this.#buttons.filter(({ group }) => group === 'end' || (group === 'start' && arrangement === 'upright'));
  }

  readonly #onCommand = ({ detail }: CustomEvent<string>): void => {
    this.#core.commands.run(detail);
  };
}
