import { PIECES } from "./drop";
import { findClears, findSpreads } from "./outlook";
import { Stack } from "./stack";
import { Style } from "./style";

/** What evaluation looks at, seen by the side to move. */
export class Position {
  stack: Stack = new Stack();
  piece: i32 = 0;
  /** 1 on the searching side's turns, and -1 on its rival's. */
  side: f64 = 1;
  lead: i32 = 0;
  chain: i32 = 0;
  rivalChain: i32 = 0;
  placed: i32 = 0;
  /** The rows that the last drop filled, and its four weights. */
  rows: i32 = 0;
  tidiness: f64 = 0;

  /** See outlook.ts. */
  spreads: u64 = 0;
  clears: u64 = 0;
  /** For each piece that might be in hand. Most positions are never asked, so they are worked out on demand. */
  values: StaticArray<f64> = new StaticArray<f64>(PIECES);
  isAppraised: bool = false;

  constructor(public style: Style) {}

  /** Call it when the stack has changed. */
  survey(): void {
    this.spreads = findSpreads(this.stack);
    this.clears = findClears(this.stack);
    this.isAppraised = false;
  }
}
