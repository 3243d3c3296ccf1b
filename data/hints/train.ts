// Trains a network from nothing, in rounds of playing new deals and then learning from the latest games.
import type { Rules } from '../../src/engine/variants.js';
import type { StoredNetwork } from '../../src/solver/hints/network.js';
import { hashOfCode } from '../cache-file.js';
import { type Cache, hashOf } from './cache.js';
import { learn, type Learner, type Lesson, newLearner, scaleInputs, storeNetwork } from './learn.js';
import { type Pool, startPool } from './processes.js';
import type { NumberedDeal, PlayedGame, SelfPlay } from './self-play.js';

export interface Stage extends Lesson {
  rounds: number;
  /** Each round plays this many games, with this share of the effort that a hint gets. */
  games: number;
  care: number;
  /** It then takes this many lessons, each from as many games as it played, drawn from the latest `window` rounds. */
  lessons: number;
  window: number;
}

export interface Schedule {
  seed: number;
  /** The games take these rules in turn, on deals numbered from `firstDeal`. */
  mix: Rules[];
  firstDeal: number;
  stages: Stage[];
  /** The networks that end the last few stages play these deals, and the one that wins most is kept. */
  trial: { stages: number; deals: NumberedDeal[]; care: number };
}

interface Run {
  pool: Pool<SelfPlay, PlayedGame>;
  cache: Cache;
  log(line: string): void;
}

interface Round {
  /** The name of its games in the cache. They are large, so they are in memory only while lessons need them. */
  name: string;
  games?: PlayedGame[];
  play(): Promise<PlayedGame[]>;
}

const PLAYER = new URL('self-play-process.ts', import.meta.url);

const trainingCode = (): string => hashOfCode(PLAYER) + hashOfCode(new URL(import.meta.url));

function seededRandom(seed: unknown): () => number {
  let state = parseInt(hashOf(seed).slice(0, 8), 16);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const shareWon = (games: PlayedGame[]): number => games.reduce((sum, { result }) => sum + result, 0) / games.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function describeRound(games: PlayedGame[], deals: NumberedDeal[]): string {
  const spider = (suits: number): PlayedGame[] =>
    games.filter((_, index) => deals[index].variant === 'spider' && deals[index].suits === suits);
  return [1, 2, 4].map((suits) => percent(shareWon(spider(suits)))).join(', ');
}

/** Learns from the games of the latest rounds, and plays those first that have not been played. */
async function takeLessons(
  learner: Learner,
  rounds: Round[],
  { games, lessons, window, ...lesson }: Omit<Stage, 'rounds'>,
  random: () => number,
  cache: Cache,
): Promise<Learner> {
  for (const round of rounds.slice(0, -window)) round.games = undefined;
  for (const round of rounds.slice(-window)) round.games ??= await cache.get(round.name, round.play);
  const latest = rounds.flatMap((round) => round.games ?? []);
  if (rounds.length === 1) scaleInputs(learner, latest);
  for (let count = 0; count < lessons; count++) {
    const drawn = Array.from({ length: games }, () => latest[Math.floor(random() * latest.length)]);
    learn(learner, drawn, lesson, random);
  }
  return learner;
}

/** Gives the network that each stage ends with. */
async function runStages(
  { seed, mix, firstDeal, stages }: Schedule,
  { pool, cache, log }: Run,
): Promise<StoredNetwork[]> {
  /** Each round's key covers the rounds before it, so a change to a late stage keeps the work of the early ones. */
  let key = hashOf([trainingCode(), seed, mix, firstDeal]);
  let learner = newLearner(seededRandom(seed));
  let nextDeal = firstDeal;
  const rounds: Round[] = [];
  const networks: StoredNetwork[] = [];
  for (const { rounds: count, ...stage } of stages) {
    for (let left = count; left > 0; left--) {
      key = hashOf([key, stage]);
      const number = rounds.length + 1;
      const settings = { weights: storeNetwork(learner.average), care: stage.care };
      const deals = Array.from({ length: stage.games }, (_, index) => ({
        ...mix[index % mix.length],
        seed: nextDeal++,
      }));
      rounds.push({
        name: `games-${key}`,
        async play() {
          const games = await pool.play(settings, deals);
          log(`Round ${number} won ${describeRound(games, deals)} of Spider with one, two and four suits.`);
          return games;
        },
      });
      const random = seededRandom([seed, number]);
      learner = await cache.get(`learner-${key}`, () => takeLessons(learner, rounds, stage, random, cache));
    }
    networks.push(storeNetwork(learner.average));
  }
  return networks;
}

async function chooseBest(
  networks: StoredNetwork[],
  { stages, deals, care }: Schedule['trial'],
  { pool, cache, log }: Run,
): Promise<StoredNetwork> {
  let best = { share: -1, weights: networks[0] };
  for (const weights of networks.slice(-stages)) {
    const name = `trial-${hashOf([trainingCode(), weights, deals, care])}`;
    const share = await cache.get(name, async () => shareWon(await pool.play({ weights, care }, deals)));
    log(`The network of stage ${networks.indexOf(weights) + 1} won ${percent(share)} of the trial.`);
    if (share >= best.share) best = { share, weights };
  }
  return best.weights;
}

export async function trainNetwork(schedule: Schedule, cache: Cache, log: Run['log']): Promise<StoredNetwork> {
  const run: Run = { pool: startPool(PLAYER), cache, log };
  try {
    return await chooseBest(await runStages(schedule, run), schedule.trial, run);
  } finally {
    run.pool.close();
  }
}
