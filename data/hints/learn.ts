// Fits the network to played games by temporal-difference learning.
import { FEATURE_COUNT } from '../../src/solver/hints/network-inputs.js';
import {
  type Layer,
  logOdds,
  type Network,
  readNetwork,
  type StoredNetwork,
  WEIGHT_STEP,
} from '../../src/solver/hints/network.js';
import { chanceOf } from './logistic.js';
import type { PlayedGame } from './self-play.js';

/** All that learning carries from one round to the next. */
export interface Learner {
  network: Network;
  /** This follows the network slowly, which evens out the noise of its steps. It plays the games, and is shipped. */
  average: Network;
  /** For each layer, these are Adam's running means of the gradient and of its square. */
  momenta: Float64Array[];
  squares: Float64Array[];
  steps: number;
}

export interface Lesson {
  /** The size of a step. */
  rate: number;
  /** At 1 a line learns from the result alone, which is noisy. At 0 it learns from the estimate of the next line. */
  lambda: number;
  /** The average looks back over about this many steps. */
  memory: number;
}

type Example = [features: Float32Array, target: number];

const UNITS = [40, 16, 1];
const BATCH = 256;
const WEIGHT_DECAY = 0.02;

const rounded = (value: number): number => Number(value.toPrecision(2));
const zeros = ({ layers }: Network): Float64Array[] => layers.map(({ weights }) => new Float64Array(weights.length));
const linesOf = ({ lines }: PlayedGame): Float32Array[] =>
  Array.from({ length: lines.length / FEATURE_COUNT }, (_, index) =>
    lines.subarray(index * FEATURE_COUNT, (index + 1) * FEATURE_COUNT),
  );

/** Its weights are random but for the last unit's, which are 0, so it leaves every choice to the prices. */
export function newLearner(random: () => number): Learner {
  const layers = UNITS.map((units, depth) => {
    const inputs = (UNITS[depth - 1] ?? FEATURE_COUNT) + 1;
    const size = units === 1 ? 0 : 2 / Math.sqrt(inputs) / WEIGHT_STEP;
    return Array.from({ length: units }, () => Array.from({ length: inputs }, () => size * (random() - 0.5)));
  });
  const ones = new Array<number>(FEATURE_COUNT).fill(1);
  const network = readNetwork({ means: ones, spreads: ones, layers });
  return { network, average: structuredClone(network), momenta: zeros(network), squares: zeros(network), steps: 0 };
}

/** Takes the mean and spread of each feature from these games. */
export function scaleInputs({ network, average }: Learner, games: PlayedGame[]): void {
  const lines = games.flatMap(linesOf);
  const meanOf = (value: (line: Float32Array) => number): number =>
    lines.reduce((sum, line) => sum + value(line), 0) / lines.length;
  for (let index = 0; index < FEATURE_COUNT; index++) {
    const mean = rounded(meanOf((line) => line[index]));
    const spread = rounded(Math.sqrt(meanOf((line) => (line[index] - mean) ** 2))) || 1;
    network.means[index] = average.means[index] = mean;
    network.spreads[index] = average.spreads[index] = spread;
  }
}

export const storeNetwork = ({ means, spreads, layers }: Network): StoredNetwork => ({
  means: [...means],
  spreads: [...spreads],
  layers: layers.map(({ weights, inputs, sums }) =>
    Array.from(sums, (_, unit) =>
      Array.from(inputs, (_, index) => Math.round(weights[unit * inputs.length + index] / WEIGHT_STEP) || 0),
    ),
  ),
});

/** Pairs each line with the chance that it should be given, which is a blend of the later estimates and the result. */
function examplesOf(network: Network, game: PlayedGame, lambda: number): Example[] {
  const lines = linesOf(game).reverse();
  // The last line of a game that was stopped has nothing later to learn from.
  let target = game.stopped ? chanceOf(logOdds(network, lines[0])) : game.result;
  return lines.slice(game.stopped ? 1 : 0).map((features) => {
    const example: Example = [features, target];
    target = lambda * target + (1 - lambda) * chanceOf(logOdds(network, features));
    return example;
  });
}

/** Adds to a layer's gradient, where `errors` tells how the loss changes with the sum of each unit. */
function addGradient({ inputs }: Layer, errors: Float64Array, gradient: Float64Array): void {
  const count = inputs.length;
  for (let unit = 0; unit < errors.length; unit++) {
    const error = errors[unit];
    for (let index = 0, place = unit * count; index < count; index++, place++) gradient[place] += error * inputs[index];
  }
}

/** Works out the errors of the layer before this one. */
function passBack({ weights, inputs }: Layer, errors: Float64Array, { sums }: Layer, earlier: Float64Array): void {
  for (let index = 0; index < sums.length; index++) {
    let total = 0;
    for (let unit = 0; unit < errors.length; unit++) total += errors[unit] * weights[unit * inputs.length + index];
    const slope = inputs[index] / (2 * inputs[index] - sums[index]);
    earlier[index] = total * slope;
  }
}

/** Changes the weights by Adam with weight decay, and clears the gradients. */
function step(learner: Learner, gradients: Float64Array[], { rate, memory }: Lesson): void {
  learner.steps++;
  const warmth = 1 - 0.999 ** learner.steps;
  learner.network.layers.forEach(({ weights }, depth) => {
    const [gradient, momentum, square] = [gradients[depth], learner.momenta[depth], learner.squares[depth]];
    const averages = learner.average.layers[depth].weights;
    for (let index = 0; index < weights.length; index++) {
      momentum[index] += 0.1 * (gradient[index] - momentum[index]);
      square[index] += 0.001 * (gradient[index] * gradient[index] - square[index]);
      const change = momentum[index] / (Math.sqrt(square[index] / warmth) + 1e-6);
      weights[index] -= rate * (change + WEIGHT_DECAY * weights[index]);
      averages[index] += (weights[index] - averages[index]) / memory;
    }
    gradient.fill(0);
  });
}

/** Lowers the cross entropy of each line of these games once, in a random order. */
export function learn(learner: Learner, games: PlayedGame[], lesson: Lesson, random: () => number): void {
  const { network } = learner;
  const { layers } = network;
  const gradients = zeros(network);
  const errors = layers.map(({ sums }) => new Float64Array(sums.length));
  const examples = games.flatMap((game) => examplesOf(learner.average, game, lesson.lambda));
  for (let left = examples.length; left > 0; left--) {
    const drawn = Math.floor(random() * left);
    const [features, target] = examples[drawn];
    examples[drawn] = examples[left - 1];
    errors[layers.length - 1][0] = chanceOf(logOdds(network, features)) - target;
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      addGradient(layers[depth], errors[depth], gradients[depth]);
      if (depth) passBack(layers[depth], errors[depth], layers[depth - 1], errors[depth - 1]);
    }
    if (left % BATCH === 1) step(learner, gradients, lesson);
  }
}
