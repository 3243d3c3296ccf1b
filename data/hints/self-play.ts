// Plays the games that the network learns from.
import { deal, play } from '../../src/engine/index.js';
import { isWon } from '../../src/engine/rules.js';
import type { Rules } from '../../src/engine/variants.js';
import { FEATURE_COUNT } from '../../src/solver/hints/network-inputs.js';
import { readNetwork, type StoredNetwork } from '../../src/solver/hints/network.js';
import { createPlanner } from '../../src/solver/hints/plans.js';
import { encodeVisible } from '../../src/solver/search/encode.js';
import { chanceOf } from './logistic.js';

export interface NumberedDeal extends Rules {
  seed: number;
}

export interface PlayedGame {
  /** The features of each line that was played, one after another. */
  lines: Float32Array;
  /** This is 1 for a win and 0 for a loss. A game that was stopped early has its last estimate. */
  result: number;
  stopped: boolean;
}

export interface SelfPlay {
  weights: StoredNetwork;
  /** The planner gets this share of the effort that a hint gets. */
  care: number;
}

/** A game stops once the log odds pass one of these, since the rest would teach little. */
const AS_GOOD_AS_WON = 5.5;
const AS_GOOD_AS_LOST = -4.5;
/** One game in this many is played out all the same, or nothing would correct a network that is too sure. */
const PLAYED_OUT = 7;

const network = readNetwork({ means: [], spreads: [], layers: [] });
// Node runs a planner at half the speed once a second one has been made, so all networks take turns in this one.
const planner = createPlanner(network);

function playGame(numbered: NumberedDeal, care: number): PlayedGame {
  const played: Float32Array[] = [];
  const end = (result: number, stopped: boolean): PlayedGame => {
    const lines = new Float32Array(played.length * FEATURE_COUNT);
    played.forEach((features, index) => lines.set(features, index * FEATURE_COUNT));
    return { lines, result, stopped };
  };
  let position = deal(numbered);
  for (;;) {
    const [line] = planner({ start: encodeVisible(position), stockSize: position.stock.length, avoid: [], care }) ?? [];
    for (const action of line?.actions ?? []) {
      const step = play(position, action);
      if (!step.ok) throw new Error(`A planned action was refused: ${step.reason}`);
      position = step.position;
    }
    // With every card seen, a narrow search may need several lines to finish the game.
    if (!line?.features && line?.actions.length && !isWon(position)) continue;
    if (!line?.features) return end(Number(isWon(position)), false);
    played.push(line.features);
    const isDecided = line.odds > AS_GOOD_AS_WON || line.odds < AS_GOOD_AS_LOST;
    if (isDecided && numbered.seed % PLAYED_OUT) return end(chanceOf(line.odds), true);
  }
}

export function playGames({ weights, care }: SelfPlay, deals: NumberedDeal[]): PlayedGame[] {
  Object.assign(network, readNetwork(weights));
  return deals.map((numbered) => playGame(numbered, care));
}
