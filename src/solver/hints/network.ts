/** A neural network with one hidden layer. It gives the log odds that following the hints wins. */
export interface Network {
  /** Each feature is moved by its mean and divided by its spread before it is weighed. */
  means: Float32Array;
  spreads: Float32Array;
  /** Each unit has a weight for each feature, then its bias, then its weight in the result. */
  units: Float32Array[];
  /** These hold the inputs, and the sum that each unit saw, in the latest call. Training reads them. */
  inputs: Float32Array;
  sums: Float32Array;
}

/** A network as it is stored, with weights in whole steps. */
export interface StoredNetwork {
  means: number[];
  spreads: number[];
  units: number[][];
}

export const WEIGHT_STEP = 1 / 128;

export const readNetwork = ({ means, spreads, units }: StoredNetwork): Network => ({
  means: Float32Array.from(means),
  spreads: Float32Array.from(spreads),
  units: units.map((unit) => Float32Array.from(unit, (steps) => steps * WEIGHT_STEP)),
  inputs: new Float32Array(means.length),
  sums: new Float32Array(units.length),
});

/** A smooth ramp. Unlike `Math.exp` or `Math.tanh`, a square root is the same on every machine. */
export const activate = (sum: number): number => (sum + Math.sqrt(sum * sum + 1)) / 2;

export function logOdds({ means, spreads, units, inputs, sums }: Network, features: Float32Array): number {
  const count = inputs.length;
  for (let index = 0; index < count; index++) inputs[index] = (features[index] - means[index]) / spreads[index];
  let result = 0;
  for (let unit = 0; unit < units.length; unit++) {
    const weights = units[unit];
    let sum = weights[count];
    for (let index = 0; index < count; index++) sum += weights[index] * inputs[index];
    sums[unit] = sum;
    result += weights[count + 1] * activate(sum);
  }
  return result;
}
