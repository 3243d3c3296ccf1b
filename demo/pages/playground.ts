import { html, render } from 'lit';
import '../parts/code-sample.js';
import type { CodeSample } from '../parts/code-sample.js';
import '../parts/event-log.js';
import { find, languageFile, loadLanguage } from '../parts/page.js';
import { ATTRIBUTE_NAMES, START, type Setup } from '../playground/fields.js';
import { optionsForm } from '../playground/form.js';
import { cssSnippet, htmlSnippet, usable } from '../playground/snippets.js';

const game = find('spider-solitaire');
const form = find('form');
// The game is styled by the very text that is offered for copying.
const sheet = document.head.appendChild(document.createElement('style'));

function setAttributes(attributes: Setup['attributes']): void {
  for (const name of ATTRIBUTE_NAMES) {
    const value = attributes[name];
    if (value === true) game.setAttribute(name, '');
    else if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
  loadLanguage(game.lang);
}

function showFiles(): void {
  const link = (file: string): unknown => html`<a href=${file} download>${file}</a>`;
  const language = languageFile(game.lang);
  render(
    html`Put ${link('spider-solitaire.js')} ${language && html`and ${link(language)}`} beside your page.`,
    find('.files'),
  );
}

function show(typed: Setup): void {
  const { attributes, styles } = usable(typed);
  setAttributes(attributes);
  sheet.textContent = cssSnippet(styles);
  find<CodeSample>('#html').code = htmlSnippet(attributes);
  find<CodeSample>('#css').code = sheet.textContent || '/* None is needed yet. */';
  showFiles();
  render(optionsForm(typed, show), form);
}

form.addEventListener('submit', (event) => event.preventDefault());
show(START);
