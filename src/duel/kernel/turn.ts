import { drops, firstDrops, PIECES } from "./drop";
import { appealOf, appraise } from "./evaluate";
import { fourWeights } from "./four-weights";
import { Position } from "./position";
import { PIECE_LIMIT, pointsFor } from "./scoring";
import { Style } from "./style";

// A bag is a bit for each piece.
const FULL_BAG = (1 << PIECES) - 1;

/** For each bag, its pieces in order, a byte each. */
const CONTENTS = new StaticArray<u8>(8 * (FULL_BAG + 1));
for (let bag = 1; bag <= FULL_BAG; bag++) {
  for (let left = bag, place = 8 * bag; left; left &= left - 1) CONTENTS[place++] = u8(ctz(left));
}

/** A position with its moves and draws: the State of AlphaBeta. Each ply has one. */
export class Turn extends Position {
  /** What `piece` may be, and what was in the bag that it came from. */
  candidates: i32 = 0;
  source: i32 = 0;
  /** The rival's next piece as a bag of one, where it is on show. */
  shown: i32 = 0;

  /** What `play` writes over. */
  following: Turn | null;

  constructor(style: Style, following: Turn | null) {
    super(style);
    this.following = following;
  }

  /** What the rival's next piece comes from. */
  private get bag(): i32 {
    const left = this.source & ~(1 << this.piece);
    return left === 0 || (this.placed + 1) % PIECES === 0 ? FULL_BAG : left;
  }

  get draws(): i32 {
    return popcnt(this.shown || this.bag);
  }

  get haste(): f64 {
    return this.side < 0 ? this.style.haste : 0;
  }

  listMoves(into: StaticArray<i32>): i32 {
    if (this.placed >= PIECE_LIMIT) return 0;
    let count = 0;
    for (let move = firstDrops[this.piece], end = firstDrops[this.piece + 1]; move < end; move++) {
      into[count] = move;
      count += i32(this.stack.admits(drops[move]));
    }
    return count;
  }

  play(move: i32): Turn {
    const next = this.following as Turn;
    const rows = next.stack.lock(this.stack, drops[move]);
    next.rows = rows;
    next.tidiness = fourWeights(next.stack, rows);
    if (rows > 0) next.stack.clear();
    return this.handOver(next, pointsFor(rows, this.chain));
  }

  /** Locks a piece that was steered into its place. Only Hard's values hold after it: it sets no four weights. */
  playSteered(pieceRows: u64, level: i32, points: i32): Turn {
    const next = this.following as Turn;
    next.stack.copyWith(this.stack, pieceRows, level);
    next.stack.clear();
    return this.handOver(next, points);
  }

  /** Makes `next`, whose stack is set, the turn after a move that scored `points`. */
  private handOver(next: Turn, points: i32): Turn {
    next.side = -this.side;
    next.lead = -this.lead - points;
    next.chain = this.rivalChain;
    next.rivalChain = points > 0 ? this.chain + 1 : 0;
    next.placed = this.placed + 1;
    next.source = this.bag;
    next.candidates = this.shown || next.source;
    next.survey();
    return next;
  }

  reveal(draw: i32): void {
    this.piece = CONTENTS[8 * this.candidates + draw];
  }

  appeal(): f64 {
    return appealOf(this);
  }

  value(): f64 {
    if (this.style.isClassic) return this.side * this.tidiness;
    if (!this.isAppraised) appraise(this);
    this.isAppraised = true;
    return this.values[this.piece];
  }
}
