import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { SpiderSolitaire } from 'spider-solitaire-element';
import { generatedFiles } from '../../scripts/manifest-files.js';
import { filesUnder, ROOT } from '../../scripts/project.js';
import { CARD_PARTS } from '../../src/core/table/art/card-view.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const [element] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
const namesOf = (kind) => element[kind].map(({ name }) => name).sort();

/** The source without its block comments, which are what the manifest is made from. */
const code = filesUnder(join(ROOT, 'src'))
  .map((file) => readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, ''))
  .join('\n');
const found = (pattern) => [...code.matchAll(pattern)].map(([, match]) => match);
const sorted = (names) => [...new Set(names)].sort();

const LIFECYCLE = /^(constructor|render|update|updated|firstUpdated|willUpdate|getUpdateComplete|\w+Callback)$/;

describe('custom-elements.json', () => {
  it('is up to date, and so are the tables in the docs', async () => {
    for (const [path, text] of await generatedFiles()) {
      assert.ok(read(path) === text, `${path} is stale: run "npm run manifest".`);
    }
  });

  it('lists the attributes that the element observes, with their real defaults', () => {
    assert.deepEqual(namesOf('attributes'), sorted(SpiderSolitaire.observedAttributes));
    const game = new SpiderSolitaire();
    for (const { name, default: fallback } of element.attributes) {
      assert.deepEqual(JSON.parse(fallback.replaceAll("'", '"')), game[name], name);
    }
  });

  it('lists the members of the class, and nothing private', () => {
    const { prototype } = SpiderSolitaire;
    const own = [prototype, Object.getPrototypeOf(prototype)].flatMap(Object.getOwnPropertyNames);
    const added = own.filter((name) => !LIFECYCLE.test(name) && name !== 'removeAttribute');
    assert.deepEqual(namesOf('members'), sorted([...added, 'updateComplete']));
  });

  it('lists the events, slots, parts and CSS properties that the code uses', () => {
    assert.deepEqual(namesOf('events'), sorted(found(/^ {2}'(spider-[a-z]+)': (?:\{|object)/gm)));
    assert.deepEqual(namesOf('slots'), sorted(found(/<slot name="([^"]+)"/g)));
    assert.deepEqual(namesOf('cssProperties'), sorted(found(/var\(\s*(--spider-[\w-]+)/g)));
    const texts = found(/\spart(="[^"]+"|=\$\{[^}]+\}|: [^,\n]+)/g).flatMap(
      (value) => value.match(/(["']).+?\1/g) ?? [],
    );
    const written = texts.flatMap((text) => text.slice(1, -1).split(' '));
    assert.deepEqual(namesOf('cssParts'), sorted([...written, ...CARD_PARTS.split(',')]));
  });

  it('describes everything that it lists', () => {
    const kinds = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];
    const undescribed = kinds.flatMap((kind) => element[kind]).filter(({ description }) => !description);
    assert.deepEqual(undescribed, []);
  });
});
