import { html, nothing } from 'lit';
import { property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { iconButton } from '../../../core/ui/buttons.js';
import { buttonStyles } from '../../../core/ui/buttons.styles.js';
import { define } from '../../../core/ui/define.js';
import { GameElement } from '../../../core/ui/game-element.js';
import { CLOSE_ICON } from '../../../core/ui/icons.js';
import { graphStyles } from './graph.styles.js';
import type { Page } from './pages/page.js';
import { pageStyles } from './pages/page.styles.js';
import { reviewStyles } from './review-panel.styles.js';

const BACK_ICON = 'M11 5l-7 7 7 7M4 12h16';

/** The coach's panel, which frames one page at a time. It stands beside the table or below it, and so covers no card. */
export class SpiderReview extends GameElement<{ back: undefined; close: undefined }> {
  static override styles = [buttonStyles, reviewStyles, graphStyles, pageStyles];

  @property({ attribute: false }) page?: Page;
  /** Whether there is a page to go back to. */
  @property({ attribute: false }) hasBack = false;

  @query('.heading') private readonly heading!: HTMLElement | null;

  #hadFocus = false;

  override focus(options?: FocusOptions): void {
    this.heading?.focus(options);
  }

  protected override willUpdate(): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
  }

  /** The focus stays in the panel when the button that held it goes. */
  protected override updated(): void {
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { t, page } = this;
    if (!page) return nothing;
    const { name, title, subtitle, tools, graph, body, footer } = page;
    const content = html`<header>
        ${this.hasBack ? iconButton(BACK_ICON, t('backToAnalysis'), () => this.fire('back')) : nothing}
        <div class="heading" role="heading" aria-level="2" tabindex="-1">
          <b .textContent=${title}></b> <span .textContent=${subtitle}></span>
        </div>
        ${tools} ${iconButton(CLOSE_ICON, t('closeReview'), () => this.fire('close'))}
      </header>
      ${graph}
      <div class="body" role="group" aria-label=${title} tabindex="0" @keydown=${this.#keepKeys}>${body}</div>
      <footer>${footer}</footer>`;
    return html`<section class=${name} aria-label=${t('coach')}>${keyed(name, content)}</section>`;
  }

  /** These keys scroll the text, and the game would take them for its cards. */
  #keepKeys(event: KeyboardEvent): void {
    if (['ArrowUp', 'ArrowDown', 'Home', 'End', ' '].includes(event.key)) event.stopPropagation();
  }
}

define('spider-review', SpiderReview);
