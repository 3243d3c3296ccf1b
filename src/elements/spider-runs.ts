import { html, type TemplateResult } from 'lit';
import { RUN_LENGTH } from '../engine/cards.js';
import { makeDeck } from '../view/card.js';
import { cardStyles } from '../view/card.styles.js';
import { Child } from './child.js';
import { arrangeTray } from './tray.js';
import { trayStyles } from './tray.styles.js';

/** The finished runs, each shown by its king. */
export class SpiderRuns extends Child {
  static override styles = [cardStyles, trayStyles];

  readonly #deck = makeDeck();

  protected override inputs(): unknown[] {
    const { board, game, t } = this.app;
    return [board.scene?.table, board.scene?.position.runs.at(-1), game, t];
  }

  protected override render(): TemplateResult | undefined {
    const { board, t } = this.app;
    if (!board.scene) return;
    const { position, table } = board.scene;
    const { runs, columns, stock } = position;
    const total = runs.length + columns.reduce((sum, { cards }) => sum + cards.length, stock.length) / RUN_LENGTH;
    return html`<div role="img" aria-label=${t('runsDone', { n: runs.length, total })}>
      ${runs.length ? runs.map(([king], at) => this.#deck(at).showing(king, table)) : html`<div class="slot"></div>`}
    </div>`;
  }

  protected override updated(): void {
    const { scene } = this.app.board;
    if (scene) arrangeTray(this, scene.table, scene.table.runs, scene.position.runs.length);
  }
}
