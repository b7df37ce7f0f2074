import { BOARD_SIZE } from "../blast/board.ts";
import type { Move } from "../blast/plan.ts";
import type { Tray } from "../blast/position.ts";
import type { Rows } from "../grid/shape.ts";

/** Gives a file of the build by its path in the build. */
export type ReadBuildFile = (path: string) => Promise<ArrayBuffer>;

/** The exports of kernel/index.ts. Boards and shapes are bitboards, and plans are packed in one number. */
export interface Kernel {
  setTray(first: bigint, second: bigint, third: bigint): void;
  solveClassic(board: bigint): number;
  countPlans(board: bigint): number;
}

export async function loadKernel(read: ReadBuildFile): Promise<Kernel> {
  const { instance } = await WebAssembly.instantiate(await read("solver.wasm"));
  return instance.exports as unknown as Kernel;
}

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
