import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { today } from '../../core/deals/days.js';
import { MAX_TEXT, readTypedDeal, type TypedDeal, type UnderstoodDeal } from './typed-deal.js';
import { inOneLine, readLayout } from './typed-layout.js';
import { dealName, formatDay, rulesName } from '../../core/i18n/names.js';
import { button } from '../../core/ui/buttons.js';
import { define } from '../../core/ui/define.js';
import { textEntry } from '../../shared/dialog-parts/inputs.js';
import { LightElement } from '../../core/ui/game-element.js';

/** The box for a deal's number, date, word, link or cards. It says what it understands while the player types. */
export class SpiderDealBox extends LightElement<{ 'deal-type': UnderstoodDeal }> {
  static override styles = css`
    .understood {
      min-height: 1.4em;
      margin: 0.2em 0 0;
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
      button(this.#nameOf(day), () => this.fire('deal-type', { ...typed, kind: 'day', day }));
    return html`<div @input=${this.#onInput} @paste=${this.#onPaste}>
      ${textEntry({ label: t('typedDeal'), action: t('play'), primary: false, submit: (text) => this.#submit(text) })}
      <p class="understood" role="status" .textContent=${typed ? this.#describe(typed) : ''}></p>
      ${days.length ? html`<div class="row">${days.map(dayButton)}</div>` : nothing}
    </div>`;
  }

  #describe(typed: TypedDeal): string {
    const { t } = this;
    const { variant, suits } = typed.rules ?? {};
    const rules = [variant && t(variant), suits && t('suitCount', { n: suits })];
    const list = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');
    switch (typed.kind) {
      case 'number':
        return list(dealName(t, typed.number), ...rules);
      case 'day':
        return list(t('typedDay', { day: this.#nameOf(typed.day) }), typed.grade && t(typed.grade), ...rules);
      case 'word':
        return t('typedWord', { word: typed.word });
      case 'link':
        return list(dealName(t, typed.origin.seed), rulesName(t, typed.origin));
      case 'layout':
        return t('typedLayout', { n: typed.layout.columns.length });
      case 'ambiguous':
        return t('whichDate');
      case 'fault':
        return t(...typed.why);
    }
  }

  #nameOf(day: string): string {
    return formatDay(this.t, day, { dateStyle: 'long' });
  }

  #read(text: string): TypedDeal {
    return readTypedDeal(text, { today: this.today, t: this.t });
  }

  #onInput({ target }: Event): void {
    const { value } = target as HTMLInputElement;
    this.typed = value.trim() ? this.#read(value) : undefined;
  }

  /** A browser turns pasted lines into one, which would run a layout's columns together. */
  #onPaste(event: ClipboardEvent): void {
    const input = event.target as HTMLInputElement;
    const text = event.clipboardData?.getData('text').trim() ?? '';
    if (input.localName !== 'input' || text.length > MAX_TEXT || !readLayout(text)) return;
    event.preventDefault();
    input.setRangeText(inOneLine(text), input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    this.#onInput(event);
  }

  #submit(text: string): void {
    const typed = this.#read(text);
    this.typed = typed;
    if (typed.kind !== 'fault' && typed.kind !== 'ambiguous') this.fire('deal-type', typed);
  }
}

define('spider-solitaire-deal-box', SpiderDealBox);
