import { html, type TemplateResult } from 'lit';
import type { Choices } from './inputs.js';

/** A choice that takes one line, however long its names are. */
export function dropDown<Value>({ label, values, current, nameOf, pick }: Choices<Value>): TemplateResult {
  const onChange = ({ target }: Event): unknown => pick(values[(target as HTMLSelectElement).selectedIndex]);
  return html`<select aria-label=${label} @change=${onChange}>
    ${values.map((value) => html`<option .selected=${value === current} .textContent=${nameOf(value)}></option>`)}
  </select>`;
}
