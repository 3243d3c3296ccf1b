import { html, type TemplateResult } from 'lit';

/** An icon is a path that is stroked on a 24 by 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
export const BIN_ICON = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';
