import { html, noChange, nothing, type TemplateResult } from 'lit';
import type { Control } from '../controllers/host.js';
import { score } from '../engine/score.js';
import { SUIT_COUNTS } from '../engine/variants.js';
import { icon, type IconName } from '../view/icons.js';
import { clockText } from '../view/translator.js';
import { Child } from './child.js';
import { controlStyles } from './controls.styles.js';
import { toolbarStyles } from './spider-toolbar.styles.js';

type Piece = TemplateResult | typeof nothing | typeof noChange;

const FOLDING: Control[] = ['new', 'restart', 'suits', 'solver', 'stats', 'share', 'settings', 'help'];

/** One row of buttons and counters. In a narrow game the rarer buttons fold into a menu. */
export class SpiderToolbar extends Child {
  static override styles = [controlStyles, toolbarStyles];

  /** Set by the root: the host has filled the `score` slot. */
  ownScore = false;
  #tick?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#tick);
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { t, game, dialogs, commands, session } = app;
    const tally = game?.tally;
    const playing = !!tally && !tally.won;
    const hint = (): void => {
      dialogs.close();
      app.hinter.next();
    };
    return html`<div class="bar">
      ${this.#tool('new', 'newGame', () => commands.newGame(), true, 'named')}
      ${
        FOLDING.some((control) => app.allows(control))
          ? html`<button
              type="button"
              part="button"
              class="plain menu"
              aria-label=${t('menu')}
              aria-expanded=${dialogs.menuOpen}
              @click=${() => dialogs.showMenu(!dialogs.menuOpen)}
            >
              ${icon('menu')}
            </button>`
          : nothing
      }
      <div class="folding" @click=${() => dialogs.showMenu(false)}>
        ${this.#tool('new', 'deals', () => dialogs.open('deals'))}
        ${this.#tool('restart', 'restart', () => commands.restart())} ${this.#suitPicker()}
        ${this.#tool('solver', 'solver', () => dialogs.open('solver'), playing)}
        ${this.#tool('stats', 'stats', () => dialogs.open('stats'))}
        ${this.#tool('share', 'share', () => void commands.share())}
        ${this.#tool('settings', 'settings', () => dialogs.open('settings'))}
        ${this.#tool('help', 'help', () => dialogs.open('help'))}
      </div>
      <div class="counters">
        <slot></slot>
        ${app.scored && !this.ownScore ? this.#counter('score', tally ? t.number(score(tally)) : '') : nothing}
        ${this.#counter('moves', t.number(tally?.moves ?? 0))} ${this.#counter('time', clockText(tally?.seconds ?? 0))}
      </div>
      ${this.#tool('undo', 'undo', () => session.undo(), !!game?.canUndo, 'named')}
      ${this.#tool('undo', 'redo', () => session.redo(), !!game?.nextRedo, 'named')}
      ${this.#tool('hint', 'hint', hint, playing, 'named')}
    </div>`;
  }

  protected override updated(): void {
    clearTimeout(this.#tick);
    const { game, pointer } = this.app;
    if (!game?.clock.running || !this.app.allows('time')) return;
    // The display waits for a drag to end, so that a drag never pays for a layout.
    this.#tick = setTimeout(() => pointer.dragging || this.requestUpdate(), 1000 - (game.clock.ms % 1000));
  }

  /** `aria-disabled` rather than `disabled`, which would drop the focus. */
  #tool(control: Control, name: IconName, press: () => unknown, enabled = true, kind = ''): Piece {
    if (!this.changed(name, [this.app.t, this.app.allows(control), enabled])) return noChange;
    if (!this.app.allows(control)) return nothing;
    const label = this.app.t(name);
    return html`<button
      type="button"
      part="button"
      class="plain ${kind}"
      aria-label=${label}
      title=${label}
      aria-disabled=${!enabled}
      @click=${() => enabled && press()}
    >
      ${icon(name)}<span>${label}</span>
    </button>`;
  }

  #suitPicker(): Piece {
    const { t, game, commands } = this.app;
    if (!this.changed('suits', [t, this.app.allows('suits'), game])) return noChange;
    if (!this.app.allows('suits')) return nothing;
    return html`<div class="suits" role="group" aria-label=${t('suits')}>
      <span aria-hidden="true">${t('suits')}</span>
      ${SUIT_COUNTS.map(
        (n) =>
          html`<button
            type="button"
            part="button"
            aria-label=${t('suitCount', { n })}
            title=${t('suitCount', { n })}
            aria-pressed=${game?.origin.suits === n}
            @click=${() => commands.pickSuits(n)}
          >
            ${n}
          </button>`,
      )}
    </div>`;
  }

  /** A page translator swaps text nodes for its own, so the value replaces whatever is there. */
  #counter(name: 'score' | 'moves' | 'time', value: string): Piece {
    if (!this.app.allows(name)) return nothing;
    return html`<div><small>${this.app.t(name)}</small> <b translate="no" .textContent=${value}></b></div>`;
  }
}
