// Usage: npm run bench -- leaderboard [--database sqlite|postgres] [--rows N]
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { startPostgres } from '../build/launch/postgres.js';
import { WINS } from '../data/wins.js';
import { addDays } from '../src/core/deals/days.js';
import type { GameRecord } from '../src/engine/index.js';
import { fill } from './leaderboard-rows.js';

const POSTS = 3000;
const CONNECTIONS = 16;
const READS_PER_FILTER = 40;
const SLOW_READS = 20;
const POSTS_AMONG_SLOW_READS = 40;
const TARGET_POSTS_PER_SECOND = 300;
const TARGET_READ_MS = 50;
const TARGET_POST_MS = 500;

const MAIN = fileURLToPath(new URL('../server/main.ts', import.meta.url));
const FILTERS = ['', 'suits=1', 'variant=spider&suits=1&difficulty=none', 'variant=spider&suits=1&seed=1'];
const READS = [
  { title: "a day's top ten", query: 'best=1&from=2026-03-02&to=2026-03-02', targetMs: TARGET_READ_MS },
  { title: "a day's totals", query: 'total=1&from=2026-03-02&to=2026-03-02', targetMs: TARGET_READ_MS },
  { title: "a week's top ten", query: 'best=1&from=2026-03-02&to=2026-03-08', targetMs: TARGET_READ_MS },
  { title: "a week's totals", query: 'total=1&from=2026-03-02&to=2026-03-08', targetMs: TARGET_READ_MS },
  { title: 'the top ten of all days', query: 'best=1' },
  { title: 'the clean top ten', query: 'best=1&clean=1' },
];

const agent = new Agent({ keepAlive: true });

