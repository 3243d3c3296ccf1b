import { html, type PropertyValues, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { button } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { LightElement } from '../../core/ui/game-element.js';

/** The buttons that export, import and reset the statistics. Reset asks first. */
export class SpiderStatsActions extends LightElement<{
  'stats-export': undefined;
  'stats-import': HTMLInputElement;
  'stats-reset': undefined;
}> {
  @state() private isAsking = false;

  @query('input') private readonly filePicker!: HTMLInputElement | null;
  @query('button') private readonly firstButton!: HTMLElement | null;

  protected override render(): TemplateResult {
    const { t } = this;
    if (this.isAsking) {
      const reset = (): void => {
        this.isAsking = false;
        this.fire('stats-reset');
      };
      return html`
        <p role="alert" .textContent=${t('confirmReset')}></p>
        <div class="row">
          ${button(t('cancel'), () => (this.isAsking = false))} ${button(t('reset'), reset, { primary: true })}
        </div>
      `;
    }
    return html`<div class="row">
      ${button(t('export'), () => this.fire('stats-export'))} ${button(t('import'), () => this.filePicker?.click())}
      ${button(t('reset'), () => (this.isAsking = true))}
      <input type="file" accept=".json" hidden @change=${this.#onFilePicked} />
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    // The button that was pressed has gone, and the focus must stay in the dialog.
    if (changed.get('isAsking') !== undefined) this.firstButton?.focus();
  }

  #onFilePicked({ target }: Event): void {
    this.fire('stats-import', target as HTMLInputElement);
  }
}

define('spider-solitaire-stats-actions', SpiderStatsActions);
