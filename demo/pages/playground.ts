import { html, render } from 'lit';
import '../parts/code-sample.js';
import type { CodeSample } from '../parts/code-sample.js';
import '../parts/event-log.js';
import { stylesForFrame } from '../frames/address-styles.js';
import { find } from '../parts/page.js';
import { NOT_IN_AN_ADDRESS } from '../frames/address.js';
import { START, type Setup } from '../playground/fields.js';
import { optionsForm } from '../playground/form.js';
import { keepSetup, readKeptSetup } from '../playground/kept-setup.js';
import { createPreview, type Picks } from '../playground/preview.js';
import { puzzlePreview } from '../playground/puzzle-preview.js';
import {
  cssSnippet,
  filesFor,
  frameSnippet,
  htmlSnippet,
  listenerSnippet,
  puzzleFrameSnippet,
  usable,
} from '../playground/snippets.js';

const OWN_SETTINGS = 'Some of the settings that you changed are each player’s own, so they are not in the code.';

const form = find('form');
// The game is styled by the very text that is offered for copying.
const sheet = document.head.appendChild(document.createElement('style'));
const showPuzzle = puzzlePreview();
let setup = readKeptSetup();

function showFiles({ attributes }: Setup): void {
  const links = filesFor(attributes).map(
    ({ href, name }, index) => html`${index ? ' and ' : ''}<a href=${href} download=${name}>${name}</a>`,
  );
  render(html`Put ${links} beside your page.`, find('#files'));
}

function frameLimits({ attributes, styles }: Setup): string {
  const passed = Object.fromEntries(stylesForFrame(styles));
  const leftOut = [
    ...NOT_IN_AN_ADDRESS.filter((name) => attributes[name]),
    ...Object.entries(styles).flatMap(([name, value]) => (name.startsWith('--') && value && !passed[name] ? name : [])),
  ];
  const limits = leftOut.length ? ` It leaves out your ${new Intl.ListFormat('en').format(leftOut)}.` : '';
  return `The frame loads the game from this site, so it needs no file.${limits}`;
}

function showFrame(): void {
  const typed = find<HTMLInputElement>('#listener').value.trim();
  const address = typed.includes('://') ? typed : `https://${typed}`;
  const listener = /^https?:/i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
  find<CodeSample>('#frame').code = frameSnippet(usable(setup), find('.stage').offsetHeight, listener);
  find<CodeSample>('#puzzle-frame').code = puzzleFrameSnippet(usable(setup), listener);
  Object.assign(find<CodeSample>('#listen'), { code: listenerSnippet(), hidden: !listener });
}

function show(typed: Setup): void {
  setup = typed;
  keepSetup(setup);
  const used = usable(setup);
  sheet.textContent = cssSnippet(used.styles);
  find<CodeSample>('#html').code = htmlSnippet(used.attributes);
  find<CodeSample>('#css').code = sheet.textContent || '/* None is needed yet. */';
  showFrame();
  find('#frame-limits').textContent = frameLimits(used);
  showFiles(used);
  showPuzzle(used);
  render(
    optionsForm(setup, edit, () => start(START)),
    form,
  );
}

function takePicks({ attributes, hasOwnSettings }: Picks): void {
  find('#own-settings').textContent = hasOwnSettings ? OWN_SETTINGS : '';
  const isNews = Object.entries(attributes).some(([name, value]) => (value || '') !== (setup.attributes[name] || ''));
  if (isNews) show({ ...setup, attributes: { ...setup.attributes, ...attributes } });
}

/** A player's picks stand over a page's attributes, so only a new game element is sure to match the code. */
function start(typed: Setup): void {
  show(typed);
  find('.stage').replaceChildren(createPreview(usable(typed).attributes, takePicks));
}

function edit(typed: Setup): void {
  if (typed.attributes === setup.attributes) show(typed);
  else start(typed);
}

form.addEventListener('submit', (event) => event.preventDefault());
find('#listener').addEventListener('input', showFrame);
new ResizeObserver(showFrame).observe(find('.stage'));
start(setup);
