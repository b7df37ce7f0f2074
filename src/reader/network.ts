// The plain layered network behind each of the reader's judgements.

/** The width of each layer, from the features to the log odds that come out. */
export type Widths = readonly [features: number, ...later: number[]];

/** Weights lie layer after layer, and in each, unit after unit: its weights, then its bias. */
export const countWeights = (widths: Widths): number =>
  widths.reduce((total, width, layer) => total + (width + 1) * (widths[layer + 1] ?? 0), 0);

export const blankLayers = (widths: Widths): Float32Array[] => widths.map((width) => new Float32Array(width));

function runLayer(
  weights: Float32Array,
  at: number,
  inputs: Float32Array,
  outputs: Float32Array,
  floor: number,
): number {
  for (let unit = 0; unit < outputs.length; unit++) {
    let total = 0;
    for (let input = 0; input < inputs.length; input++) total += (weights[at++] ?? 0) * (inputs[input] ?? 0);
    outputs[unit] = Math.max(floor, total + (weights[at++] ?? 0));
  }
  return at;
}

/** Fills `layers` from features, and gives the last. */
export function runNetwork(
  weights: Float32Array,
  features: ArrayLike<number>,
  layers: readonly Float32Array[],
): Float32Array {
  let at = 0;
  layers[0]?.set(features);
  return layers.reduce((inputs, outputs, layer) => {
    at = runLayer(weights, at, inputs, outputs, layer === layers.length - 1 ? Number.NEGATIVE_INFINITY : 0);
    return outputs;
  });
}

/** From features to log odds. The answer is overwritten by the next call. */
export type Network = (features: ArrayLike<number>) => Float32Array;

export function networkOf(widths: Widths, weights: Float32Array): Network {
  const layers = blankLayers(widths);
  return (features) => runNetwork(weights, features, layers);
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
