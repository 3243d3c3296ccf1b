import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import './code-sample.js';
import { samplesOf, type Sample } from './example-source.js';
import { PagePart } from './page-part.js';

/** A page in a frame, beside the source of that same page. */
@customElement('live-example')
export class LiveExample extends PagePart {
  @property() src = '';
  @property() label = '';
  @state() private samples: Sample[] = [];
  @state() private failure = '';

  protected override render(): TemplateResult {
    const sample = ({ label, language, code }: Sample): TemplateResult =>
      html`<code-sample label=${label} language=${language} .code=${code}></code-sample>`;
    return html`<div class="window">
        <div class="caption">
          <span translate="no">${this.src}</span>
          <a href=${this.src} aria-label="Open alone: ${this.label}">Open alone</a>
        </div>
        <iframe src=${this.src} title=${this.label} @load=${this.#fitFrame}></iframe>
      </div>
      <div class="source">${this.failure ? html`<p>${this.failure}</p>` : this.samples.map(sample)}</div>`;
  }

  protected override async firstUpdated(): Promise<void> {
    try {
      const response = await fetch(this.src);
      if (!response.ok) throw new Error(`status ${response.status}`);
      this.samples = samplesOf(await response.text());
    } catch (error) {
      this.failure = `The source of ${this.src} could not be loaded: ${(error as Error).message}`;
    }
  }

  /** The frame is as tall as its page, so that it never scrolls under a dragging finger. */
  #fitFrame({ target }: Event): void {
    const frame = target as HTMLIFrameElement;
    const page = frame.contentDocument?.documentElement;
    if (!page) return;
    const fit = (): void => void (frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`);
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(page);
  }
}
