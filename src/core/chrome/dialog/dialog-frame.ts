import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { addStyles } from '../../page/styles.js';
import { button, iconButton } from '../../ui/buttons.js';
import { buttonStyles } from '../../ui/buttons.styles.js';
import { ChildUpdates } from '../../ui/child-updates.js';
import { define } from '../../ui/define.js';
import { GameElement } from '../../ui/game-element.js';
import { CLOSE_ICON } from '../../ui/icons.js';
import { contentStyles } from './content.styles.js';
import type { Dialog, Remark } from './dialog-controller.js';
import { dialogStyles } from './dialog-frame.styles.js';

/** The frame of the open dialog. It covers the table only, since a modal one would lock the host's whole page. */
export class SpiderDialog extends GameElement<{ close: undefined; 'remark-dismiss': undefined }> {
  @property({ attribute: false }) dialog?: Dialog;
  /** What the dialog's `render` gave. */
  @property({ attribute: false }) content: unknown;
  @property({ attribute: false }) remark?: Remark;
  /** The length of one move in milliseconds, which the fade-in follows. */
  @property({ attribute: false }) beatMs = 0;

  @query('dialog') private readonly frame!: HTMLElement | null;

  readonly #children = new ChildUpdates(this);
  /** A press that selects text and ends past the dialog's edge clicks the backdrop too. */
  #pressBeganInside = false;

  /** A dialog may name, with `data-first`, a control that Enter should press at once. */
  override focus(options?: FocusOptions): void {
    (this.frame?.querySelector<HTMLElement>('[data-first]') ?? this.frame)?.focus(options);
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return this.#children.complete(() => super.getUpdateComplete());
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('dialog')) {
      // Chromium holds on to a removed radio button that has a name, and so to its whole dialog.
      for (const input of this.renderRoot.querySelectorAll('input')) input.removeAttribute('name');
    }
    if (!this.dialog) return;
    // The styles are not static, so that a page on which no dialog is opened never parses them.
    const { styles = [] } = this.dialog;
    addStyles(this.renderRoot as ShadowRoot, [buttonStyles, dialogStyles, contentStyles, ...styles]);
    this.style.setProperty('--_beat', `${this.beatMs}ms`);
  }

  protected override render(): unknown {
    // The key keeps one dialog from inheriting another's elements, focus or scroll.
    return this.dialog ? keyed(this.dialog, this.#renderFrame(this.dialog)) : nothing;
  }

  #renderFrame({ title, celebrates = false }: Dialog): TemplateResult {
    const { t, remark } = this;
    return html`<div
      class=${classMap({ backdrop: true, celebrates })}
      @pointerdown=${this.#onPress}
      @click=${this.#onBackdropClick}
    >
      <dialog open part="dialog" tabindex="-1" aria-labelledby="title">
        <div class="head">
          <h2 id="title" .textContent=${t(title)}></h2>
          ${iconButton(CLOSE_ICON, t('close'), () => this.fire('close'))}
        </div>
        <div class="body" @click=${this.#dismissRemark}>${this.content}</div>
        ${remark ? this.#renderRemark(remark) : nothing}
      </dialog>
    </div>`;
  }

  #renderRemark({ text, offer }: Remark): TemplateResult {
    return html`<div class="remark field">
      <p .textContent=${this.t(...text)}></p>
      ${offer && button(this.t(...offer.label), offer.take)}
    </div>`;
  }

  #onPress({ target, currentTarget }: Event): void {
    this.#pressBeganInside = target !== currentTarget;
  }

  #onBackdropClick({ target, currentTarget }: MouseEvent): void {
    const isOutside = target === currentTarget && !this.#pressBeganInside;
    if (isOutside && !this.dialog?.celebrates) this.fire('close');
  }

  /** A remark is about the last thing done. This hears of the next before its control does, which may make a new one. */
  readonly #dismissRemark = {
    capture: true,
    handleEvent: ({ target }: Event): void => {
      if (this.remark && (target as Element).closest('button, [type=radio]')) this.fire('remark-dismiss');
    },
  };
}

define('spider-dialog', SpiderDialog);
