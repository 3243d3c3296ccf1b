// The CSS of the built scripts, checked against MDN's data for the oldest browsers that the README names.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { it } from 'node:test';
import { parseSync, Visitor } from 'vite';
import { ROOT } from '../../build/project.js';

const { css: DATA } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const [, chrome, firefox, safari] = /Chrome or Edge ([\d.]+), Firefox ([\d.]+) or Safari ([\d.]*\d)/.exec(
  read('README.md'),
);
const OLDEST = { chrome, firefox, safari, safari_ios: safari };

/** What an old browser may pass over, and what it does instead. */
const HARMLESS = {
  'light-dark()': 'The pips keep their own colour, which matters only where dark mode is forced.',
  'allow-discrete': "A change to the page's color-scheme is followed at the next render.",
  'text-wrap': 'Lines are filled as usual.',
  'scrollbar-width': 'The scroll bar is as wide as usual.',
  'forced-color-adjust': 'Safari has no forced colours.',
  cursor: 'A touch screen has none.',
  'user-select': 'It has a -webkit- twin.',
  'print-color-adjust': 'It has a -webkit- twin.',
  '-webkit-touch-callout': 'Only iOS needs it.',
  '-webkit-tap-highlight-color': 'Only browsers that have it draw a highlight.',
};

/** The script's strings that hold declarations. */
function cssOf(script) {
  const texts = [];
  new Visitor({
    TemplateElement: ({ value }) => texts.push(value.cooked),
    Literal: ({ value }) => texts.push(`${value}`),
  }).visit(parseSync('script.js', script).program);
  return texts.filter((text) => /[a-z]:[^;{}]+[;}]/.test(text));
}

/** Every entry of a tree of MDN's data, by its own name. */
const entriesOf = (tree) =>
  Object.entries(tree).flatMap(([name, entry]) => (name === '__compat' ? [] : [[name, entry], ...entriesOf(entry)]));

const FUNCTIONS = new Map(entriesOf(DATA.types).reverse());

/** Each feature that a text uses, as its name and its entry in MDN's data. */
function* featuresOf(text) {
  // An old browser passes over a rule that stands behind a test of its support.
  const css = text.replace(/@supports[^{]*\{[^{}]*\{[^{}]*\}\s*\}/g, '');
  for (const [, property, value] of css.matchAll(/(?:^|[{;])\s*([a-z_-]+):([^;{}]+)(?=[;}]|$)/g)) {
    const entry = DATA.properties[property];
    yield [property, entry];
    for (const [word] of value.matchAll(/[a-z][a-z-]+/g)) yield [`${property}: ${word}`, entry?.[word]];
    if (value.includes('allow-discrete')) yield ['allow-discrete', DATA.properties['transition-behavior']];
    if (/(?<!gradient)\(from /.test(value)) yield ['relative colours', DATA.types.color.lch.relative_syntax];
    for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) yield [`${name}()`, FUNCTIONS.get(name)];
    for (const [, unit] of value.matchAll(/\d([a-z]+)/g)) yield [unit, DATA.types.length[unit]];
  }
  for (const [prelude] of css.matchAll(/[^;{}]+(?={)/g)) {
    const [, atRule] = /^\s*@([a-z-]+)/.exec(prelude) ?? [];
    const entry = DATA['at-rules'][atRule];
    if (atRule) yield [`@${atRule}`, entry];
    if (prelude.includes('style(')) yield ['style queries', entry?.style_queries_for_custom_properties];
    for (const [, name] of prelude.matchAll(atRule ? /\(([a-z-]+)/g : /:([a-z-]+)/g))
      yield atRule ? [`@${atRule} ${name}`, entry?.[name]] : [`:${name}`, DATA.selectors[name]];
  }
}

const isUpTo = (version, oldest) => version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

const isSupported = (statements, oldest) =>
  [statements]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
        added && !flags && !prefix && !alias && isUpTo(added, oldest) && !(removed && isUpTo(removed, oldest)),
    );

function tooNewIn(texts) {
  const features = texts.flatMap((css) => [...featuresOf(css)]).filter(([, entry]) => entry?.__compat);
  const lacks = ({ __compat: { support } }) =>
    Object.entries(OLDEST).some(([name, at]) => !isSupported(support[name], at));
  return [...new Set(features.filter(([, entry]) => lacks(entry)).map(([name]) => name))];
}

it('the check finds CSS that is too new', () => {
  const css = '@container style(--a: b){a:state(on){align-items:safe center;field-sizing:content;display:grid}}';
  assert.deepEqual(tooNewIn([css]).sort(), [
    ':state',
    'align-items: safe',
    'field-sizing',
    'field-sizing: content',
    'style queries',
  ]);
});

for (const script of ['spider-solitaire.js', 'spider-puzzle.js', 'spider-standings.js']) {
  it(`the CSS of ${script} needs nothing that the README's oldest browsers lack`, () => {
    const texts = cssOf(read(`dist/${script}`));
    assert.ok(texts.length > 0);
    assert.deepEqual(
      tooNewIn(texts).filter((name) => !HARMLESS[name] && !HARMLESS[name.split(':')[0]]),
      [],
    );
  });
}
