import { BOARD_SIZE } from "../blast/board.ts";
import { DEALERS, shapeChances } from "../blast/dealers.ts";
import { SHAPES } from "../blast/pieces.ts";
import type { Move } from "../blast/plan.ts";
import type { Tray } from "../blast/position.ts";
import type { Rows } from "../grid/shape.ts";

/** Gives a file of the build by its path in the build. */
export type ReadBuildFile = (path: string) => Promise<ArrayBuffer>;

/** The exports of kernel/index.ts. Boards and shapes are bitboards, and plans are packed in one number. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  weightsAddress(): number;
  weightBytes(): number;
  setShape(index: number, cells: bigint, chance: number): void;
  setTray(first: bigint, second: bigint, third: bigint): void;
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
  solveClassic(board: bigint): number;
  solveInstant(board: bigint): number;
  solveDeep(board: bigint): number;
  surveyPlans(board: bigint): number;
  surveyedPlan(index: number): number;
  surveyedCost(index: number): number;
  canPlaceShapes(board: bigint, a: number, b: number, c: number): 0 | 1;
  countPlans(board: bigint): number;
}

/** The player's dealer is unknown, so training and look-ahead draw from this blend of all three. */
const DEALER_BLEND = { shapes: 0.1, families: 0.15, iphone: 0.75 };

/** A kernel that knows the game's shapes. Its weights are all zero. */
export async function startKernel<Exports extends Kernel = Kernel>(wasm: ArrayBuffer): Promise<Exports> {
  const kernel = (await WebAssembly.instantiate(wasm)).instance.exports as unknown as Exports;
  const shares = DEALERS.map((dealer) => shapeChances(dealer).map((chance) => chance * DEALER_BLEND[dealer]));
  for (const [index, shape] of SHAPES.entries()) {
    const chance = shares.reduce((sum, chances) => sum + (chances[index] ?? 0), 0);
    kernel.setShape(index, toBitboard(shape), chance);
  }
  return kernel;
}

/** A live view, good until the kernel's memory grows. */
export const weightsOf = (kernel: Kernel): Uint8Array =>
  new Uint8Array(kernel.memory.buffer, kernel.weightsAddress(), kernel.weightBytes());

const rowBytes = new Uint8Array(BOARD_SIZE);
const rowView = new DataView(rowBytes.buffer);

export function toBitboard(rows: Rows): bigint {
  for (let row = 0; row < BOARD_SIZE; row++) {
    const text = rows[row] ?? "";
    let byte = 0;
    for (let col = 0; col < text.length; col++) if (text[col] === "#") byte |= 1 << col;
    rowBytes[row] = byte;
  }
  return rowView.getBigUint64(0, true);
}

export function setTray(kernel: Kernel, [first, second, third]: Tray): void {
  kernel.setTray(toBitboard(first ?? []), toBitboard(second ?? []), toBitboard(third ?? []));
}

export function unpackMoves(plan: number): Move[] {
  const moves: Move[] = [];
  for (let index = 0; index < plan >>> 24; index++) {
    const move = plan >>> (8 * index);
    moves.push({ piece: (move >> 6) & 3, row: (move >> 3) & 7, col: move & 7 });
  }
  return moves;
}
