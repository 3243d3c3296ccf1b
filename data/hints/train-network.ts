// Fits the hints' network to played games by temporal-difference learning.
import { mean } from '../../bench/measure.js';
import {
  activate,
  logOdds,
  type Network,
  readNetwork,
  type StoredNetwork,
  WEIGHT_STEP,
} from '../../src/solver/hints/network.js';

export interface PlayedGame {
  /** The features of each line that was played. */
  lines: Float32Array[];
  /** This is 1 for a win and 0 for a loss. A game that was stopped early has none. */
  result?: number;
}

export interface TrainingOptions {
  /** Each pass over the games takes one of these step sizes. */
  rates: number[];
  /** At 1 a line learns from the result alone, which is noisy. At 0 it learns from the estimate of the next line. */
  lambda: number;
  random(): number;
}

const BATCH = 256;
const WEIGHT_DECAY = 0.02;

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));

const rounded = (value: number): number => Number(value.toPrecision(2));

/** A network with random weights, scaled to the features of these games. */
export function newNetwork(games: PlayedGame[], unitCount: number, random: () => number): Network {
  const lines = games.flatMap((game) => game.lines);
  const columns = Array.from(lines[0], (_, index) => lines.map((line) => line[index]));
  const means = columns.map((values) => rounded(mean(values)));
  const spreads = columns.map(
    (values, index) => rounded(Math.sqrt(mean(values.map((value) => (value - means[index]) ** 2)))) || 1,
  );
  const weight = (): number => ((random() - 0.5) * 0.2) / WEIGHT_STEP;
  const units = Array.from({ length: unitCount }, () => Array.from({ length: means.length + 2 }, weight));
  return readNetwork({ means, spreads, units });
}

export const storeNetwork = ({ means, spreads, units }: Network): StoredNetwork => ({
  means: Array.from(means, rounded),
  spreads: Array.from(spreads, rounded),
  units: units.map((unit) => Array.from(unit, (weight) => Math.round(weight / WEIGHT_STEP))),
});

/** Pairs each line with the chance that it should be given, which is a blend of the later estimates and the result. */
function examplesOf(network: Network, { lines, result }: PlayedGame, lambda: number): [Float32Array, number][] {
  let target = result ?? chanceOf(logOdds(network, lines[lines.length - 1]));
  return lines.toReversed().map((features) => {
    const example: [Float32Array, number] = [features, target];
    target = lambda * target + (1 - lambda) * chanceOf(logOdds(network, features));
    return example;
  });
}

/** Adds one example's gradient of the cross entropy. */
function addGradient(network: Network, gradients: Float32Array[], features: Float32Array, target: number): void {
  const { units, inputs, sums } = network;
  const count = inputs.length;
  const error = chanceOf(logOdds(network, features)) - target;
  for (let unit = 0; unit < units.length; unit++) {
    const gradient = gradients[unit];
    const sum = sums[unit];
    const slope = (error * units[unit][count + 1] * (1 + sum / Math.sqrt(sum * sum + 1))) / 2;
    for (let index = 0; index < count; index++) gradient[index] += slope * inputs[index];
    gradient[count] += slope;
    gradient[count + 1] += error * activate(sum);
  }
}

/** Changes the network's weights, by Adam with weight decay. */
export function train(network: Network, games: PlayedGame[], { rates, lambda, random }: TrainingOptions): void {
  const { units } = network;
  const zeros = (): Float32Array[] => units.map((unit) => new Float32Array(unit.length));
  const [gradients, momenta, squares] = [zeros(), zeros(), zeros()];
  let steps = 0;

  function step(rate: number): void {
    steps++;
    const warmth = 1 - 0.999 ** steps;
    units.forEach((weights, unit) => {
      const [gradient, momentum, square] = [gradients[unit], momenta[unit], squares[unit]];
      for (let index = 0; index < weights.length; index++) {
        momentum[index] += 0.1 * (gradient[index] - momentum[index]);
        square[index] += 0.001 * (gradient[index] * gradient[index] - square[index]);
        const change = momentum[index] / (Math.sqrt(square[index] / warmth) + 1e-6);
        weights[index] -= rate * (change + WEIGHT_DECAY * weights[index]);
      }
      gradient.fill(0);
    });
  }

  for (const rate of rates) {
    const examples = games.flatMap((game) => examplesOf(network, game, lambda));
    // Drawing without replacement takes each example once, in a random order.
    for (let left = examples.length; left > 0; left--) {
      const drawn = Math.floor(random() * left);
      addGradient(network, gradients, ...examples[drawn]);
      examples[drawn] = examples[left - 1];
      if (left % BATCH === 1) step(rate);
    }
  }
}

/** Moves each weight half way back to an earlier value, which keeps what older games taught and evens out noise. */
export function averageWith(network: Network, earlier: Network): void {
  network.units = network.units.map((weights, unit) =>
    weights.map((weight, index) => (weight + earlier.units[unit][index]) / 2),
  );
}
