import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { LitElement } from 'lit';
import { generatedFiles } from '../../build/manifest/files.js';
import { filesUnder, ROOT } from '../../build/project.js';
import { CARD_PARTS } from '../../src/core/table/art/card-view.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { modules } = JSON.parse(read('custom-elements.json'));
const elements = modules.flatMap(({ declarations }) => declarations);
const namesOf = (kind, among = elements) => sorted(among.flatMap((one) => one[kind] ?? []).map(({ name }) => name));

/** The source without its block comments, which are what the manifest is made from. */
const code = filesUnder(join(ROOT, 'src'))
  .map((file) => readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, ''))
  .join('\n');
const found = (pattern) => [...code.matchAll(pattern)].map(([, match]) => match);
const sorted = (names) => [...new Set(names)].sort();

const LIFECYCLE =
  /^(constructor|render|createRenderRoot|update|updated|firstUpdated|willUpdate|getUpdateComplete|\w+Callback)$/;

/** The members of a class and of its bases, short of Lit's own. */
const membersOf = (Class) =>
  Class === LitElement
    ? []
    : [...Object.getOwnPropertyNames(Class.prototype), ...membersOf(Object.getPrototypeOf(Class))];

describe('custom-elements.json', () => {
  it('is up to date, and so are the tables in the docs', async () => {
    for (const [path, text] of await generatedFiles()) {
      assert.ok(read(path) === text, `${path} is stale: run "npm run manifest".`);
    }
  });

  for (const { path, declarations } of modules) {
    const [element] = declarations;
    const loadClass = async () => (await import(pathToFileURL(join(ROOT, path)).href))[element.name];

    it(`lists the attributes that <${element.tagName}> observes, with their real defaults`, async () => {
      const Class = await loadClass();
      assert.deepEqual(namesOf('attributes', [element]), sorted(Class.observedAttributes));
      const made = new Class();
      for (const { name, fieldName, default: fallback } of element.attributes) {
        assert.deepEqual(JSON.parse(fallback.replaceAll("'", '"')), made[fieldName], name);
      }
    });

    it(`lists the members of <${element.tagName}>, and nothing private`, async () => {
      const Class = await loadClass();
      const statics = Object.getOwnPropertyNames(Class).filter((name) => typeof Class[name] === 'function');
      const own = membersOf(Class);
      const added = own.filter((name) => !LIFECYCLE.test(name) && name !== 'removeAttribute');
      assert.deepEqual(namesOf('members', [element]), sorted([...added, ...statics, 'updateComplete']));
    });
  }

  it('lists the events, slots, parts and CSS properties that the code uses', () => {
    assert.deepEqual(namesOf('events'), sorted(found(/^ +'(spider-[a-z]+)': (?:\{|object|CustomEvent)/gm)));
    assert.deepEqual(namesOf('slots'), sorted(found(/<slot\s+name="([^"]+)"/g)));
    assert.deepEqual(namesOf('cssProperties'), sorted(found(/var\(\s*(--spider-[\w-]+)/g)));
    const texts = found(/\spart(="[^"]+"|=\$\{[^}]+\}|: [^,\n]+)/g).flatMap(
      (value) => value.match(/(["']).+?\1/g) ?? [],
    );
    const written = texts.flatMap((text) => text.slice(1, -1).split(' '));
    assert.deepEqual(namesOf('cssParts'), sorted([...written, ...CARD_PARTS.split(',')]));
  });

  it('describes everything that it lists', () => {
    const kinds = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];
    const undescribed = kinds
      .flatMap((kind) => elements.flatMap((element) => element[kind] ?? []))
      .filter(({ description }) => !description);
    assert.deepEqual(undescribed, []);
  });
});
