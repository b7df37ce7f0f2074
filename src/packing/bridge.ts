/** The exports of kernel/index.ts, whose terms kernel/model.ts explains. Booleans come back as 0 and 1. */
export interface Kernel {
  startPuzzle(stride: number, cells: number, kinds: number, words: number): void;
  setCell(cell: number, colour: number): void;
  addKind(copies: number, size: number, colour: number, imbalance: number, weight: number): void;
  addForm(form: number): void;
  addOffset(offset: number): void;
  startSearch(mustSlideIn: boolean): void;
  seed(value: number): void;
  isLegal(move: number): number;
  forbid(move: number): void;
  lay(move: number): void;
  liftTo(depth: number): void;
  laidCount(): number;
  laidMove(index: number): number;
  fillGreedily(): void;
  backtrack(one: boolean, mostSteps: number): number;
  solutionsFound(): number;
  beam(width: number): number;
}

/** The imports of kernel/host.ts. */
export interface Host {
  poll(steps: number): number;
  canAssemble(): boolean;
  isWanted(): boolean;
}

/** The kernel holds one puzzle at a time, and calls the host that was set last. */
export interface Engine {
  readonly kernel: Kernel;
  readonly host: Host;
}

export async function loadEngine(read: (path: string) => Promise<ArrayBuffer>): Promise<Engine> {
  const host: Host = { poll: () => 0, canAssemble: () => true, isWanted: () => true };
  const { instance } = await WebAssembly.instantiate(await read("packing.wasm"), {
    host: {
      poll: (steps: number) => host.poll(steps),
      canAssemble: () => host.canAssemble(),
      isWanted: () => host.isWanted(),
    },
  });
  return { kernel: instance.exports as unknown as Kernel, host };
}
