import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { marked } from 'marked';
import { filesUnder } from '../../../build/project.js';
import { ROOT } from './tools.js';

/** The manual: each page's path from the project's root, and its text. */
export const PAGES = ['README.md', 'CONTRIBUTING.md', 'docs']
  .flatMap((path) => filesUnder(join(ROOT, path)))
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({ path: relative(ROOT, file), markdown: readFileSync(file, 'utf8') }));

/** Every block that a reader sees as code, however it is fenced or nested. One that names no language has none. */
export function samplesIn({ path, markdown }) {
  const samples = [];
  marked.walkTokens(marked.lexer(markdown), ({ type, lang = '', text }) => {
    const place = `${path}, sample ${samples.length + 1}`;
    if (type === 'code') samples.push({ path, place, language: lang, text });
    if (type === 'html' && /<pre\b/i.test(text)) samples.push({ path, place, language: '', text });
  });
  return samples;
}

export const SAMPLES = PAGES.flatMap(samplesIn);
