import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Arrangement } from '../../table/layout/geometry.js';
import type { Message, Offer } from './message-controller.js';
import { allows } from '../commands/controls.js';
import { button, iconButton } from '../../ui/buttons.js';
import { buttonStyles } from '../../ui/buttons.styles.js';
import { define } from '../../ui/define.js';
import { GameElement } from '../../ui/game-element.js';
import { CLOSE_ICON } from '../../ui/icons.js';
import { messageStyles } from './message.styles.js';

/** Long text is set smaller where room is short, as it is beside offers. Chinese and Japanese characters are wide. */
const isLong = (text: string, lang: string, offers = 0): boolean =>
  text.length * (offers > 3 ? 2 : offers ? 1.25 : 1) > (/^(ja|zh)/.test(lang) ? 34 : 84);

/** The last refusal, hint or answer, with whatever the player can do about it. The root's live region speaks it. */
export class SpiderMessage extends GameElement<{ offer: Offer; close: undefined }> {
  static override styles = [buttonStyles, messageStyles];

  @property({ attribute: false }) message?: Message;
  /** The host's `controls`, which say whether an offer that needs one shows. */
  @property({ attribute: false }) controls = '';
  @property({ reflect: true }) arrangement: Arrangement = 'wide';

  @query('.progress') private readonly progressBar!: HTMLElement | null;

  protected override render(): TemplateResult {
    const { t, message, arrangement } = this;
    const text = message ? t(...message.text) : '';
    const offers = message?.offers?.filter(({ needs }) => !needs || allows(this.controls, needs));
    // A tip goes by itself, with the next move.
    const closable = !!offers && !message?.isTip;
    const classes = {
      note: true,
      tip: !!message?.isTip,
      long: isLong(text, t.lang, offers?.length),
      closable,
      stacked: arrangement === 'sideways' || (arrangement === 'upright' && !!offers && offers.length > 1),
    };
    return html`<div class=${classMap(classes)} ?hidden=${!message}>
      <span part=${message?.isTip ? nothing : 'message'} .textContent=${text}></span>
      ${offers ? this.#renderOffers(offers) : nothing}
      ${closable ? iconButton(CLOSE_ICON, t('close'), () => this.fire('close')) : nothing}
      ${message?.progressMs ? html`<div class="progress" role="progressbar" aria-label=${text}></div>` : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('message')) this.progressBar?.animate({ scale: ['0 1', '1'] }, this.message?.progressMs);
  }

  #renderOffers(offers: Offer[]): TemplateResult {
    const { t } = this;
    return html`<div class="offers" ?hidden=${!offers.length}>
      ${offers.map((offer) => button(t(...offer.label), () => this.fire('offer', offer), { primary: offer.isMain }))}
    </div>`;
  }
}

define('spider-message', SpiderMessage);
