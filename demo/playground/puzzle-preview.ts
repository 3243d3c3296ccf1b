import type { CodeSample } from '../parts/code-sample.js';
import { find } from '../parts/page.js';
import type { Setup } from './fields.js';
import { cssSnippet, escapeHtml } from './snippets.js';

/** The game's attributes that change how the puzzle looks, or which day it shows. */
const SHOWN = ['theme', 'timezone', 'deck', 'lang', 'dir'];

export function puzzleSnippet(attributes: Setup['attributes']): string {
  const written = [...SHOWN, 'storage']
    .filter((name) => attributes[name])
    .map((name) => ` ${name}="${escapeHtml(String(attributes[name]))}"`);
  return `<script src="spider-puzzle.js"></script>\n<spider-puzzle${written.join('')}></spider-puzzle>`;
}

/** Gives a function that shows the playground's puzzle, and its code, with a setup that is sound. */
export function puzzlePreview(): (setup: Setup) => void {
  const puzzle = find('spider-puzzle');
  const sheet = document.head.appendChild(document.createElement('style'));
  return ({ attributes, styles }) => {
    for (const name of SHOWN) {
      if (attributes[name]) puzzle.setAttribute(name, String(attributes[name]));
      else puzzle.removeAttribute(name);
    }
    sheet.textContent = cssSnippet(styles, 'spider-puzzle');
    find<CodeSample>('#puzzle-html').code = puzzleSnippet(attributes);
    find<CodeSample>('#puzzle-css').code = sheet.textContent || '/* None is needed yet. */';
  };
}
