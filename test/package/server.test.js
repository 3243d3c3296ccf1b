import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { VERSION } from '../../build/project.js';
import { serverPackage } from '../../demo/release/server-package.js';
import { ADMIN_TOKEN, clientOf, newKey, winRecord } from '../support/leaderboard-server.js';
import { installInEmptyFolder } from '../support/package/install.js';
import { run, scratchFolder, writeFiles } from '../support/package/tools.js';

describe('the server, installed from its tarball', () => {
  const tarball = join(scratchFolder(), 'spider-leaderboard.tgz');
  let host;
  before(async () => {
    writeFileSync(tarball, await serverPackage());
    host = installInEmptyFolder(tarball);
  });

  it('is plain JavaScript with the project’s version, and needs no build tool', () => {
    const installed = join(host, 'node_modules/spider-leaderboard');
    assert.equal(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).version, VERSION);
    assert.deepEqual(
      readdirSync(installed).filter((name) => name.endsWith('.ts')),
      ['server.d.ts'],
    );
    assert.ok(!existsSync(join(host, 'node_modules/esbuild')));
  });

  it('starts on a file with one command, takes a win, and serves the admin page', async (t) => {
    const env = { PATH: process.env.PATH, PORT: '0', LEADERBOARD_ADMIN_TOKEN: ADMIN_TOKEN };
    const child = spawn(join(host, 'node_modules/.bin/spider-leaderboard'), {
      cwd: host,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    t.after(() => child.kill('SIGKILL'));
    const [greeting] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    const [url, admin] = String(greeting).match(/http\S+/g);

    const board = clientOf(url);
    const record = winRecord();
    assert.equal((await board.postWith({ name: 'Ann', key: newKey(), record })).status, 201);
    assert.deepEqual((await board.admin('scores/1')).body.record, record);
    assert.ok(existsSync(join(host, 'leaderboard.db')));

    const page = await fetch(`${admin}/`);
    assert.match(page.headers.get('Content-Security-Policy'), /^default-src 'none'; script-src 'self';/);
    const scripts = [...(await page.text()).matchAll(/ src="(.+?)"/g)].map(([, path]) => new URL(path, page.url));
    assert.equal(scripts.length, 2);
    for (const script of scripts) assert.match(await (await fetch(script)).text(), /lit-html/);

    child.kill('SIGTERM');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  it('runs inside another program, which ends once it is closed', () => {
    writeFiles(host, {
      'host.js': `
        import { startLeaderboard } from 'spider-leaderboard';
        const { url, close } = await startLeaderboard({ port: 0, db: ':memory:' });
        console.log(await (await fetch(url)).text());
        await close();`,
    });
    assert.equal(run(host, process.execPath, 'host.js').trim(), '{"entries":[]}');
  });
});
