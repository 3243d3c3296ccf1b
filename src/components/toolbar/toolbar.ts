import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Suits } from '../../engine/types.js';
import { SUIT_COUNTS } from '../../engine/variants.js';
import type { Clock } from '../../game/clock.js';
import { clockText } from '../../i18n/clock-text.js';
import type { StringKey } from '../../i18n/strings.js';
import { allows, type Control } from '../../page/controls.js';
import { buttonStyles } from '../buttons.styles.js';
import { define } from '../define.js';
import { GameElement } from '../game-element.js';
import { icon } from '../icons.js';
import { ClockController } from './clock-controller.js';
import { toolbarStyles } from './toolbar.styles.js';

const MENU_ICON = 'M4 7h16M4 12h16M4 17h16';

/** The groups of buttons, in order. The suit picker stands between the middle two, and they fold into the menu with it. */
export type ToolbarGroup = 'start' | 'clock' | 'deals' | 'tools' | 'end';

export interface ToolbarButton {
  /** The name that the `command` event gives. */
  command: string;
  label: StringKey;
  icon: string;
  group: ToolbarGroup;
  /** In a narrow game it is only in the menu. */
  spare?: boolean;
  enabled: boolean;
}

/** One row of buttons and counters. In a narrow game the rarer buttons fold into a menu. */
export class SpiderToolbar extends GameElement<{ command: string; 'suits-pick': Suits; 'menu-toggle': boolean }> {
  static override styles = [buttonStyles, toolbarStyles];

  @property({ attribute: false }) buttons: ToolbarButton[] = [];
  /** The host's `controls`, which say whether the suit picker and each counter show. */
  @property({ attribute: false }) controls = '';
  @property({ attribute: false }) suits?: Suits | null;
  /** With no score, its counter is left out. */
  @property({ attribute: false }) score?: number;
  @property({ attribute: false }) moves = 0;
  /** With no clock, the time is left out. */
  @property({ attribute: false }) clock?: Clock;
  /** While this is off, the time is drawn only along with other changes. */
  @property({ attribute: false }) ticking = true;
  @property({ attribute: false }) menuOpen = false;

  @query('.menu') private readonly menuButton!: HTMLElement | null;
  @query('.folding') private readonly folding!: HTMLElement | null;

  constructor() {
    super();
    new ClockController(this, () => (this.ticking && allows(this.controls, 'time') ? this.clock : undefined));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A button that folds away hands the focus to the menu's own button.
    const menuCloses = changed.get('menuOpen') && !this.menuOpen;
    if (menuCloses && this.folding?.contains(this.shadowRoot?.activeElement ?? null)) {
      this.menuButton?.focus({ preventScroll: true });
    }
  }

  protected override render(): TemplateResult {
    const { t, score } = this;
    const hasSuitPicker = allows(this.controls, 'suits');
    const hasMenu = hasSuitPicker || this.buttons.some(({ group }) => group === 'deals' || group === 'tools');
    return html`<div class="bar">
      ${this.#renderGroup('start')} ${hasMenu ? this.#renderMenuButton() : nothing}
      <div class="folding" @click=${() => this.fire('menu-toggle', false)}>
        ${this.#renderGroup('deals')}
        ${hasSuitPicker ? guard([t, this.suits], () => this.#renderSuitPicker()) : nothing}
        ${this.#renderGroup('tools')}
      </div>
      <div class="counters">
        <slot></slot>
        ${score === undefined ? nothing : this.#renderCounter('score', t.number(score))}
        ${this.#renderCounter('moves', t.number(this.moves))}
        ${this.clock ? this.#renderCounter('time', clockText(this.clock.seconds)) : nothing}
      </div>
      ${this.#renderGroup('clock')} ${this.#renderGroup('end')}
    </div>`;
  }

  #renderGroup(group: ToolbarGroup): unknown[] {
    return this.buttons
      .filter((button) => button.group === group)
      .map((button) => guard([this.t, button.command, button.enabled], () => this.#renderButton(button)));
  }

  /** A button with nothing to do is `aria-disabled`, since `disabled` would drop the focus. */
  #renderButton({ command, label, icon: path, group, enabled }: ToolbarButton): TemplateResult {
    const text = this.t(label);
    const onClick = (): void => {
      if (enabled) this.fire('command', command);
    };
    return html`<button
      type="button"
      part="button"
      class="plain ${group}"
      aria-label=${text}
      title=${text}
      aria-disabled=${!enabled}
      @click=${onClick}
    >
      ${icon(path)}<span .textContent=${text}></span>
    </button>`;
  }

  #renderMenuButton(): TemplateResult {
    return html`<button
      type="button"
      part="button"
      class="plain menu"
      aria-label=${this.t('menu')}
      aria-expanded=${this.menuOpen}
      @click=${() => this.fire('menu-toggle', !this.menuOpen)}
    >
      ${icon(MENU_ICON)}
    </button>`;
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
        .textContent=${String(suits)}
        @click=${() => this.fire('suits-pick', suits)}
      ></button>`;
    return html`<div class="suits" role="group" aria-label=${t('suits')}>
      <span aria-hidden="true" .textContent=${t('suits')}></span>
      ${SUIT_COUNTS.map(choice)}
    </div>`;
  }

  #renderCounter(name: Control & StringKey, value: string): TemplateResult | typeof nothing {
    if (!allows(this.controls, name)) return nothing;
    return html`<div><small .textContent=${this.t(name)}></small> <b translate="no" .textContent=${value}></b></div>`;
  }
}

define('spider-toolbar', SpiderToolbar);
