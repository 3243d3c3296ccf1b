import assert from 'node:assert/strict';
import { resolveObjectURL } from 'node:buffer';
import { fileURLToPath } from 'node:url';
import { afterEach, before, describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { minify } from 'terser';
import { build } from 'vite';
import { deal } from '../../src/engine/index.js';
import { after, assertWins } from '../support/solver.js';

const POSITION = deal({ seed: 1, suits: 1, variant: 'spiderette' });
const NO_HURRY = { timeMs: Infinity };
const bundles = {};
let loads = 0;

/** A copy of the minified client that has not yet tried a worker. */
const loadClient = (minifier = 'terser') =>
  import(`data:text/javascript,${encodeURIComponent(`${bundles[minifier]}\n// ${loads++}`)}`);

/** Stands in for the browser's Worker, and gives the list of those made. */
function installWorker(onPost) {
  const workers = [];
  globalThis.Worker = class {
    constructor(url) {
      this.url = url;
      workers.push(this);
    }
    postMessage(data) {
      setImmediate(onPost, this, structuredClone(data));
    }
    terminate() {
      this.terminated = true;
    }
  };
  return workers;
}

/** Runs the blob where nothing of the bundle is in scope. */
async function runBlob(worker, data) {
  const scope = {
    performance,
    onmessage: null,
    postMessage: (reply) => worker.onmessage({ data: structuredClone(reply) }),
  };
  runInNewContext(await resolveObjectURL(worker.url).text(), scope);
  scope.onmessage({ data });
}

function assertReleased(workers, count) {
  assert.equal(workers.length, count);
  for (const { terminated, url } of workers) assert.deepEqual([terminated, resolveObjectURL(url)], [true, undefined]);
}

describe('solveInBackground', () => {
  before(async () => {
    const entry = fileURLToPath(new URL('../../src/solver/client.ts', import.meta.url));
    const bundle = async (minified) => {
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'silent',
        build: {
          write: false,
          target: 'es2022',
          minify: false,
          lib: { entry, formats: ['es'] },
          rolldownOptions: { output: { minify: minified } },
        },
      });
      return output[0].code;
    };
    bundles.oxc = await bundle(true);
    bundles.terser = (await minify(await bundle(false), { module: true, compress: { passes: 3 } })).code;
  });
  afterEach(() => delete globalThis.Worker);

  for (const minifier of ['terser', 'oxc']) {
    it(`makes a worker that needs nothing but its own text, minified by ${minifier}`, async () => {
      const workers = installWorker(runBlob);
      const { solveInBackground } = await loadClient(minifier);
      assert.equal(workers.length, 0);
      assertWins(POSITION, await solveInBackground(POSITION, { ...NO_HURRY, shortenMs: 20 }));
      const dead = Array(5)
        .fill('deal')
        .reduce(after, deal({ seed: 2, suits: 4 }));
      assert.deepEqual(await solveInBackground(dead, NO_HURRY), { verdict: 'unwinnable' });
      assertReleased(workers, 2);
    });
  }

  it('ends the worker on abort, and uses one again next time', async () => {
    const { solveInBackground } = await loadClient();
    const reason = new Error('the position changed');
    const controller = new AbortController();
    const aborted = installWorker(() => controller.abort(reason));
    await assert.rejects(solveInBackground(POSITION, { signal: controller.signal }), (error) => error === reason);
    assertReleased(aborted, 1);
    const next = installWorker(runBlob);
    assertWins(POSITION, await solveInBackground(POSITION, NO_HURRY));
    assertReleased(next, 1);
  });

  it('falls back for good after an error event', async () => {
    const workers = installWorker((worker) => worker.onerror(new Event('error')));
    const { solveInBackground } = await loadClient();
    for (let call = 0; call < 2; call++) assertWins(POSITION, await solveInBackground(POSITION, NO_HURRY));
    assertReleased(workers, 1);
  });

  it('falls back for good after a throw', async () => {
    const urls = [];
    globalThis.Worker = function (url) {
      urls.push(url);
      throw new TypeError('This document requires TrustedScriptURL assignment');
    };
    const { solveInBackground } = await loadClient();
    for (let call = 0; call < 2; call++) assertWins(POSITION, await solveInBackground(POSITION, NO_HURRY));
    assert.deepEqual(
      urls.map((url) => resolveObjectURL(url)),
      [undefined],
    );
  });

  it('passes on no line that the engine does not win with', async () => {
    const { solveInBackground } = await loadClient();
    for (const actions of [['deal'], [{ from: 0, to: 0, count: 1 }]]) {
      installWorker((worker) => worker.onmessage({ data: { verdict: 'winnable', actions } }));
      assert.deepEqual(await solveInBackground(POSITION), { verdict: 'unknown' });
    }
  });
});
