import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'lightningcss';
import { readJson } from '../../../build/manifest/public-names.js';
import { newPage } from './site.js';
import { ROOT } from './tools.js';

const ADDRESS = 'http://127.0.0.1/sample.html';
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>';

const [element] = readJson('custom-elements.json').modules[0].declarations;
const namesOf = (kind) => element[kind].map(({ name }) => name);
const unknown = (kind, names) =>
  names.filter((name) => !namesOf(kind).includes(name)).map((name) => `${name} is not among the element's ${kind}.`);

/** Properties and parts that the element lacks, in a text of any language. */
export function unknownStyleNames(text) {
  const parts = [...text.matchAll(/::part\((.*?)\)/g)].flatMap(([, names]) => names.split(' '));
  return [...unknown('cssProperties', text.match(/--spider-[\w-]+/g) ?? []), ...unknown('cssParts', parts)];
}

export function cssProblems(css) {
  try {
    return transform({ filename: 'sample.css', code: Buffer.from(css) }).warnings.map(({ message }) => message);
  } catch (error) {
    return [error.message];
  }
}

/** Answers every request itself, so that none reaches a network. */
function answer(request, html) {
  const headers = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
  const [script] = /(spider-[a-z]+|(lazy|locales)\/[\w-]+)\.js$/.exec(request.url()) ?? [];
  if (request.url() === ADDRESS) return request.respond({ contentType: 'text/html; charset=utf-8', body: html });
  if (request.resourceType() === 'image') return request.respond({ contentType: 'image/svg+xml', body: PICTURE });
  if (!script) return request.respond({ headers, status: request.resourceType() === 'fetch' ? 404 : 200, body: '' });
  const file = join(ROOT, 'dist', script);
  const body = existsSync(file) ? readFileSync(file) : `throw new Error('There is no dist/${script}')`;
  return request.respond({ headers, contentType: 'text/javascript', body });
}

async function inspectGames() {
  const games = [...document.querySelectorAll('spider-solitaire')];
  await customElements.whenDefined('spider-solitaire');
  await Promise.all(games.map((game) => game.updateComplete));
  const cardsOf = ({ shadowRoot }) =>
    shadowRoot.querySelector('spider-column')?.shadowRoot.querySelector('[data-card]');
  const showsCards = (game) => cardsOf(game)?.getBoundingClientRect().width > 0;
  const isGlobal = (name) => name in HTMLElement.prototype || /^(class|tabindex|data-.*|aria-.*)$/.test(name);
  return {
    undealt: games.filter((game) => !showsCards(game)).length,
    blanks: [...document.querySelectorAll('output, [slot=score]')]
      .filter(({ textContent }) => /^\s*$|undefined|null|NaN/.test(textContent))
      .map(({ outerHTML }) => outerHTML),
    attributes: games.flatMap((game) => game.getAttributeNames()).filter((name) => !isGlobal(name)),
    slots: games.flatMap((game) => [...game.children].map((child) => child.slot).filter(Boolean)),
    styles: [...document.querySelectorAll('style')].map((style) => style.textContent),
  };
}

/** Opens a sample in Chromium as it would be pasted: after the script tag, unless it has its own. */
export async function openSample(test, html) {
  const script = html.includes('spider-solitaire.js') ? '' : '<script src="spider-solitaire.js"></script>';
  const { page, problems } = await newPage(test);
  await page.setRequestInterception(true);
  page.on('request', (request) => answer(request, `<!doctype html>${script}${html}`));
  await page.goto(ADDRESS);
  return { page, problems };
}

/** All that is wrong with what a sample shows before the first move, on a first visit and after a reload. */
export async function pageProblems(test, html) {
  const { page, problems } = await openSample(test, html);
  const first = await page.evaluate(inspectGames);
  await page.reload();
  const again = await page.evaluate(inspectGames);
  const { attributes, slots, styles } = first;
  return [
    ...problems.filter((problem) => !/status of 404|Unrecognized feature: 'web-share'/.test(problem)),
    ...(first.undealt || again.undealt ? ['A game shows no cards.'] : []),
    ...[...first.blanks, ...again.blanks].map((element) => `${element} shows no value.`),
    ...unknown('attributes', attributes),
    ...unknown('slots', slots),
    ...styles.flatMap(cssProblems),
  ];
}
