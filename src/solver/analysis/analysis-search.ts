import type { Action, Position } from '../../engine/types.js';
import type { Work } from '../search/work.js';
import type { FullAnalysis, FullMistake, JudgedTry } from './analysis-types.js';
import { Graph, type Choice } from './graph.js';
import { CLOSE_LOOK, finishLine, GLANCE, judgeLine, type Look } from './judge.js';
import { playLine, positionAfter, showsCard, type PlayedLine } from './lines.js';
import { factsOf, reasonFor } from './reasons.js';

interface Game {
  start: Position;
  actions: Action[];
}

export interface AnalysisJob extends Game {
  kind: 'analysis';
}

/** Its actions are those that came before the mistake. */
export interface TryJob extends Game {
  kind: 'try';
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

const clamp = (chance: number): number => Math.max(0, Math.min(1, chance));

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
    const cost = (yield* judgeLine(choice.better, look)) - (yield* judgeLine(choice.played, look));
    choice.after = clamp(chances[choice.at] - cost);
  }

  function mistakeOf(choice: JudgedChoice): FullMistake {
    const { at, end, better, after } = choice;
    const played = playLine(positions[at], actions.slice(at, end));
    const facts = { played: factsOf(played), better: factsOf(better) };
    const plainest = reasonFor(facts.played, facts.better);
    // A game that stops in mid-line has not missed what it could still do.
    const reason = plainest === reasonFor(factsOf(choice.played), facts.better) ? plainest : 'other';
    return {
      at,
      played: played.actions,
      better: better.actions,
      cost: costOf(choice),
      reason,
      before: chances[at],
      after,
      facts,
    };
  }

  yield* graph.draw(() => onProgress?.(soFar((DRAWN * (chances.length - 1)) / actions.length)));

  for (const { first, at, end } of choices) {
    const history = positions.slice(0, at + 1);
    const better = yield* finishLine(history);
    const played = yield* finishLine(history, actions.slice(at, end));
    const choice = { first, at, end, played, better, after: chances[at] };
    yield* judge(choice, GLANCE);
    judged.push(choice);
    onProgress?.(soFar(DRAWN + ((GLANCED - DRAWN) * judged.length) / choices.length));
  }

  const finalists = judged
    .filter((choice) => costOf(choice) >= WORTH_A_LOOK)
    .sort((one, other) => costOf(other) - costOf(one))
    .slice(0, MAX_FINALISTS);
  for (const [index, choice] of finalists.entries()) {
    yield* judge(choice, CLOSE_LOOK);
    if (costOf(choice) >= WORTH_ATTENTION) mistakes.push(mistakeOf(choice));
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

/** Judges a player's own line as the played line of the mistake was judged. */
export function* judgeTry({ start, actions, mistake, tried }: TryJob): Work<JudgedTry> {
  const history = [start];
  for (const [index, action] of actions.entries()) {
    history.push(positionAfter(history[index], action));
    yield;
  }
  const position = history[actions.length];
  const best = yield* judgeLine(playLine(position, mistake.better), CLOSE_LOOK);
  const cost = best - (yield* judgeLine(yield* finishLine(history, tried), CLOSE_LOOK));
  const chance = clamp(mistake.before - cost);
  return { chance, verdict: verdictOn(chance, mistake), facts: factsOf(playLine(position, tried)) };
}