async function exchange(
  url: string,
  expectedStatus: number,
  body = '',
  method = body ? 'POST' : 'GET',
): Promise<string> {
  const sent = request(url, { agent, method, headers: { 'Content-Length': body.length } }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await text(response);
  if (response.statusCode !== expectedStatus) throw new Error(`${url}: ${response.statusCode} ${answer}`);
  return answer;
}

async function msOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A real win by a new guest. */
function postOf(index: number, key = randomUUID()): string {
  const { variant, suits, seed, actions } = WINS[index % WINS.length];
  const counters = { seconds: 100 + index, undos: 0, hints: 0, assisted: false };
  const record: GameRecord = { v: 1, id: randomUUID(), variant, suits, seed, actions, ...counters };
  return JSON.stringify({ name: `Bench ${index}`, key, record });
}

function report(title: string, figures: string, isMet = true): void {
  if (!isMet) process.exitCode = 1;
  console.log(`  ${title}: ${figures}${isMet ? '' : ' - TARGET MISSED'} (load ${loadavg()[0].toFixed(1)})`);
}

async function measurePosts(url: string): Promise<void> {
  const bodies = Array.from({ length: POSTS }, (_, index) => postOf(index));
  const postAll = async (): Promise<void> => {
    while (bodies.length) await exchange(url, 201, bodies.pop());
  };
  const rate = Math.floor(
    (1000 * POSTS) / (await msOf(() => Promise.all(Array.from({ length: CONNECTIONS }, postAll)))),
  );
  report('verified posts a second', `${rate} on ${CONNECTIONS} connections`, rate >= TARGET_POSTS_PER_SECOND);
}

async function readTopTen(url: string): Promise<void> {
  const { entries } = JSON.parse(await exchange(url, 200)) as { entries: unknown[] };
  if (entries.length !== 10) throw new Error(`${url}: ${entries.length} entries`);
}

/** The median and the 95th percentile, each from the filter with which it is worst. None of these is cached. */
async function measureReads(url: string, { title, query, targetMs = Infinity }: (typeof READS)[number]): Promise<void> {
  const reads: number[][] = [];
  for (const filter of FILTERS) {
    const times: number[] = [];
    while (times.length < READS_PER_FILTER) times.push(await msOf(() => readTopTen(`${url}?${query}&${filter}`)));
    reads.push(times.sort((a, b) => a - b));
  }
  const [median, p95] = [0.5, 0.95].map((share) =>
    Math.max(...reads.map((times) => times[Math.ceil(share * times.length) - 1])),
  );
  report(title, `median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`, p95 <= targetMs);
}

async function measureOnce(url: string): Promise<void> {
  const periods = { "a month's totals": 'total=1&from=2026-03-01&to=2026-03-31', 'all-time totals': 'total=1' };
  for (const [title, query] of Object.entries(periods)) {
    const read = async (): Promise<string> => (await msOf(() => readTopTen(`${url}?${query}`))).toFixed(0);
    report(title, `${await read()} ms at first, and then ${await read()} ms`);
  }
  const key = randomUUID();
  await exchange(url, 201, postOf(0, key));
  report('an erasure', `${(await msOf(() => exchange(url, 200, JSON.stringify({ key }), 'DELETE'))).toFixed(0)} ms`);
}

/** The slowest reads are totals of every day. Each has another first day, so that none is answered from the cache. */
async function measurePostsAmongSlowReads(url: string): Promise<void> {
  let firstDay = '1970-01-01';
  let isOver = false;
  async function keepReading(): Promise<void> {
    while (!isOver) await exchange(`${url}?total=1&from=${(firstDay = addDays(firstDay, 1))}`, 200).catch(() => '');
  }
  for (let reader = 0; reader < SLOW_READS; reader++) void keepReading();
  let slowest = 0;
  for (let index = 0; index < POSTS_AMONG_SLOW_READS; index++) {
    await sleep(100);
    slowest = Math.max(slowest, await msOf(() => exchange(url, 201, postOf(index))));
  }
  isOver = true;
  const figures = `at most ${slowest.toFixed(0)} ms, of ${POSTS_AMONG_SLOW_READS}`;
  report(`a post among ${SLOW_READS} of the slowest reads`, figures, slowest <= TARGET_POST_MS);
}

async function measure(db: string, rows: number): Promise<void> {
  await fill(db, rows);
  const env = { PATH: process.env.PATH, PORT: '0', LEADERBOARD_DB: db, LEADERBOARD_RATE: '0' };
  const server = spawn(process.execPath, ['--import', 'tsx', MAIN], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), ended]);
    const url = /http\S+/.exec(String(greeting))?.[0];
    if (!url) throw new Error('The leaderboard server did not start.');
    await measurePosts(url);
    for (const read of READS) await measureReads(url, read);
    await measureOnce(url);
    await measurePostsAmongSlowReads(url);
  } finally {
    server.kill('SIGKILL');
    await ended;
  }
}

const DATABASES: Record<string, () => Promise<{ url: string; remove(): unknown }>> = {
  async sqlite() {
    const folder = mkdtempSync(join(tmpdir(), 'leaderboard-bench-'));
    return { url: pathToFileURL(join(folder, 'scores.db')).href, remove: () => rmSync(folder, { recursive: true }) };
  },
  postgres: startPostgres,
};

const { values } = parseArgs({
  options: { database: { type: 'string' }, rows: { type: 'string', default: '1000000' } },
});
if (values.database && !(values.database in DATABASES)) throw new Error('--database is sqlite or postgres.');
console.log(`Leaderboard on loopback: ${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
console.log(
  `Targets: ${TARGET_POSTS_PER_SECOND} posts a second, and a day or a week within ${TARGET_READ_MS} ms (p95)`,
);
console.log(`A post among slow reads within ${TARGET_POST_MS} ms`);
for (const name of values.database ? [values.database] : Object.keys(DATABASES)) {
  console.log(`${name}, ${Number(values.rows).toLocaleString('en')} rows`);
  const database = await DATABASES[name]();
  await measure(database.url, Number(values.rows)).finally(database.remove);
}
