import { html, nothing, type TemplateResult } from 'lit';
import type { Notice } from '../controllers/notices.js';
import { setPixels } from '../view/dom.js';
import { Child } from './child.js';
import { button, iconButton } from './controls.js';
import { controlStyles } from './controls.styles.js';
import { messageStyles } from './spider-message.styles.js';

/** The last refusal, hint or answer, with whatever the player can do about it. The root's live region speaks it. */
export class SpiderMessage extends Child {
  static override styles = [controlStyles, messageStyles];

  /** The notice whose progress bar was last started. */
  #timed?: Notice;

  protected override inputs(): unknown[] {
    const { board, notices, dialogs, host, t } = this.app;
    return [board.scene?.table, notices.current, dialogs.panel, host.controls, t];
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { t, notices, dialogs } = app;
    const notice = notices.current;
    const offers = notice?.offers?.filter(({ needs }) => !needs || app.allows(needs));
    return html`<div
      class="note ${notice?.high ? 'high' : ''} ${offers ? 'offering' : ''}"
      ?hidden=${!notice}
      ?inert=${!!dialogs.panel}
    >
      <span part="message" .textContent=${notice ? t(...notice.say) : ''}></span>
      ${
        offers
          ? html`<div class="offers">
              ${offers.map(({ say, take }) => button(t(...say), take))}
              ${iconButton('close', t('close'), () => notices.close())}
            </div>`
          : nothing
      }
      ${notice?.progressMs ? html`<div class="progress" role="progressbar" aria-label=${t(...notice.say)}></div>` : nothing}
    </div>`;
  }

  protected override updated(): void {
    const { board, notices } = this.app;
    const table = board.scene?.table;
    // Clear of the stock where that lies below the columns.
    if (table) setPixels(this, { bottom: table.stock.dx ? table.height - table.stock.y + 8 : -12 });
    if (notices.current === this.#timed) return;
    this.#timed = notices.current;
    this.renderRoot.querySelector('.progress')?.animate({ scale: ['0 1', '1'] }, this.#timed?.progressMs);
  }
}
