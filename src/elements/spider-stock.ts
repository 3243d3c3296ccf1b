import { html, type TemplateResult } from 'lit';
import { dealsLeft } from '../engine/rules.js';
import { makeDeck } from '../view/card.js';
import { cardStyles } from '../view/card.styles.js';
import { STOCK_BACKS } from '../view/geometry.js';
import { Child } from './child.js';
import { arrangeTray } from './tray.js';
import { trayStyles } from './tray.styles.js';

/** The undealt cards, one back for each row. */
export class SpiderStock extends Child {
  static override styles = [cardStyles, trayStyles];

  readonly #deck = makeDeck();
  #backs = 0;

  protected override inputs(): unknown[] {
    const { board, hinter, t } = this.app;
    return [board.scene?.table, board.scene?.position.stock, hinter.shown, t];
  }

  protected override render(): TemplateResult | undefined {
    const { board, hinter, session, t } = this.app;
    if (!board.scene) return;
    const { position, table } = board.scene;
    const rows = dealsLeft(position);
    this.#backs = Math.min(rows, STOCK_BACKS);
    // A double click is one intent.
    const deal = (event: MouseEvent): unknown => event.detail === 2 || session.play('deal');
    return html`<button
      type="button"
      class=${hinter.shown?.action === 'deal' ? 'hinted' : ''}
      aria-label=${t('stock', { n: rows })}
      aria-disabled=${!rows}
      @click=${deal}
    >
      ${rows ? Array.from({ length: this.#backs }, (_, at) => this.#deck(at).showing(undefined, table)) : html`<div class="slot"></div>`}
    </button>`;
  }

  protected override updated(): void {
    const table = this.app.board.scene?.table;
    if (table) arrangeTray(this, table, table.stock, this.#backs);
  }
}
