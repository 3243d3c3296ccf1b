import { html, type PropertyValues, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { button } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { LightElement } from '../../core/ui/game-element.js';

/** "Remove my wins", which asks first. */
export class SpiderRemoveWins extends LightElement<{ 'remove-wins': undefined }> {
  @state() private isAsking = false;

  @query('button') private readonly firstButton!: HTMLElement | null;

  protected override render(): TemplateResult {
    const { t } = this;
    if (!this.isAsking) return button(t('removeWins'), () => (this.isAsking = true));
    const remove = (): void => {
      this.isAsking = false;
      this.fire('remove-wins');
    };
    return html`<p role="alert" .textContent=${t('confirmRemoveWins')}></p>
      <div class="row">
        ${button(t('cancel'), () => (this.isAsking = false))} ${button(t('yesRemove'), remove, { primary: true })}
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    // The button that was pressed has gone, and the focus must stay in the dialog.
    if (changed.get('isAsking') !== undefined) this.firstButton?.focus();
  }
}

define('spider-solitaire-remove-wins', SpiderRemoveWins);
