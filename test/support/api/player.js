// What a player reads and presses, found by parts, roles and names.
import { buttonOf, deepAll, keys, messageOf, mouse, partsOf, pointIn, settle, sleep, until } from '../browser.js';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

export const dialogOf = (game) => partsOf(game, 'dialog')[0];

export const dialogText = (game) => tidy(dialogOf(game)?.innerText ?? '');

/** The cells of each body row in one of the dialog's tables. */
export const rowsOf = (game, table = 0) =>
  [...([...(dialogOf(game)?.querySelectorAll('tbody') ?? [])].at(table)?.rows ?? [])].map((row) =>
    [...row.cells].map((cell) => tidy(cell.textContent)),
  );

/** The text under the table. */
export const shownText = (game) => tidy(game.shadowRoot.querySelector('[role=group]').innerText);

export const spokenText = (game) => tidy(deepAll(game, '[role=status]')[0].lastChild?.textContent ?? '');

/** The game takes a press on another button, at the same place and within this time, for a slip of the finger. */
const SECOND_PRESS_MS = 750;
let last;

/** A player reads a new button before they press it. */
async function waitIfUnderLastPress(target) {
  if (!last || (last.target.deref() === target && last.text === target.textContent)) return;
  const { x, y } = pointIn(target);
  const left = last.at + SECOND_PRESS_MS - performance.now();
  if (left > 0 && Math.hypot(x - last.x, y - last.y) < 6) await sleep(left);
}

export async function click(game, find, description) {
  await settle(game);
  const target = await until(find, description);
  await settle(game);
  target.scrollIntoView({ block: 'nearest' });
  await waitIfUnderLastPress(target);
  const press = { ...pointIn(target), target: new WeakRef(target), text: target.textContent };
  await mouse.click(target);
  last = { ...press, at: performance.now() };
}

/** Opens the menu if this button is nowhere else. */
async function reveal(game, name) {
  await settle(game);
  const menu = deepAll(game, 'spider-toolbar')[0]?.shadowRoot.querySelector('[aria-expanded=false]');
  const isNamed = ({ ariaLabel }) => (typeof name === 'string' ? ariaLabel === name : name.test(ariaLabel));
  if (menu && !buttonOf(game, name) && deepAll(menu.nextElementSibling, 'button').some(isNamed))
    await mouse.click(menu);
}

/** Clicks each of these buttons in turn, once it shows, by way of the menu where that is needed. */
export async function press(game, ...names) {
  for (const name of names) {
    await reveal(game, name);
    await click(game, () => buttonOf(game, name), `the button ${name}`);
  }
  await game.updateComplete;
}

/** The name of a label's radio button or check box. One that shows only a picture has an `aria-label`. */
export const choiceName = (label) => label.control?.getAttribute('aria-label') ?? tidy(label.textContent);

/** Clicks the dialog's radio button or check box with this label. */
export async function choose(game, text) {
  const labels = () => [...(dialogOf(game)?.querySelectorAll('label') ?? [])];
  await click(game, () => labels().find((label) => choiceName(label) === text), `the choice ${text}`);
  await game.updateComplete;
}

/** Opens the fold of the dialog that holds this element, if it is in a closed one, and gives the element. */
export async function unfold(game, selector) {
  const element = await until(() => dialogOf(game)?.querySelector(selector), selector);
  const fold = element.closest('details:not([open])');
  if (fold) await click(game, () => fold.querySelector('summary'), `the fold of ${selector}`);
  return element;
}

/** Puts a text in the dialog's field, as pasting does, and presses Enter. */
export async function submit(game, text) {
  const field = () => dialogOf(game)?.querySelector('input[type=text]');
  await unfold(game, 'input[type=text]');
  await click(game, field, 'the text field');
  field().value = text;
  await keys.press('Enter');
  await game.updateComplete;
}

async function untilText(read, wanted) {
  const matches = () => (typeof wanted === 'string' ? read().includes(wanted) : wanted.test(read()));
  await until(matches).catch(() => Promise.reject(new Error(`Waited for "${wanted}", but it reads "${read()}"`)));
  return read();
}

export const untilMessage = (game, wanted) => untilText(() => messageOf(game), wanted);

export const untilDialog = (game, wanted) => untilText(() => dialogText(game), wanted);

/** Picks a file of this text or these bytes in the open statistics dialog. */
export function pickFile(game, contents) {
  const { DataTransfer, Event, File } = game.ownerDocument.defaultView;
  const picked = new DataTransfer();
  picked.items.add(new File([contents], 'statistics.json'));
  const input = dialogOf(game).querySelector('input[type=file]');
  input.files = picked.files;
  input.dispatchEvent(new Event('change'));
  return until(() => !input.value, 'the file to be read').then(() => game.updateComplete);
}

/** Presses Export in the open statistics dialog, and returns the file that it offers. */
export async function exportFile(game) {
  const { HTMLAnchorElement, fetch } = game.ownerDocument.defaultView;
  const offered = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(fetch(this.href).then(async (response) => ({ name: this.download, text: await response.text() })));
    };
  });
  await press(game, 'Export');
  return offered;
}
