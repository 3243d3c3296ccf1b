// What the tests of single child elements share.
import { registerRows } from '../../dist/lib/core/element/feature-row.js';
import { layOut } from '../../dist/lib/core/table/layout/geometry.js';
import { parseLayout } from '../../dist/lib/engine/index.js';
import * as rows from '../../dist/lib/features/rows.js';

export { expect, fixture, html } from '@open-wc/testing';

// The tests use the labels of some features' buttons.
registerRows(rows);

export const GEOMETRY = layOut({ width: 800, height: 500, gap: 8 }, 4, false);

/** The 5 and 4 of spades fit on columns 1 and 3. */
export const POSITION = parseLayout({
  columns: ['KS 2S | 5S 4S', 'QS | 6S', '9S 3S', ''],
  stock: 'AS 7S 8S TS JS',
});

/** A growing list of `[name, detail]` for these events of an element. */
export function heard(element, ...names) {
  const events = [];
  for (const name of names) element.addEventListener(name, ({ detail }) => events.push([name, detail]));
  return events;
}

export const all = ({ renderRoot }, selector) => [...renderRoot.querySelectorAll(selector)];

export const buttonNamed = (element, name) =>
  all(element, 'button').find((button) => (button.ariaLabel ?? button.textContent) === name);

/** Sets properties, and waits for the element to draw them. */
export const update = (element, properties) => Object.assign(element, properties).updateComplete;
