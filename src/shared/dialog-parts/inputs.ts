import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button } from '../../core/ui/buttons.js';

export interface Choices<Value> {
  /** The label is also the name of the radio group. */
  label: string;
  values: readonly Value[];
  current: Value;
  nameOf(value: Value): string;
  pick(value: Value): unknown;
}

/** A row of radio buttons. */
export function choices<Value>({ label, values, current, nameOf, pick }: Choices<Value>): TemplateResult {
  const choice = (value: Value): TemplateResult =>
    html`<label>
      <input type="radio" name=${label} .checked=${value === current} @change=${() => pick(value)} />
      <span .textContent=${nameOf(value)}></span>
    </label>`;
  return html`<div class="choices" role="radiogroup" aria-label=${label}>${values.map(choice)}</div>`;
}

export interface TextEntry {
  label: string;
  value?: string;
  /** The label of the button. */
  action: string;
  /** Whether that is the dialog's main button, as it is unless told. */
  primary?: boolean;
  submit(text: string): void;
}

/** A text box with its button. It is no `<form>`, since a frame that is sandboxed without `allow-forms` submits none. */
export function textEntry({ label, value = '', action, primary = true, submit }: TextEntry): TemplateResult {
  const input = createRef<HTMLInputElement>();
  const send = (): void => submit(input.value?.value.trim() ?? '');
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before it sends the Enter that confirmed it, and marks that key with the code 229.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    // The focus may move on to a button, which the same key must not press. Nor is it a shortcut of the page's.
    event.preventDefault();
    event.stopPropagation();
    send();
  };
  return html`<div class="text-entry">
    <label>
      <span .textContent=${label}></span>
      <input
        ${ref(input)}
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="go"
        .value=${value}
        @keydown=${onKeyDown}
      />
    </label>
    ${button(action, send, { primary })}
  </div>`;
}

/** Keeps what few players need behind one line. */
export const fold = (label: string, content: unknown, { isOpen = false } = {}): TemplateResult =>
  html`<details ?open=${isOpen}>
    <summary .textContent=${label}></summary>
    <div class="stack">${content}</div>
  </details>`;
