import { Board } from "./bitboard";
import { listEntries } from "./pattern-entries";
import { ENTRY_COUNT, entries } from "./pattern-table";

// The learned part of the quick cost: the sum of a board's entries in a table, which learns to rank plans as the
// network does.

/** An entry is an i8, in quarters of the quick cost's unit. */
const STEPS_PER_COST = 4;

/** Where the tables lie among the weights. network.ts, which lays those out, sets it. */
export let patternTables: usize = 0;

export function placeTables(address: usize): void {
  patternTables = address;
}

export function patternCost(table: usize, board: Board): i32 {
  listEntries(board);
  let sum = 0;
  for (let at = entries; at < entries + 4 * ENTRY_COUNT; at += 16) {
    sum += <i32>load<i8>(table + load<u32>(at)) + load<i8>(table + load<u32>(at, 4));
    sum += <i32>load<i8>(table + load<u32>(at, 8)) + load<i8>(table + load<u32>(at, 12));
  }
  return sum / STEPS_PER_COST;
}
