// The convolutional network behind each of the reader's judgements. One whose windows are single spots is a plain one.
import { sum } from "../grid/numbers.ts";
import { bytesOf } from "../weights/base64.ts";
import { stepsIn } from "../weights/steps.ts";
import compiled from "./kernel.json" with { type: "json" };

/** Every layer but the last is rectified. */
export interface Layer {
  readonly size: number;
  readonly stride: number;
  /** How far a window may reach beyond the grid, where it sees zeros. */
  readonly margin: number;
  /** A multiple of 8. */
  readonly units: number;
}

export interface Design {
  /** Of the input; a multiple of 8. */
  readonly channels: number;
  readonly layers: readonly Layer[];
}

export const convolution = (units: number, stride = 1): Layer => ({ size: 3, stride, margin: 1, units });
/** A layer that sees all of a grid of this size. */
export const dense = (units: number, size = 1): Layer => ({ size, stride: 1, margin: 0, units });

/** Spots row by row, each with a number for every channel. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly values: Float32Array;
}

export interface Input {
  readonly width: number;
  readonly height: number;
  /** Must set every value. */
  fill(values: Float32Array): void;
}

/** The exports of kernel/inline. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  firstFree(): number;
  setLayer(...sizes: number[]): void;
  forward(input: number, weights: number, output: number, floor: number): void;
}

/** The rows that follow a window's own in a layer's weights. The first is the bias. */
export const BIAS_ROWS = 4;
const SPARE_SPOTS = 3;
const PAGE_BYTES = 65536;

/** Each layer with its weights: a row of units for each number in a window, `start` numbers after the first layer's. */
export function matricesOf({ channels, layers }: Design) {
  let start = 0;
  return layers.map((layer, index) => {
    const rows = layer.size ** 2 * (layers[index - 1]?.units ?? channels) + BIAS_ROWS;
    start += rows * layer.units;
    return { ...layer, rows, start: start - rows * layer.units };
  });
}

export const countWeights = (design: Design): number => sum(matricesOf(design).map(({ rows, units }) => rows * units));

/** The kernel's memory from a byte on, grown to hold them. Growing it ends every earlier view. */
export function numbersAt({ memory }: Kernel, address: number, count: number): Float32Array {
  const lacking = address + 4 * count - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
  return new Float32Array(memory.buffer, address, count);
}

/** A grid in the kernel's memory, from one byte up to another. */
interface Stored extends Omit<Grid, "values"> {
  readonly address: number;
  readonly end: number;
}

const stored = (width: number, height: number, channels: number, address: number): Stored => ({
  ...{ width, height, channels, address },
  end: address + 4 * (width * height + SPARE_SPOTS) * channels,
});

export const valuesOf = (kernel: Kernel, { width, height, channels, address }: Stored): Float32Array =>
  numbersAt(kernel, address, width * height * channels);

/** Runs the weights that lie first in the kernel's memory, and keeps each layer's input and output from `free` on. */
export function runLayers(kernel: Kernel, design: Design, input: Input, free: number) {
  let last = stored(input.width, input.height, design.channels, free);
  input.fill(valuesOf(kernel, last));
  const layers = matricesOf(design).map((layer, index) => {
    const [from, { size, stride, margin, units }] = [last, layer];
    const shrunk = (length: number) => Math.floor((length + 2 * margin - size) / stride) + 1;
    const to = stored(shrunk(from.width), shrunk(from.height), units, from.end);
    const select = () =>
      kernel.setLayer(from.width, from.height, from.channels, size, stride, margin, to.width, to.height, units);
    numbersAt(kernel, to.end, 0);
    select();
    const floor = index === design.layers.length - 1 ? Number.NEGATIVE_INFINITY : 0;
    kernel.forward(from.address, kernel.firstFree() + 4 * layer.start, to.address, floor);
    last = to;
    return { start: layer.start, from, to, select };
  });
  return { layers, output: { ...last, values: valuesOf(kernel, last).slice() } };
}

export type Network = (input: Input) => Grid;

/** Lays each layer's weights where `runLayers` looks for them, with each two rows in one, as kernel/numbers.ts says. */
function loadWeights(kernel: Kernel, design: Design, steps: Int16Array): void {
  const { buffer, byteOffset } = numbersAt(kernel, kernel.firstFree(), steps.length);
  const paired = new Int16Array(buffer, byteOffset);
  for (const { start, rows, units } of matricesOf(design)) {
    for (let row = 0, from = start; row < rows; row++) {
      const to = 2 * (start + (row >> 1) * units) + (row & 1);
      for (let unit = 0; unit < units; unit++) paired[to + 2 * unit] = steps[from++] ?? 0;
    }
  }
}

/** The network starts on its first use, as most that import the reader run only some. */
export function networkOf(design: Design, packed: string): Network {
  const count = countWeights(design);
  let kernel: Kernel | undefined;
  return (input) => {
    if (!kernel) {
      kernel = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(compiled.wasm))).exports as unknown as Kernel;
      loadWeights(kernel, design, stepsIn(packed));
    }
    return runLayers(kernel, design, input, kernel.firstFree() + 4 * count).output;
  };
}

/** Lists of features as the input of a plain network: a row with a spot for each. */
export const rowOf = (lists: readonly ArrayLike<number>[]): Input => ({
  width: lists.length,
  height: 1,
  fill(values) {
    for (const [index, list] of lists.entries()) values.set(list, index * list.length);
  },
});

export const spotOf = ({ values, channels }: Grid, index: number): Float32Array =>
  values.subarray(index * channels, (index + 1) * channels);

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
