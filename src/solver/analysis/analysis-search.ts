import type { Action, Position } from '../../engine/types.js';
import type { Work } from '../search/work.js';
import type { FullAnalysis, FullMistake, JudgedTry } from './analysis-types.js';
import { explain } from './explain.js';
import { Graph, type Choice } from './graph.js';
import { chanceAfter, CLOSE_LOOK, finishLine, GLANCE, type Look } from './judge.js';
import { playLine, showsCard, type PlayedLine } from './lines.js';
import { reasonFor } from './reasons.js';

export interface AnalysisJob {
  kind: 'analysis';
  start: Position;
  actions: Action[];
}

export interface TryJob {
  kind: 'try';
  /** The positions of the game, as far as the one before the mistake. */
  history: Position[];
  mistake: FullMistake;
  tried: Action[];
}

/** A smaller cost is within the error of the estimates. */
const WORTH_ATTENTION = 0.03;
/** This many choices at most get a close look, if a glance finds that they cost this much. */
const MAX_FINALISTS = 6;
const WORTH_A_LOOK = 0.02;
/** These are the shares of the work that are done once the graph is drawn, and once every choice has had a glance. */
const DRAWN = 0.3;
const GLANCED = 0.6;

interface JudgedChoice extends Choice {
  /** The hints finish a played line that shows no card, so that both lines go equally far. */
  played: PlayedLine;
  better: PlayedLine;
  /** The chance that the played line leaves, on the scale of the graph. */
  after: number;
}

/** Judges each choice of a game by the chance of a win that it left, before the next card was seen. */
export function* analyseGame(
  { start, actions }: AnalysisJob,
  onProgress?: (analysis: FullAnalysis) => void,
  { glance, closeLook } = { glance: GLANCE, closeLook: CLOSE_LOOK },
): Work<FullAnalysis> {
  const graph = new Graph(start, actions);
  const { positions, chances, choices } = graph;
  const judged: JudgedChoice[] = [];
  const mistakes: FullMistake[] = [];
  const costOf = ({ at, after }: JudgedChoice): number => chances[at] - after;

  /** Luck has no part in what follows the last card that was shown. */
  function skillOf(choice: JudgedChoice): number {
    const { first, end } = choice;
    return showsCard(positions[first], positions[end]) ? -costOf(choice) : chances[end] - chances[first];
  }

  function soFar(done: number): FullAnalysis {
    const skill = judged.reduce((sum, choice) => sum + skillOf(choice), 0);
    return {
      chances: [...chances],
      mistakes: mistakes.toSorted((one, other) => other.cost - one.cost),
      skill,
      luck: chances[chances.length - 1] - chances[0] - skill,
      done,
    };
  }

  function* judge(choice: JudgedChoice, look: Look): Work {
    choice.after = yield* chanceAfter(choice.played, choice.better, chances[choice.at], look);
  }

  const lostGame = ({ end }: Choice): boolean => chances.findLastIndex((chance) => chance > 0) < end;

  function* mistakeOf(choice: JudgedChoice): Work<FullMistake> {
    const { at, end, better, after } = choice;
    const played = playLine(positions[at], actions.slice(at, end));
    const plainest = reasonFor(played, better);
    // A game that stops in mid-line has not missed what it could still do.
    const reason = plainest === reasonFor(choice.played, better) ? plainest : 'other';
    const lostAt = lostGame(choice) ? chances.findLastIndex((chance) => chance > 0) - at : undefined;
    return {
      at,
      played: played.actions,
      better: better.actions,
      cost: costOf(choice),
      reason,
      before: chances[at],
      after,
      lostGame: lostGame(choice),
      explanation: yield* explain({ played, finished: choice.played, better, lostAt }),
    };
  }

  yield* graph.draw(() => onProgress?.(soFar((DRAWN * (chances.length - 1)) / actions.length)));

  for (const { first, at, end } of choices) {
    const history = positions.slice(0, at + 1);
    const better = yield* finishLine(history);
    const played = yield* finishLine(history, actions.slice(at, end));
    const choice = { first, at, end, played, better, after: chances[at] };
    yield* judge(choice, glance);
    judged.push(choice);
    onProgress?.(soFar(DRAWN + ((GLANCED - DRAWN) * judged.length) / choices.length));
  }

  const finalists = judged
    .filter((choice) => costOf(choice) >= WORTH_A_LOOK)
    .sort((one, other) => Number(lostGame(other)) - Number(lostGame(one)) || costOf(other) - costOf(one))
    .slice(0, MAX_FINALISTS);
  for (const [index, choice] of finalists.entries()) {
    yield* judge(choice, closeLook);
    if (costOf(choice) >= WORTH_ATTENTION) mistakes.push(yield* mistakeOf(choice));
    onProgress?.(soFar(GLANCED + ((1 - GLANCED) * (index + 1)) / (finalists.length + 1)));
  }
  return soFar(1);
}

function verdictOn(chance: number, { before, after, cost }: FullMistake): JudgedTry['verdict'] {
  const margin = Math.min(WORTH_ATTENTION, cost / 3);
  if (chance >= before - margin) return 'best';
  if (chance > after + margin) return 'better';
  return chance < after - margin ? 'worse' : 'same';
}

/** Judges a player's own line as the played line of the mistake was judged. The hints finish one that shows no card. */
export function* judgeTry({ history, mistake, tried }: TryJob): Work<JudgedTry> {
  const position = history[mistake.at];
  const finished = yield* finishLine(history, tried);
  const chance = yield* chanceAfter(finished, playLine(position, mistake.better), mistake.before, CLOSE_LOOK);
  return { chance, verdict: verdictOn(chance, mistake), isUnfinished: finished.actions.length > tried.length };
}
