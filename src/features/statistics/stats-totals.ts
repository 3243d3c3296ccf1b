import { html, nothing, svg, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Variant } from '../../engine/types.js';
import { SUIT_COUNTS, VARIANTS } from '../../engine/variants.js';
import { clockText } from '../../core/i18n/clock-text.js';
import type { StringKey } from '../../core/i18n/strings.js';
import type { Result } from '../../core/storage/results/results.js';
import type { Save } from '../../core/storage/saves/save-format.js';
import { fullTotals, isWinOrLoss, type FullTotals } from './full-totals.js';
import { HINT_WIN_RATES } from './hint-win-rates.js';
import { define } from '../../core/ui/define.js';
import { dropDown } from '../../shared/dialog-parts/drop-down.js';
import { fold } from '../../shared/dialog-parts/inputs.js';
import { LightElement } from '../../core/ui/game-element.js';

const CHARTED_GAMES = 24;
/** A game that was not won gets a bar of this height, in hundredths of the chart's. */
const STUB_HEIGHT = 12;
const NONE = '–';

/** The player's totals for each suit count and a chart of the last games, for all variants or for one. Most rows are folded away. */
export class SpiderTotals extends LightElement {
  @property({ attribute: false }) results: readonly Result[] = [];
  @property({ attribute: false }) underWay: readonly Save[] = [];
  @property({ attribute: false }) isScored = true;

  @state() private variant?: Variant;

  protected override render(): unknown {
    const { t, variant } = this;
    const results = variant ? this.results.filter((result) => result.variant === variant) : this.results;
    const underWay = variant ? this.underWay.filter((save) => save.variant === variant) : this.underWay;
    const picker = dropDown({
      label: t('variant'),
      values: [undefined, ...VARIANTS],
      current: variant,
      nameOf: (name) => t(name ?? 'allVariants'),
      pick: (name) => (this.variant = name),
    });
    const played = new Set([...this.results, ...this.underWay].map((game) => game.variant).filter(Boolean));
    const isOnlySpider = variant ? variant === 'spider' : [...played].every((name) => name === 'spider');
    return [
      variant || played.size > 1 ? picker : nothing,
      this.#renderChart(results),
      this.#renderTables(results, underWay, { isOnlySpider }),
      this.#renderNotes(results, underWay),
    ];
  }

  /** A result can come without its game, and a game can outlast its result. These say why the rows then don't add up. */
  #renderNotes(results: readonly Result[], underWay: readonly Save[]): unknown {
    const open = new Set(results.filter(({ outcome }) => outcome === 'open').map(({ id }) => id));
    const counted = underWay.filter(({ id }) => open.has(id)).length;
    const note = (key: StringKey, n: number): unknown =>
      n ? html`<p class="note"><small .textContent=${this.t(key, { n })}></small></p>` : nothing;
    return [note('savedElsewhere', open.size - counted), note('notCounted', underWay.length - counted)];
  }

  #renderTables(
    results: readonly Result[],
    underWay: readonly Save[],
    { isOnlySpider }: { isOnlySpider: boolean },
  ): TemplateResult {
    const { t, isScored } = this;
    const columns = [undefined, ...SUIT_COUNTS].map((suits) => {
      const fits = (game: Result | Save): boolean => !suits || game.suits === suits;
      return fullTotals(results.filter(fits), underWay.filter(fits).length);
    });
    const percent = (share: number): string => share.toLocaleString(t.lang, { style: 'percent' });
    const cell = (value: number | null, format: (value: number) => string): TemplateResult =>
      html`<td .textContent=${value === null ? NONE : format(value)}></td>`;
    const row = (label: StringKey, field: keyof FullTotals, format = t.number): TemplateResult =>
      html`<tr>
        <th scope="row" .textContent=${t(label)}></th>
        ${columns.map((totals) => cell(totals[field], format))}
      </tr>`;
    // The hints were measured on Spider alone.
    const hintsRow = html`<tr>
      <th scope="row" .textContent=${t('hintsWinRate')}></th>
      ${[null, ...SUIT_COUNTS.map((suits) => HINT_WIN_RATES[suits])].map((rate) => cell(rate, percent))}
    </tr>`;
    const leading = [
      row('played', 'played'),
      columns[0].underWay ? row('unfinished', 'underWay') : nothing,
      row('wins', 'won'),
      row('winRate', 'winRate', percent),
      row('streak', 'streak'),
      isScored ? row('bestScore', 'bestScore') : nothing,
      row('bestTime', 'bestSeconds', clockText),
    ];
    const folded = [
      row('bestStreak', 'bestStreak'),
      row('fewestMoves', 'fewestMoves'),
      isScored ? row('averageScore', 'averageScore') : nothing,
      row('averageTime', 'averageSeconds', clockText),
      row('averageMoves', 'averageMoves'),
      row('withoutUndo', 'wonWithoutUndo'),
      row('firstTries', 'firstTries'),
      row('firstTryRate', 'firstTryRate', percent),
      isOnlySpider ? hintsRow : nothing,
    ];
    return html`${this.#renderTable(leading)} ${fold(t('moreStats'), this.#renderTable(folded))}`;
  }

  #renderTable(rows: unknown[]): TemplateResult {
    const { t } = this;
    return html`<table class="totals">
      <thead>
        <tr>
          <th class="name" .textContent=${t('suits')}></th>
          <th .textContent=${t('all')}></th>
          ${SUIT_COUNTS.map((suits) => html`<th .textContent=${String(suits)}></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
  }

  /** Each win gets a bar as high as its score. A loss gets a stub, so colour is not the only sign. */
  #renderChart(results: readonly Result[]): TemplateResult | typeof nothing {
    const recent = results.filter(isWinOrLoss).slice(-CHARTED_GAMES);
    if (!recent.length) return nothing;
    const wins = recent.filter(({ outcome }) => outcome === 'won');
    const best = Math.max(1, ...wins.map(({ score }) => score));
    const bars = recent.map(({ outcome, score }, at) => {
      const won = outcome === 'won';
      const height = won ? (100 * score) / best : STUB_HEIGHT;
      return svg`<rect class=${classMap({ won })} x=${at} y=${100 - height} width=".75" height=${height}></rect>`;
    });
    return html`
      <p .textContent=${this.t('recent', { won: wins.length, n: recent.length })}></p>
      <svg class="chart" viewBox="0 0 ${CHARTED_GAMES} 100" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
    `;
  }
}

define('spider-solitaire-totals', SpiderTotals);
