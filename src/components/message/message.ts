import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Geometry } from '../../board/geometry.js';
import { Scene } from '../../board/scene.js';
import type { Position } from '../../engine/types.js';
import type { Message, Offer } from '../../feedback/message-controller.js';
import { allows } from '../../page/controls.js';
import { setPixels } from '../../page/pixels.js';
import { button, iconButton } from '../buttons.js';
import { buttonStyles } from '../buttons.styles.js';
import { define } from '../define.js';
import { GameElement } from '../game-element.js';
import { CLOSE_ICON } from '../icons.js';
import { messageStyles } from './message.styles.js';

/** A message covers this many pixels of the board's foot. */
const MESSAGE_HEIGHT = 56;

/** The last refusal, hint or answer, with whatever the player can do about it. The root's live region speaks it. */
export class SpiderMessage extends GameElement<{ offer: Offer; close: undefined }> {
  static override styles = [buttonStyles, messageStyles];

  @property({ attribute: false }) message?: Message;
  /** The host's `controls`, which say whether an offer that needs one shows. */
  @property({ attribute: false }) controls = '';
  /** With these two, the message keeps clear of the stock and of the cards that it is about. */
  @property({ attribute: false }) geometry?: Geometry;
  @property({ attribute: false }) position?: Position;

  @query('.progress') private readonly progressBar!: HTMLElement | null;

  protected override render(): TemplateResult {
    const { message } = this;
    const text = message ? this.t(...message.text) : '';
    const classes = { note: true, high: this.#wouldCoverItsCards(), offering: !!message?.offers };
    return html`<div class=${classMap(classes)} ?hidden=${!message}>
      <span
        part=${message?.isTip ? nothing : 'message'}
        class=${classMap({ tip: !!message?.isTip })}
        .textContent=${text}
      ></span>
      ${message?.offers ? this.#renderOffers(message.offers) : nothing}
      ${message?.progressMs ? html`<div class="progress" role="progressbar" aria-label=${text}></div>` : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { geometry } = this;
    if (changed.has('geometry') && geometry) {
      const stockIsBelow = geometry.stock.dx !== 0;
      setPixels(this, { bottom: stockIsBelow ? geometry.height - geometry.stock.y + 8 : -12 });
    }
    if (changed.has('message')) this.progressBar?.animate({ scale: ['0 1', '1'] }, this.message?.progressMs);
  }

  #renderOffers(offers: Offer[]): TemplateResult {
    const { t } = this;
    const allowed = offers.filter(({ needs }) => !needs || allows(this.controls, needs));
    return html`<div class="offers">
      ${allowed.map((offer) => button(t(...offer.label), () => this.fire('offer', offer)))}
      ${iconButton(CLOSE_ICON, t('close'), () => this.fire('close'))}
    </div>`;
  }

  #wouldCoverItsCards(): boolean {
    const { message, position, geometry } = this;
    if (!message?.aboutColumns || !position || !geometry) return false;
    const scene = new Scene(position, geometry);
    return message.aboutColumns.some((column) => scene.roomUnder(column) < MESSAGE_HEIGHT);
  }
}

define('spider-message', SpiderMessage);
