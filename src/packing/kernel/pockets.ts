import { uncleared, unset } from "./memory";
import { cellCount, kindCount, kinds, stride } from "./model";
import { free } from "./position";

/** The free cells, pocket by pocket. */
export let freeCells = unset<i32>();
export let freeCount = 0;
let unseen = unset<u8>();

export function startPockets(): void {
  freeCells = uncleared<i32>(cellCount + 1);
  unseen = uncleared<u8>(cellCount);
}

/** Bit n is set when some of the pieces left have n cells together. */
function areasOfPieces(): u64 {
  let areas: u64 = 1;
  for (let index = 0; index < kindCount; index++) {
    const kind = kinds[index];
    if (kind.size < 64) for (let copy = 0; copy < kind.copies; copy++) areas |= areas << (<u64>kind.size);
  }
  return areas;
}

/** Has no branch to mispredict: a cell that was seen is written and then overwritten. */
function visit(cell: i32, end: i32): i32 {
  const isNew = <i32>unseen[cell];
  freeCells[end] = cell;
  unseen[cell] = 0;
  return end + isNew;
}

/** Lists the free cells. False when no set of pieces has the area of some pocket. */
export function pocketsAddUp(): bool {
  memory.copy(changetype<usize>(unseen), changetype<usize>(free), cellCount);
  const areas = areasOfPieces();
  let end = 0;
  for (let start = 0; start < cellCount; start++) {
    if (!unseen[start]) continue;
    const first = end;
    end = visit(start, end);
    for (let next = first; next < end; next++) {
      const cell = freeCells[next];
      end = visit(cell - stride, visit(cell - 1, visit(cell + stride, visit(cell + 1, end))));
    }
    if (end - first < 64 && !((areas >> <u64>(end - first)) & 1)) return false;
  }
  freeCount = end;
  return true;
}
