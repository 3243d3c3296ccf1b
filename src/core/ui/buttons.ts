import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

export const button = (label: string, press: () => unknown, { primary = false } = {}): TemplateResult =>
  html`<button
    type="button"
    part="button"
    class=${primary ? 'primary' : nothing}
    .textContent=${label}
    @click=${() => press()}
  ></button>`;

export const iconButton = (path: string, label: string, press: () => unknown): TemplateResult =>
  html`<button type="button" part="button" class="plain" aria-label=${label} title=${label} @click=${() => press()}>
    ${icon(path)}
  </button>`;
