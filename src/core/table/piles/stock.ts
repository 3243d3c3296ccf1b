import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { DOUBLE_CLICK_MS } from '../input/double-click-guard.js';
import { STOCK_BACKS, type Fan } from '../layout/geometry.js';
import { define } from '../../ui/define.js';
import { Pile } from './pile.js';

/** The undealt cards, shown as one back for each row, with the number of rows. */
export class SpiderStock extends Pile<{ deal: undefined }> {
  @property({ attribute: false }) rows = 0;
  @property({ attribute: false }) hinted = false;

  #clickedAt = -Infinity;

  protected override get fan(): Fan {
    return this.geometry.stock;
  }

  protected override get size(): number {
    return Math.min(this.rows, STOCK_BACKS);
  }

  protected override render(): TemplateResult {
    const backs = Array.from({ length: this.size }, () => undefined);
    return html`<button
      type="button"
      class=${classMap({ hinted: this.hinted })}
      aria-label=${this.t('stock', { n: this.rows })}
      aria-disabled=${!this.rows}
      @click=${this.#onClick}
    >
      ${this.renderSlots(this.rows ? 0 : 1)}${this.renderCards(backs)}
      <span class="count" ?hidden=${!this.rows} .textContent=${this.t('dealsLeft', { n: this.rows })}></span>
    </button>`;
  }

  /** Clicks in quick succession are one intent, however many. A browser counts taps only up to two or three. */
  #onClick({ detail: clicks, pointerType, timeStamp }: PointerEvent): void {
    const isRepeat = clicks > 1 || (pointerType === 'touch' && timeStamp - this.#clickedAt < DOUBLE_CLICK_MS);
    this.#clickedAt = timeStamp;
    if (!isRepeat) this.fire('deal');
  }
}

define('spider-stock', SpiderStock);
