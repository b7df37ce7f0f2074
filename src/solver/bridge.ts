import type { Board } from "../blast/board.ts";
import type { Mix } from "../blast/dealers.ts";
import type { Move } from "../blast/plan.ts";
import { TRAY_SLOTS, type Tray } from "../blast/position.ts";
import { hasBoxes, sideOf, type Variant } from "../blast/variant.ts";
import { keyOf, type Rows, type Shape } from "../grid/shape.ts";
import { familyOf, isKnown, KNOWN_SHAPES, shareBands } from "./catalog.ts";

/** Gives a file of the build by its path in the build. */
export type ReadBuildFile = (path: string) => Promise<ArrayBuffer>;

/** The exports of kernel/index.ts. Boards and shapes are drawn and then set, and plans are packed in one number. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  weightsAddress(): number;
  weightBytes(): number;
  drawRow(row: number, bits: number): void;
  setBoard(): void;
  setSlot(slot: number): void;
  setShape(index: number, family: number): void;
  setChance(index: number, chance: number): void;
  setDealer(shapes: number, shareBands: bigint): void;
  setGoal(
    threeMoves: boolean,
    count: number,
    left: number,
    breakCost: number,
    pointWorth: number,
    clearWorth: number,
    cellWorth: number,
    keepsCombo: boolean,
  ): void;
  solveClassic(): number;
  solveInstant(): number;
  solveDeep(): number;
  solveQuickly(): number;
  quickCost(): number;
  surveyPlans(most: number): number;
  surveyedPlan(index: number): number;
  surveyedCost(index: number): number;
  canPlaceShapes(a: number, b: number, c: number): 0 | 1;
  countAllPlans(): number;
  boardRisk(): number;
  countOpenings(): number;
  countSafeOpenings(): number;
}

/** The 8×8 board fits 64 bits, and the others share the kernel of 128. */
export const isWide = (variant: Variant): boolean => variant !== "8";

export const kernelPath = (variant: Variant): string => (isWide(variant) ? "solver.wide.wasm" : "solver.wasm");

function draw(kernel: Kernel, rows: Rows): void {
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row] ?? "";
    let bits = 0;
    for (let col = 0; col < text.length; col++) if (text[col] === "#") bits |= 1 << col;
    kernel.drawRow(row, bits);
  }
}

function setShape(kernel: Kernel, index: number, shape: Shape): void {
  draw(kernel, shape);
  kernel.setShape(index, familyOf(shape));
}

/** A kernel that has the known shapes, and no dealer yet. Its weights are all zero. */
export async function startKernel<Exports extends Kernel = Kernel>(
  wasm: ArrayBuffer,
  variant: Variant,
): Promise<Exports> {
  const bitboard = { SIDE: sideOf(variant), HAS_BOXES: Number(hasBoxes(variant)) };
  const kernel = (await WebAssembly.instantiate(wasm, { bitboard })).instance.exports as unknown as Exports;
  for (const [index, shape] of KNOWN_SHAPES.entries()) setShape(kernel, index, shape);
  return kernel;
}

/** Working these out takes as long as a search, and the same few mixes are set again and again. */
const dealers = new WeakMap<Mix, { catalog: Mix; bands: bigint }>();

function dealerOf(mix: Mix) {
  const chances = new Map(mix.map(({ shape, chance }) => [keyOf(shape), chance]));
  const known = KNOWN_SHAPES.map((shape) => ({ shape, chance: chances.get(keyOf(shape)) ?? 0 }));
  const dealer = { catalog: [...known, ...mix.filter(({ shape }) => !isKnown(shape))], bands: shareBands(mix) };
  dealers.set(mix, dealer);
  return dealer;
}

/** Returns the mix in the order of the kernel's catalog, with every known shape. */
export function setDealer(kernel: Kernel, mix: Mix): Mix {
  const { catalog, bands } = dealers.get(mix) ?? dealerOf(mix);
  for (const [index, { shape, chance }] of catalog.entries()) {
    if (index >= KNOWN_SHAPES.length) setShape(kernel, index, shape);
    kernel.setChance(index, chance);
  }
  kernel.setDealer(catalog.length, bands);
  return catalog;
}

/** A live view, good until the kernel's memory grows. */
export const weightsOf = (kernel: Kernel): Uint8Array =>
  new Uint8Array(kernel.memory.buffer, kernel.weightsAddress(), kernel.weightBytes());

export function setBoard(kernel: Kernel, board: Board): void {
  draw(kernel, board);
  kernel.setBoard();
}

export function setTray(kernel: Kernel, tray: Tray): void {
  for (let slot = 0; slot < TRAY_SLOTS; slot++) {
    draw(kernel, tray[slot] ?? []);
    kernel.setSlot(slot);
  }
}

export function unpackMoves(plan: number): Move[] {
  const moves: Move[] = [];
  for (let index = 0; index < (plan & 3); index++) {
    const move = plan >>> (2 + 10 * index);
    moves.push({ piece: (move >> 8) & 3, row: (move >> 4) & 15, col: move & 15 });
  }
  return moves;
}
