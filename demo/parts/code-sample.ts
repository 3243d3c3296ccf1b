import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import Prism, { type TokenStream } from 'prismjs';
import { PagePart } from './page-part.js';

const OUTCOME_MS = 2500;

/** Tokens become elements and text nodes, so code is never read as HTML. */
function highlighted(tokens: TokenStream): unknown {
  if (typeof tokens === 'string') return tokens;
  if (Array.isArray(tokens)) return tokens.map(highlighted);
  return html`<span class="token-${tokens.type}">${highlighted(tokens.content)}</span>`;
}

/** Highlighted code with a Copy button. */
@customElement('code-sample')
export class CodeSample extends PagePart {
  @property() label = '';
  @property() language: 'html' | 'css' | 'js' = 'html';
  @property({ attribute: false }) code = '';
  @state() private outcome = '';
  #timer?: ReturnType<typeof setTimeout>;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('code')) this.outcome = '';
  }

  protected override render(): TemplateResult {
    const tokens = Prism.tokenize(this.code, Prism.languages[this.language]);
    return html`<div class="caption">
        <span>${this.label}</span>
        <span role="status">${this.outcome}</span>
        <button type="button" aria-label="Copy: ${this.label}" @click=${this.#copy}>Copy</button>
      </div>
      <pre tabindex="0" translate="no"><code>${highlighted(tokens)}</code></pre>`;
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.code);
      this.outcome = 'Copied';
    } catch {
      // A page without HTTPS has no clipboard.
      getSelection()?.selectAllChildren(this.querySelector('code') ?? this);
      this.outcome = 'Selected: copy it by hand';
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.outcome = ''), OUTCOME_MS);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'code-sample': CodeSample;
  }
}
