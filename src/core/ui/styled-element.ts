import { LitElement, type CSSResult } from 'lit';
import { addStyles } from '../page/styles.js';

/**
 * Lit gives a shadow root its styles once, and they are lost when the element moves to another document.
 * This element takes them at each connection instead. One that renders into itself adds them to the root that it is in.
 */
export class StyledElement extends LitElement {
  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { elementStyles } = this.constructor as typeof LitElement;
    addStyles(this.renderRoot.getRootNode() as ShadowRoot | Document, elementStyles as CSSResult[]);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.shadowRoot ?? this.attachShadow(LitElement.shadowRootOptions);
  }
}
