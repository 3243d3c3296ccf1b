import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { STOCK_BACKS, type Fan } from '../../board/geometry.js';
import { define } from '../define.js';
import { Pile } from './pile.js';

/** The undealt cards, shown as one back for each row. */
export class SpiderStock extends Pile<{ deal: undefined }> {
  @property({ attribute: false }) rows = 0;
  @property({ attribute: false }) hinted = false;

  protected override get fan(): Fan {
    return this.geometry.stock;
  }

  protected override render(): TemplateResult {
    const backs = Array.from({ length: Math.min(this.rows, STOCK_BACKS) }, () => undefined);
    return html`<button
      type="button"
      class=${classMap({ hinted: this.hinted })}
      aria-label=${this.t('stock', { n: this.rows })}
      aria-disabled=${!this.rows}
      @click=${this.#onClick}
    >
      ${this.renderCards(backs)}
    </button>`;
  }

  #onClick({ detail: clicks }: MouseEvent): void {
    // A double click is one intent.
    if (clicks !== 2) this.fire('deal');
  }
}

define('spider-stock', SpiderStock);
