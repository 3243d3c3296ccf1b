import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { openDatabase } from '../server/database.js';
import type { GameRecord } from '../src/engine/index.js';
import { WINS } from '../data/wins.js';

const TABLE_SIZES = [0, 100_000, 1_000_000];
const POSTS = 3000;
const CONNECTIONS = 16;
const READS_PER_FILTER = 200;
const TARGET_POSTS_PER_SECOND = 300;
const TARGET_READ_MS = 10;
const TARGET_WEEK_MS = 50;

const MAIN = fileURLToPath(new URL('../server/main.ts', import.meta.url));
const FILTERS = ['', 'variant=spider&'].flatMap((variant) =>
  ['', 'suits=1&'].flatMap((suits) => ['', 'seed=1'].map((seed) => variant + suits + seed)),
);

const SWITCHES = ['', 'best=1', 'clean=1', 'best=1&clean=1'];
const DAY_READS = [
  { title: "a day's top ten", query: 'best=1&from=2026-03-02&to=2026-03-02' },
  { title: "a week's totals", query: 'total=1&from=2026-03-02&to=2026-03-08', targetMs: TARGET_WEEK_MS },
  { title: 'totals from Wednesday to Tuesday', query: 'total=1&from=2026-03-04&to=2026-03-10' },
  // With a seed, these read every win of their days.
  { title: "a month's totals", query: 'total=1&from=2026-03-01&to=2026-03-31', count: 40 },
  { title: 'all-time totals', query: 'total=1', count: 10 },
];
const FILL_DEADLINE_MS = 3_600_000;

const agent = new Agent({ keepAlive: true });

/**
 * Made-up rows, with every possible score. Half are one-suit Spider, and one in seven is on the same deal. To make the
 * filters work hard, one name has all of the best tenth, and only one win in eleven, none of that name's, is clean.
 * All are on one board, and each counts for a day of 2026.
 */
async function fill(db: string, rows: number): Promise<void> {
  const database = await openDatabase(db);
  const sql = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ?),
      scored AS (SELECT n, 1000 + n * 7919 % 2309 % 2301 AS score FROM numbers)
    INSERT INTO spider_scores (record_id, name, score, moves, seconds, undos, hints, variant, suits, seed, day)
    SELECT hex(randomblob(18)), iif(score > 3070, 'Champion', 'Player ' || (n % 100003)), score, 150, 600,
      iif(score > 3070, 300, n % 11), 0,
      CASE n % 8 WHEN 1 THEN 'traditional' WHEN 3 THEN 'spiderette' WHEN 5 THEN 'will-o-the-wisp' ELSE 'spider' END,
      CASE n % 2 WHEN 0 THEN 1 ELSE 1 << n % 3 END,
      CASE n % 7 WHEN 0 THEN 1 ELSE n * 214013 % 2147483648 END,
      date('2026-01-01', (n % 365) || ' days')
    FROM scored`;
  await database.run(async (client) => {
    await client.execute('PRAGMA cache_size = -400000');
    await client.execute({ sql, args: [rows] });
  }, FILL_DEADLINE_MS);
  await database.close();
}

async function exchange(url: string, expectedStatus: number, body?: string): Promise<string> {
  const sent = request(url, { agent, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const answer = await text(response);
  if (response.statusCode !== expectedStatus) throw new Error(`${url}: ${response.statusCode} ${answer}`);
  return answer;
}

async function postsPerSecond(url: string, connections: number): Promise<number> {
  const bodies = Array.from({ length: POSTS }, (_, index) => {
    const { variant, suits, seed, actions } = WINS[index % WINS.length];
    const counters = { seconds: index, undos: 0, hints: 0, assisted: false };
    const record: GameRecord = { v: 1, id: randomUUID(), variant, suits, seed, actions, ...counters };
    return JSON.stringify({ name: `Bench ${index}`, record });
  });
  const start = performance.now();
  const postAll = async (): Promise<void> => {
    while (bodies.length) await exchange(url, 201, bodies.pop());
  };
  await Promise.all(Array.from({ length: connections }, postAll));
  return Math.floor(POSTS / ((performance.now() - start) / 1000));
}

/** The times of one filter's top ten, fastest first. */
async function readTimes(url: string, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const start = performance.now();
    const { entries } = JSON.parse(await exchange(url, 200)) as { entries: unknown[] };
    times.push(performance.now() - start);
    if (entries.length !== 10) throw new Error(`${url}: ${entries.length} entries`);
  }
  return times.sort((a, b) => a - b);
}

/** The median, the 95th percentile and the slowest, each from the filter with which it is worst. */
async function worstReads(url: string, switches: string, count = READS_PER_FILTER): Promise<number[]> {
  const reads: number[][] = [];
  for (const filter of FILTERS) reads.push(await readTimes(`${url}?${switches}&${filter}`, count));
  return [0.5, 0.95, 1].map((share) => Math.max(...reads.map((times) => times[Math.ceil(share * times.length) - 1])));
}

function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? '' : ' - TARGET MISSED';
}

function printReads(title: string, times: number[], targetMs = Infinity): void {
  const [median, p95, slowest] = times.map((ms) => `${ms.toFixed(1)} ms`);
  console.log(`  ${title}: median ${median}, p95 ${p95}, max ${slowest}${verdict(times[1] <= targetMs)}`);
}

async function measure(url: string, rows: number): Promise<void> {
  console.log(`${rows.toLocaleString('en')} rows at the start`);
  const together = await postsPerSecond(url, CONNECTIONS);
  const singly = await postsPerSecond(url, 1);
  const posts = `${together} on ${CONNECTIONS} connections, ${singly} on one`;
  console.log(`  verified posts a second: ${posts}${verdict(together >= TARGET_POSTS_PER_SECOND)}`);
  for (const switches of SWITCHES) {
    printReads(`top ten, ${switches || 'all wins'}`, await worstReads(url, switches), TARGET_READ_MS);
  }
  // None of the wins that were posted counts for a day.
  if (!rows) return;
  for (const { title, query, count, targetMs } of DAY_READS) {
    printReads(title, await worstReads(url, query, count), targetMs);
  }
}

async function withServer(db: string, work: (url: string) => Promise<void>): Promise<void> {
  const env = { PATH: process.env.PATH, PORT: '0', LEADERBOARD_DB: db, LEADERBOARD_RATE: '0' };
  const server = spawn(process.execPath, ['--import', 'tsx', MAIN], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), ended]);
    const url = /http\S+/.exec(String(greeting))?.[0];
    if (!url) throw new Error('The leaderboard server did not start.');
    await work(url);
  } finally {
    server.kill();
    await ended;
  }
}

console.log(`Leaderboard on loopback: ${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
console.log(`Targets: ${TARGET_POSTS_PER_SECOND} posts a second, and a top ten within ${TARGET_READ_MS} ms (p95)`);
console.log(`A week's totals within ${TARGET_WEEK_MS} ms (p95)`);
const folder = mkdtempSync(join(tmpdir(), 'leaderboard-bench-'));
try {
  for (const rows of TABLE_SIZES) {
    const db = pathToFileURL(join(folder, `${rows}.db`)).href;
    await fill(db, rows);
    await withServer(db, (url) => measure(url, rows));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
