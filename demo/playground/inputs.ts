import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGES } from '../parts/page.js';
import { attributeFault, styleFault } from './checks.js';
import { CHOICES, COLOURS, STYLES, TEXTS } from './fields.js';

type Setter = (value: string) => void;

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function field(name: string, control: TemplateResult, fault?: string): TemplateResult {
  return html`<div class="field">
    <label for="field-${name}">${name}</label>
    <div class="control">${control}</div>
    <p id="fault-${name}" class="fault" aria-live="polite">${fault}</p>
  </div>`;
}

/** It reports on Enter or on leaving, since half a seed would deal a game and half a colour is a fault. */
function textBox(name: string, value: string, placeholder: string, set: Setter, fault?: string): TemplateResult {
  return html`<input
    id="field-${name}"
    name=${name}
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${placeholder}
    maxlength=${TEXTS[name]?.maxLength ?? nothing}
    aria-invalid=${!!fault}
    aria-describedby="fault-${name}"
    .value=${live(value)}
    @change=${(event: Event) => set(inputOf(event).value.trim())}
  />`;
}

export function choiceInput(name: string, value: string, set: Setter): TemplateResult {
  const [fallback] = CHOICES[name];
  const names: Record<string, string> = name === 'lang' ? { en: 'English', ...LANGUAGES } : {};
  const option = (choice: string): TemplateResult =>
    html`<option value=${choice === fallback ? '' : choice} .selected=${live(choice === (value || fallback))}>
      ${names[choice] ? `${choice} · ${names[choice]}` : choice}
    </option>`;
  return field(
    name,
    html`<select id="field-${name}" name=${name} @change=${(event: Event) => set(inputOf(event).value)}>
      ${CHOICES[name].map(option)}
    </select>`,
  );
}

export function textInput(name: string, value: string, set: Setter): TemplateResult {
  const fault = attributeFault(name, value);
  return field(name, textBox(name, value, TEXTS[name].placeholder, set, fault), fault);
}

export function styleInput(name: string, value: string, set: Setter): TemplateResult {
  const { example } = STYLES[name];
  const fault = styleFault(name, value);
  if (!(name in COLOURS)) return field(name, textBox(name, value, `such as ${example}`, set, fault), fault);
  const isHex = /^#[\da-f]{6}$/i.test(value);
  const picker = html`<input
    type="color"
    class=${isHex ? nothing : 'unset'}
    aria-label="Pick a colour for ${name}"
    .value=${live(isHex ? value.toLowerCase() : example)}
    @input=${(event: Event) => set(inputOf(event).value)}
  />`;
  return field(name, html`${picker}${textBox(name, value, 'default', set, fault)}`, fault);
}

export const checkbox = (name: string, checked: boolean, set: (checked: boolean) => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" name=${name} .checked=${live(checked)} @change=${() => set(!checked)} />
    ${name}
  </label>`;
