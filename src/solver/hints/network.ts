/** A layer of units, each of which adds up its bias and its weighed inputs. */
export interface Layer {
  /** Each unit has a row here, with a weight for each input and then its bias. */
  weights: Float64Array;
  /** These hold the inputs, and the sum that each unit saw, in the latest call. Training reads them. */
  inputs: Float64Array;
  sums: Float64Array;
}

/** A neural network whose last layer is one unit. It gives the log odds that following the hints wins. */
export interface Network {
  /** Each feature is moved by its mean and divided by its spread before it is weighed. */
  means: Float64Array;
  spreads: Float64Array;
  layers: Layer[];
}

/** A network as it is stored, with a row for each unit of each layer, and weights in whole steps. */
export interface StoredNetwork {
  means: number[];
  spreads: number[];
  layers: number[][][];
}

export const WEIGHT_STEP = 1 / 128;

export const readNetwork = ({ means, spreads, layers }: StoredNetwork): Network => ({
  means: Float64Array.from(means),
  spreads: Float64Array.from(spreads),
  layers: layers.map((rows) => ({
    weights: Float64Array.from(rows.flat(), (steps) => steps * WEIGHT_STEP),
    // The bias is the weight of a last input that is always 1.
    inputs: new Float64Array(rows[0].length).fill(1),
    sums: new Float64Array(rows.length),
  })),
});

/** A smooth ramp. Unlike `Math.exp` or `Math.tanh`, a square root is the same on every machine. */
const activate = (sum: number): number => (sum + Math.sqrt(sum * sum + 1)) / 2;

function weigh({ weights, inputs, sums }: Layer): void {
  const count = inputs.length;
  let unit = 0;
  // The processor can work on four sums at once, which more than doubles the speed.
  for (; unit + 4 <= sums.length; unit += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0, place = unit * count; index < count; index++, place++) {
      const input = inputs[index];
      first += input * weights[place];
      second += input * weights[place + count];
      third += input * weights[place + 2 * count];
      fourth += input * weights[place + 3 * count];
    }
    sums[unit] = first;
    sums[unit + 1] = second;
    sums[unit + 2] = third;
    sums[unit + 3] = fourth;
  }
  for (; unit < sums.length; unit++) {
    sums[unit] = 0;
    for (let index = 0; index < count; index++) sums[unit] += inputs[index] * weights[unit * count + index];
  }
}

export function logOdds({ means, spreads, layers }: Network, features: Float32Array): number {
  let layer = layers[0];
  for (let index = 0; index < means.length; index++) {
    layer.inputs[index] = (features[index] - means[index]) / spreads[index];
  }
  weigh(layer);
  for (let depth = 1; depth < layers.length; depth++) {
    const { sums } = layer;
    layer = layers[depth];
    for (let unit = 0; unit < sums.length; unit++) layer.inputs[unit] = activate(sums[unit]);
    weigh(layer);
  }
  return layer.sums[0];
}
