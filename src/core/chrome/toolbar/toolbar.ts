import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { Arrangement } from '../../table/layout/geometry.js';
import type { Suits } from '../../../engine/types.js';
import { SUIT_COUNTS } from '../../../engine/variants.js';
import type { Clock } from '../../game/clock.js';
import { clockText } from '../../i18n/clock-text.js';
import type { StringKey } from '../../i18n/strings.js';
import { allows, type Control } from '../commands/controls.js';
import { buttonStyles } from '../../ui/buttons.styles.js';
import { define } from '../../ui/define.js';
import { GameElement } from '../../ui/game-element.js';
import { icon } from '../../ui/icons.js';
import { ClockController } from './clock-controller.js';
import { commandButtonStyles, renderCommandButtons, type ToolbarButton, type ToolbarGroup } from './command-buttons.js';
import { toolbarStyles } from './toolbar.styles.js';

export type { ToolbarButton };

const MENU_ICON = 'M4 7h16M4 12h16M4 17h16';
/** With more buttons than this beside a menu, a narrow bar gives some of them up to it. */
const FEW_BUTTONS = 4;
/** With more characters than this in its counters, a narrow bar sets them smaller. */
const FEW_DIGITS = 11;

/** The menu, the suit picker, the counters, and such buttons as no action bar has. */
export class SpiderToolbar extends GameElement<{ command: string; 'suits-pick': Suits; 'menu-toggle': boolean }> {
  static override styles = [buttonStyles, commandButtonStyles, toolbarStyles];

  @property({ attribute: false }) buttons: ToolbarButton[] = [];
  @property({ reflect: true }) arrangement: Arrangement = 'wide';
  /** The host's `controls`, which say whether the suit picker and each counter show. */
  @property({ attribute: false }) controls = '';
  @property({ attribute: false }) suits?: Suits | null;
  /** With no score, or no moves, that counter is left out. */
  @property({ attribute: false }) score?: number;
  @property({ attribute: false }) moves?: number;
  /** With no clock, the time is left out. */
  @property({ attribute: false }) clock?: Clock;
  /** While this is off, the time is drawn only along with other changes. */
  @property({ attribute: false }) ticking = true;
  @property({ attribute: false }) menuOpen = false;
  /** In a pause the menu and the suit picker do nothing. */
  @property({ attribute: false }) paused = false;

  @query('[aria-expanded]') private readonly menuButton!: HTMLElement | null;
  @query('.menu') private readonly menu!: HTMLElement | null;

  constructor() {
    super();
    new ClockController(this, () => (this.ticking && allows(this.controls, 'time') ? this.clock : undefined));
  }

  /** Moves the focus through the open menu for an arrow key, Home or End, and says whether the key was one of those. */
  steerMenu(chord: string): boolean {
    const items = [...(this.menu?.querySelectorAll('button') ?? [])].filter(({ offsetWidth }) => offsetWidth);
    const at = items.findIndex((item) => item === this.shadowRoot?.activeElement);
    const [next, previous] = [(at + 1) % items.length, Math.max(at, 0) - 1];
    const [arrowright, arrowleft] = this.t.dir === 'ltr' ? [next, previous] : [previous, next];
    const to = { arrowdown: next, arrowup: previous, arrowright, arrowleft, home: 0, end: -1 }[chord];
    if (to !== undefined) items.at(to)?.focus();
    return to !== undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A button that folds away hands the focus to the menu's own button.
    const menuCloses = changed.get('menuOpen') && !this.menuOpen;
    if (menuCloses && this.menu?.contains(this.shadowRoot?.activeElement ?? null)) {
      this.menuButton?.focus({ preventScroll: true });
    }
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const hasSuitPicker = allows(this.controls, 'suits');
    const menuOnly = this.#inGroups('deals', 'tools');
    const isCrowded = hasSuitPicker || this.buttons.length - menuOnly.length > FEW_BUTTONS;
    const hasActions = this.arrangement === 'wide';
    return html`<div class=${classMap({ bar: true, folds: menuOnly.length > 0 && isCrowded })}>
      ${menuOnly.length ? this.#renderMenu() : nothing}
      ${hasActions ? this.#renderButtons(this.#inGroups('start')) : nothing}
      ${hasSuitPicker ? guard([t, this.suits, this.paused], () => this.#renderSuitPicker()) : nothing}
      ${this.#renderCounters()} ${this.#renderButtons(this.#inGroups('clock'))}
      ${hasActions ? this.#renderButtons(this.#inGroups('end')) : nothing}
    </div>`;
  }

  #inGroups(...groups: ToolbarGroup[]): ToolbarButton[] {
    return groups.flatMap((name) => this.buttons.filter(({ group }) => group === name));
  }

  #renderButtons(buttons: ToolbarButton[]): unknown {
    return renderCommandButtons(this.t, buttons, (command) => this.fire('command', command));
  }

  /** The menu also has each button that a narrow bar gives up. */
  #renderMenu(): TemplateResult {
    const label = this.t('menu');
    const aboutGame = [...this.#inGroups('start', 'deals'), ...this.buttons.filter(({ spare }) => spare)];
    return html`<button
        type="button"
        part="button"
        class="command"
        aria-label=${label}
        aria-expanded=${this.menuOpen}
        aria-disabled=${this.paused}
        @click=${() => this.fire('menu-toggle', !this.menuOpen && !this.paused)}
      >
        ${icon(MENU_ICON)}<span .textContent=${label}></span>
      </button>
      <div class="menu" @click=${() => this.fire('menu-toggle', false)}>
        <div>${this.#renderButtons(aboutGame)}</div>
        <div>${this.#renderButtons(this.#inGroups('clock', 'tools'))}</div>
      </div>`;
  }

  #renderSuitPicker(): TemplateResult {
    const { t } = this;
    const choice = (suits: Suits): TemplateResult =>
      html`<button
        type="button"
        part="button"
        aria-label=${t('suitCount', { n: suits })}
        title=${t('suitCount', { n: suits })}
        aria-pressed=${suits === this.suits}
        aria-disabled=${this.paused}
        .textContent=${String(suits)}
        @click=${() => this.fire('suits-pick', suits)}
      ></button>`;
    return html`<div class="suits" role="group" aria-label=${t('suits')}>
      <small aria-hidden="true" .textContent=${t('suits')}></small>
      <div>${SUIT_COUNTS.map(choice)}</div>
    </div>`;
  }

  #renderCounters(): TemplateResult {
    const [score, moves] = [this.score, this.moves].map((count) => (count === undefined ? '' : this.t.number(count)));
    const time = this.clock ? clockText(this.clock.seconds) : '';
    return html`<div class=${classMap({ counters: true, long: (score + moves + time).length > FEW_DIGITS })}>
      <slot></slot>
      ${this.#renderCounter('score', score)} ${this.#renderCounter('moves', moves)} ${this.#renderCounter('time', time)}
    </div>`;
  }

  #renderCounter(name: Control & StringKey, value: string): TemplateResult | typeof nothing {
    if (!value || !allows(this.controls, name)) return nothing;
    return html`<div><small .textContent=${this.t(name)}></small> <b translate="no" .textContent=${value}></b></div>`;
  }
}

define('spider-toolbar', SpiderToolbar);
