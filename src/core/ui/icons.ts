import { html, type TemplateResult } from 'lit';

/** An icon is a path that is stroked on a 24 by 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
export const BIN_ICON = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';
export const UNDO_ICON = 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3';
export const RESTART_ICON = 'M19.5 13a7.5 7.5 0 1 1-2-6L20 9.5M20 5v4.5h-4.5';
export const HINT_ICON = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
export const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';
