import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../view/icons.js';

export const button = (label: string, press: (event: Event) => unknown, kind?: 'primary'): TemplateResult =>
  html`<button type="button" part="button" class=${kind ?? nothing} @click=${press} .textContent=${label}></button>`;

export const iconButton = (name: IconName, label: string, press: () => unknown): TemplateResult =>
  html`<button type="button" part="button" class="plain" aria-label=${label} title=${label} @click=${press}>
    ${icon(name)}
  </button>`;

/** A row of radio buttons. Its label is also its group's name. */
export function choices<T>(
  label: string,
  values: readonly T[],
  current: T,
  name: (value: T) => string,
  pick: (value: T) => unknown,
): TemplateResult {
  const choice = (value: T): TemplateResult =>
    html`<label>
      <input type="radio" name=${label} .checked=${value === current} @change=${() => pick(value)} />
      <span>${name(value)}</span>
    </label>`;
  return html`<div class="choices" role="radiogroup" aria-label=${label}>${values.map(choice)}</div>`;
}

export const field = (label: string, control: TemplateResult): TemplateResult =>
  html`<div class="field"><span aria-hidden="true">${label}</span>${control}</div>`;

/** A labelled text box with its submit button. */
export function textForm(label: string, value: string, action: string, submit: (text: string) => void): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    submit(((event.target as HTMLFormElement)[0] as HTMLInputElement).value.trim());
  };
  return html`<form @submit=${onSubmit}>
    <label>${label}<input type="text" dir="auto" autocomplete="off" .value=${value} /></label>
    <button part="button" class="primary">${action}</button>
  </form>`;
}
