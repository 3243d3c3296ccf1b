import { LitElement } from 'lit';

/** A piece of the site. It has no shadow root, so the site's style sheets apply. */
export class PagePart extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
