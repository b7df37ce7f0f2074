import type { Position } from "../game.ts";
import { cellsAt, KINDS, type Pose } from "../pieces.ts";
import { AIMS, HEIGHT, landing, type Well, WIDTH } from "../well.ts";
import type { Searcher } from "./deepen.ts";
import { WEIGHTS_SIZE } from "./weights.ts";

/** The exports of ../kernel/index.ts. A piece is its index in KINDS, and a move its index in MOVES. */
export interface Kernel extends Searcher {
  readonly memory: WebAssembly.Memory;
  defineDrop(piece: number, rows: bigint): void;
  weightsAt(): number;
  setStyle(isClassic: boolean, haste: number, isRivalWary: boolean, countsMess: boolean): void;
  setRow(level: number, row: number): void;
  measure(): void;
  setPieces(piece: number, next: number, source: number, placed: number): void;
  setScores(lead: number, chain: number, rivalChain: number): void;
  begin(budget: number): number;
  moveAt(index: number): number;
  valueOfPlace(rows: bigint, level: number, points: number, depth: number, toBeat: number): number;
  appealOfMove(move: number): number;
  describePosition(): number;
  searchOdds(piece: number, isRival: boolean): number;
}

/** ../kernel/style.ts explains the fields. */
export interface Style {
  readonly isClassic: boolean;
  readonly haste: number;
  readonly isRivalWary: boolean;
  readonly countsMess: boolean;
}

const MOVES: readonly Pose[] = KINDS.flatMap((kind) => AIMS[kind]);

/** A piece as the kernel takes it: 16 bits a row from its lowest up, and how far above the floor that row is. */
export function bitsOf(pose: Pose): { rows: bigint; level: number } {
  const cells = cellsAt(pose);
  const lowest = Math.max(...cells.map(({ row }) => row));
  const rows = cells.reduce((bits, { row, col }) => bits | (1n << BigInt(16 * (lowest - row) + col)), 0n);
  return { rows, level: HEIGHT - 1 - lowest };
}

/** `wasm` is duel.wasm of the build. */
export async function loadKernel(wasm: ArrayBuffer): Promise<Kernel> {
  const kernel = (await WebAssembly.instantiate(wasm)).instance.exports as unknown as Kernel;
  for (const aim of MOVES) kernel.defineDrop(KINDS.indexOf(aim.kind), bitsOf(aim).rows);
  return kernel;
}

function setPosition(kernel: Kernel, { well, piece, next, drawn, scores, chains, placed }: Position): void {
  for (const [row, text] of well.entries()) {
    let bits = 0;
    for (let col = 0; col < WIDTH; col++) if (text[col] !== ".") bits |= 1 << col;
    kernel.setRow(HEIGHT - 1 - row, bits);
  }
  kernel.measure();
  const source = KINDS.reduce((bag, kind, index) => (drawn.includes(kind) ? bag : bag | (1 << index)), 0);
  kernel.setPieces(KINDS.indexOf(piece), KINDS.indexOf(next), source, placed);
  kernel.setScores(scores[0] - scores[1], ...chains);
}

/** Starts a search of at most `nodes` nodes, and gives the legal moves. */
export function beginSearch(kernel: Kernel, position: Position, style: Style, nodes: number): number[] {
  kernel.setStyle(style.isClassic, style.haste, style.isRivalWary, style.countsMess);
  setPosition(kernel, position);
  return Array.from({ length: kernel.begin(nodes) }, (_, index) => kernel.moveAt(index));
}

/** Where a move comes to rest. Null for the -1 that stands for no move. */
export function poseOf(well: Well, move: number): Pose | null {
  const aim = MOVES[move];
  return aim ? landing(well, aim) : null;
}

/** Hard's weights, in the kernel's own memory. */
export const weightsIn = (kernel: Kernel): Float32Array =>
  new Float32Array(kernel.memory.buffer, kernel.weightsAt(), WEIGHTS_SIZE);
