import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { filesUnder, ROOT, VERSION } from '../../build/project.js';

const DIST = join(ROOT, 'dist');
const GAME = 'spider-solitaire.js';
const STANDINGS = 'spider-standings.js';
const PUZZLE = 'spider-puzzle.js';
const LOCALES = readdirSync(join(DIST, 'locales'))
  .filter((name) => name.endsWith('.js'))
  .map((name) => `locales/${name}`);

const read = (path) => readFileSync(resolve(DIST, path), 'utf8');
const mapOf = (path) => JSON.parse(read(`${path}.map`));
const sourcesOf = (path) => mapOf(path).sources.map((source) => resolve(DIST, dirname(path), source));

/** Runs a script with only as much of a browser as it needs to load. Gives the globals that it adds. */
function globalsOf(code) {
  const elements = new Map();
  const scope = createContext({
    HTMLElement: class {},
    CSSStyleSheet: class {},
    Event,
    EventTarget,
    document: { createTreeWalker: () => ({}), dispatchEvent: () => true },
    customElements: { get: (name) => elements.get(name), define: (name, element) => elements.set(name, element) },
  });
  const before = Object.keys(scope);
  runInContext(code, scope);
  // Lit keeps a few of its own, to notice a second copy on the page.
  const isLits = (name) => /^(lit\w+|reactiveElementVersions)$/.test(name);
  return Object.keys(scope).filter((name) => !before.includes(name) && !isLits(name));
}

// The ceilings on size are alarms, which keep a script from growing unnoticed.
describe('the one-file script', () => {
  it('is at most 172,000 bytes gzipped', () => {
    const bytes = gzipSync(read(GAME)).length;
    assert.ok(bytes <= 172_000, `it is ${bytes} bytes`);
  });

  it("has no template with an expression, which an optimiser's minifier could lose its place in", () => {
    assert.doesNotMatch(read(GAME), /`[^`]*[^\\]\$\{[^`]/);
  });

  it('begins with its version and licences', () => {
    assert.equal(
      read(GAME).split('\n')[1],
      `/*! spider-solitaire-element ${VERSION} (MIT), with Lit (BSD-3-Clause, Google LLC) */`,
    );
  });
});

describe('the lazy build', () => {
  it('has its first cards in one file of at most 82,000 bytes gzipped', () => {
    const entry = read(`lazy/${GAME}`);
    assert.ok(gzipSync(entry).length <= 82_000, `it is ${gzipSync(entry).length} bytes`);
    assert.doesNotMatch(entry, /from ?["'`]\.\//);
  });
});

describe('the puzzle’s script', () => {
  it('is at most 70,000 bytes gzipped', () => {
    const bytes = gzipSync(read(PUZZLE)).length;
    assert.ok(bytes <= 70_000, `it is ${bytes} bytes`);
  });

  it('has no part in either build of the game', () => {
    const scripts = [GAME, ...LOCALES, ...filesUnder(join(DIST, 'lazy')).filter((file) => file.endsWith('.js'))];
    const sources = scripts.flatMap(sourcesOf).map((file) => relative(ROOT, file));
    assert.deepEqual(
      sources.filter((file) => /^src.puzzle/.test(file)),
      [],
    );
  });
});

describe('the standings’ script', () => {
  it('is at most 15,000 bytes gzipped', () => {
    const bytes = gzipSync(read(STANDINGS)).length;
    assert.ok(bytes <= 15_000, `it is ${bytes} bytes`);
  });
});

for (const name of [GAME, PUZZLE, STANDINGS, ...LOCALES]) {
  describe(`dist/${name}`, () => {
    it('is plain ASCII', () => {
      const found = /.{0,40}[\u0080-\uffff].{0,40}/.exec(read(name));
      assert.ok(!found, `No bundler escapes the text of a tagged template, so write \\uXXXX in: ${found}`);
    });

    it('can be pasted into an inline script element', () => {
      assert.doesNotMatch(read(name), /<\/script/i);
    });

    it('runs as a classic script, and adds no global', () => {
      assert.deepEqual(globalsOf(read(name)), []);
    });
  });
}

describe('the source maps', () => {
  it('hold our sources, for every script and every module with code of its own', () => {
    const hasCode = (file) => /^(const|let|var|function|class) /m.test(read(file));
    // The build makes two texts and the helper for decorators, so they have no source file.
    const isGenerated = (file) => /worker-text|game-text|_virtual/.test(relative(DIST, file));
    const modules = filesUnder(join(DIST, 'lib')).filter(
      (file) => file.endsWith('.js') && hasCode(file) && !isGenerated(file),
    );
    assert.ok(modules.length > 50 && LOCALES.length >= 6);
    for (const path of [GAME, PUZZLE, STANDINGS, ...LOCALES, ...modules]) {
      assert.ok(
        read(path)
          .trimEnd()
          .endsWith(`//# sourceMappingURL=${basename(path)}.map`),
        path,
      );
      const { sourcesContent } = mapOf(path);
      const sources = sourcesOf(path);
      const ours = sources.filter((file) => relative(ROOT, file).startsWith('src') && existsSync(file));
      assert.ok(ours.length > 0, path);
      for (const file of ours) assert.ok(sourcesContent[sources.indexOf(file)] === read(file), `${path}: ${file}`);
    }
  });

  it('lead from a place in the script to its line in the source', () => {
    const lines = read(GAME).split('\n');
    const line = lines.findIndex((text) => text.includes('.createScriptURL('));
    const place = new SourceMap(mapOf(GAME)).findEntry(line, lines[line].indexOf('.createScriptURL(') + 1);
    assert.equal(place.originalSource, '../src/solver/worker/client.ts');
    assert.match(read(place.originalSource).split('\n')[place.originalLine], /policy\.createScriptURL\(url\)/);
  });
});
