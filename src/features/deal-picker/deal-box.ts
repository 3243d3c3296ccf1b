import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { today } from '../../core/deals/days.js';
import { readTypedDeal, type TypedDeal } from './typed-deal.js';
import { dealName, formatDay, rulesName } from '../../core/i18n/names.js';
import { button } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { textEntry } from '../../core/chrome/dialog/inputs.js';
import { LightElement } from '../../core/ui/game-element.js';

/** Typed text that stands for one deal. */
export type UnderstoodDeal = Exclude<TypedDeal, { kind: 'fault' | 'ambiguous' }>;

/** The box for a deal's number, date, word or link. It says what it understands while the player types. */
export class SpiderDealBox extends LightElement<{ 'deal-type': UnderstoodDeal }> {
  static override styles = css`
    .understood {
      min-height: 1.4em;
      margin: 0.2em 0;
      font-size: 0.86em;
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) today = today();

  @state() private typed?: TypedDeal;

  protected override render(): TemplateResult {
    const { t, typed } = this;
    const days = typed?.kind === 'ambiguous' ? typed.days : [];
    const dayButton = (day: string): TemplateResult =>
      button(this.#nameOf(day), () => this.fire('deal-type', { kind: 'day', day }));
    return html`<div @input=${this.#onInput}>
      ${textEntry({ label: t('typedDeal'), action: t('play'), submit: (text) => this.#submit(text) })}
      <p class="understood" role="status" .textContent=${typed ? this.#describe(typed) : ''}></p>
      ${days.length ? html`<div class="row">${days.map(dayButton)}</div>` : nothing}
    </div>`;
  }

  #describe(typed: TypedDeal): string {
    const { t } = this;
    switch (typed.kind) {
      case 'number':
        return dealName(t, typed.number);
      case 'day':
        return t('typedDay', { day: this.#nameOf(typed.day) });
      case 'word':
        return t('typedWord', { word: typed.word });
      case 'link':
        return `${dealName(t, typed.origin.seed)} · ${rulesName(t, typed.origin)}`;
      case 'ambiguous':
        return t('whichDate');
      case 'fault':
        return t(typed.fault);
    }
  }

  #nameOf(day: string): string {
    return formatDay(this.t, day, { dateStyle: 'long' });
  }

  #read(text: string): TypedDeal {
    return readTypedDeal(text, { today: this.today, lang: this.t.lang, caption: this.t('dealNumber') });
  }

  #onInput({ target }: Event): void {
    const { value } = target as HTMLInputElement;
    this.typed = value.trim() ? this.#read(value) : undefined;
  }

  #submit(text: string): void {
    const typed = this.#read(text);
    this.typed = typed;
    if (typed.kind !== 'fault' && typed.kind !== 'ambiguous') this.fire('deal-type', typed);
  }
}

define('spider-solitaire-deal-box', SpiderDealBox);
