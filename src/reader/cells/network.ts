/**
 * The width of each layer: a cell's features, two hidden layers, and the log odds that it is filled,
 * moving, another game's and under a dialog.
 */
export const WIDTHS = [136, 48, 24, 4] as const;

/** Layer after layer, and in each, unit after unit: its weights, then its bias. */
export const WEIGHT_COUNT = WIDTHS.reduce<number>(
  (total, width, layer) => total + (width + 1) * (WIDTHS[layer + 1] ?? 0),
  0,
);

export const blankLayers = (): Float32Array[] => WIDTHS.map((width) => new Float32Array(width));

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

/** Fills `layers` from a cell's features, and gives the last. */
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
