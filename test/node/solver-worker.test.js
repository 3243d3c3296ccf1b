import assert from 'node:assert/strict';
import { resolveObjectURL } from 'node:buffer';
import { fileURLToPath } from 'node:url';
import { afterEach, describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { deal } from '../../src/engine/index.js';
import { replay } from '../../src/engine/record.js';
import { analyseWith, publicAnalysis } from '../../src/solver/analysis/analyse.js';
import { analyse } from '../../src/solver/index.js';
import { solveWith } from '../../src/solver/solve.js';
import { recordOf } from '../support/cases.js';
import { after, assertWins } from '../support/solver.js';

const POSITION = deal({ seed: 1, suits: 1, variant: 'spiderette' });
const NO_HURRY = { timeMs: Infinity };
const CLIENT = fileURLToPath(new URL('../../dist/lib/solver/worker/client.js', import.meta.url));

/** Ways in which a host's bundler may rewrite the built package. The first two add calls of helpers to its functions. */
const HOST_OPTIONS = {
  keepNames: { keepNames: true, minify: true },
  'target es2017': { target: 'es2017' },
  minify: { minify: true },
};

let loads = 0;

/** Gives a copy of the client, bundled as a host would, that has not yet tried a worker. */
function loadClient(options = {}) {
  const { outputFiles } = buildSync({ entryPoints: [CLIENT], bundle: true, format: 'esm', write: false, ...options });
  loads++;
  return import(`data:text/javascript,${encodeURIComponent(`${outputFiles[0].text}\n// ${loads}`)}`);
}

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
  scope.self = scope;
  runInNewContext(await resolveObjectURL(worker.url).text(), scope);
  scope.onmessage({ data });
}

function assertReleased(workers, count) {
  assert.equal(workers.length, count);
  for (const { terminated, url } of workers) assert.deepEqual([terminated, resolveObjectURL(url)], [true, undefined]);
}

describe('runInBackground', () => {
  afterEach(() => delete globalThis.Worker);

  it('makes no blob, worker or large array as it loads', async (test) => {
    const workers = installWorker(runBlob);
    const blobs = test.mock.method(URL, 'createObjectURL');
    const before = process.memoryUsage().arrayBuffers;
    await loadClient();
    assert.deepEqual([workers.length, blobs.mock.callCount()], [0, 0]);
    assert.ok(process.memoryUsage().arrayBuffers - before < 2_000_000);
  });

  for (const [name, options] of Object.entries(HOST_OPTIONS)) {
    it(`makes a worker that needs nothing but its own text, after esbuild with ${name}`, async () => {
      const workers = installWorker(runBlob);
      const { runInBackground } = await loadClient(options);
      assert.equal(workers.length, 0);
      assertWins(POSITION, await solveWith(runInBackground, POSITION, { ...NO_HURRY, shortenMs: 20 }));
      const dead = Array(5)
        .fill('deal')
        .reduce(after, deal({ seed: 2, suits: 4 }));
      assert.deepEqual(await solveWith(runInBackground, dead, NO_HURRY), { verdict: 'unwinnable' });
      assertReleased(workers, 2);
    });
  }

  it('analyses in the worker as on this thread, with its progress, and judges a try there', async () => {
    const workers = installWorker(runBlob);
    const { runInBackground } = await loadClient();
    const record = recordOf({ variant: 'spiderette', suits: 1, seed: 1, actions: ['deal', 'deal'] });
    const shares = [];
    const found = await analyseWith(runInBackground, record, { onProgress: ({ done }) => shares.push(done) });
    assert.deepEqual(publicAnalysis(found), await analyse(record));
    assert.ok(shares.length > 2 && shares.every((share, index) => share < (shares[index + 1] ?? found.done)));
    const [mistake] = found.mistakes;
    const history = replay(record, record.actions.slice(0, mistake.at));
    assert.equal((await runInBackground({ kind: 'try', history, mistake, tried: mistake.better }, {})).verdict, 'best');
    assertReleased(workers, 2);
  });

  it('ends the worker on abort, and uses one again next time', async () => {
    const { runInBackground } = await loadClient();
    const reason = new Error('the position changed');
    const controller = new AbortController();
    const aborted = installWorker(() => controller.abort(reason));
    await assert.rejects(
      solveWith(runInBackground, POSITION, { signal: controller.signal }),
      (error) => error === reason,
    );
    assertReleased(aborted, 1);
    const next = installWorker(runBlob);
    assertWins(POSITION, await solveWith(runInBackground, POSITION, NO_HURRY));
    assertReleased(next, 1);
  });

  it('falls back for good after an error event', async () => {
    const workers = installWorker((worker) => worker.onerror(new Event('error')));
    const { runInBackground } = await loadClient();
    for (let call = 0; call < 2; call++) assertWins(POSITION, await solveWith(runInBackground, POSITION, NO_HURRY));
    assertReleased(workers, 1);
  });

  it('falls back for good after a throw', async () => {
    const urls = [];
    globalThis.Worker = function (url) {
      urls.push(url);
      throw new TypeError('This document requires TrustedScriptURL assignment');
    };
    const { runInBackground } = await loadClient();
    for (let call = 0; call < 2; call++) assertWins(POSITION, await solveWith(runInBackground, POSITION, NO_HURRY));
    assert.deepEqual(
      urls.map((url) => resolveObjectURL(url)),
      [undefined],
    );
  });

  it('passes on no line that the engine does not win with', async () => {
    const { runInBackground } = await loadClient();
    for (const actions of [['deal'], [{ from: 0, to: 0, count: 1 }]]) {
      installWorker((worker) => worker.onmessage({ data: { verdict: 'winnable', actions } }));
      assert.deepEqual(await solveWith(runInBackground, POSITION), { verdict: 'unknown' });
    }
  });
});
