// Measures how close a review comes to a search that is ten times as long. Both are given CPU time, not time by the clock.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deal, play, type Action, type Suits } from '../src/engine/index.js';
import { replay } from '../src/engine/record.js';
import { isWon } from '../src/engine/rules.js';
import { emptyReview } from '../src/solver/review/findings.js';
import { hints, type Review } from '../src/solver/index.js';
import { REVIEW_MS } from '../src/solver/review/review.js';
import { createSearch } from '../src/solver/worker/program.js';
import { SOLVE_WEIGHTS } from '../src/solver/search/weights.js';
import { cpuTime, machine, median, percent, reportResult } from './measure.js';

interface LostGame {
  suits: Suits;
  seed: number;
  actions: Action[];
}

/** A line of the file: a game, and what the long search proved of it. */
type Row = LostGame & Pick<Review, 'lastWinnable' | 'firstLost'>;

const FILE = new URL('lost-games.jsonl', import.meta.url);
const GAMES: [Suits, number][] = [
  [4, 30],
  [2, 10],
];
const LONG_MS = 10 * REVIEW_MS;
const CLOSE_ENOUGH = 3;
const PAUSES_PER_LOOK_AT_CLOCK = 16;

const search = createSearch();

function reviewFor(cpuMs: number, { suits, seed, actions }: LostGame): Review {
  let latest = emptyReview();
  const deadline = cpuTime() + cpuMs;
  const positions = replay({ variant: 'spider', suits, seed }, actions);
  const work = search(
    { kind: 'review', positions, actions, weights: SOLVE_WEIGHTS, timeMs: Infinity },
    (found) => (latest = found),
  );
  for (let pauses = 1; !work.next().done; pauses++) {
    if (pauses % PAUSES_PER_LOOK_AT_CLOCK === 0 && cpuTime() > deadline) break;
  }
  return latest;
}

/** The first games, from deal 1 on, that following the first hint loses. */
function lostGames(suits: Suits, count: number): LostGame[] {
  const lost: LostGame[] = [];
  for (let seed = 1; lost.length < count; seed++) {
    const history = [deal({ seed, suits })];
    const actions: Action[] = [];
    for (let [hint] = hints(history); hint; [hint] = hints(history)) {
      const played = play(history[actions.length], hint.action);
      if (!played.ok) throw new Error(`A hint was refused: ${played.reason}`);
      actions.push(hint.action);
      history.push(played.position);
    }
    if (!history.some(isWon)) lost.push({ suits, seed, actions });
  }
  return lost;
}

function makeFile(): void {
  writeFileSync(FILE, '');
  for (const game of GAMES.flatMap(([suits, count]) => lostGames(suits, count))) {
    const { lastWinnable, firstLost } = reviewFor(LONG_MS, game);
    appendFileSync(FILE, `${JSON.stringify({ lastWinnable, firstLost, ...game } satisfies Row)}\n`);
  }
  console.log(`Wrote ${FILE.pathname} in ${(cpuTime() / 60_000).toFixed(1)} minutes of CPU`);
}

function measure(): void {
  const lines = readFileSync(FILE, 'utf8').trim().split('\n');
  console.log(`${lines.length} lost games, ${REVIEW_MS} ms of CPU each, on ${machine()}`);
  const results = lines.map((line) => {
    const long = JSON.parse(line) as Row;
    const { lastWinnable, firstLost } = reviewFor(REVIEW_MS, long);
    const won = lastWinnable ?? -1;
    const miss = (long.lastWinnable ?? -1) - won;
    if (miss > 0) console.log(`  ${long.suits} suits, deal ${long.seed}: ${lastWinnable}, not ${long.lastWinnable}`);
    return { miss, undecided: (firstLost ?? long.actions.length + 1) - won - 1 };
  });
  const close = results.filter(({ miss }) => miss <= CLOSE_ENOUGH).length;
  const gaps = results.map(({ undecided }) => undecided);
  console.log(
    `  every position decided in ${gaps.filter((gap) => !gap).length}; a median of ${median(gaps)} undecided`,
  );
  const figures = `${close} of ${results.length} (${percent(close, results.length)})`;
  reportResult(`within ${CLOSE_ENOUGH} moves of the long search in 90%`, figures, close >= 0.9 * results.length);
}

const { values } = parseArgs({ options: { make: { type: 'boolean' } } });
if (values.make) makeFile();
else measure();
