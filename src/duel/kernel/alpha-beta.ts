export const MOST_PLIES = 32;
export const MOST_MOVES = 64;
const MOST_DRAWS = 8;
/** Moves are numbers below this. */
const MOVE_IDS = 256;

export const NO_MOVE = -1;

/** The search's notes on one ply. */
class Ply {
  moves: StaticArray<i32> = new StaticArray<i32>(MOST_MOVES);
  /** For ordering: the lower, the sooner a move is tried. */
  keys: StaticArray<f64> = new StaticArray<f64>(MOST_MOVES);
  /** The best value and move so far after each draw. */
  bestValues: StaticArray<f64> = new StaticArray<f64>(MOST_DRAWS);
  bestMoves: StaticArray<i32> = new StaticArray<i32>(MOST_DRAWS);
  /** For each move, when it last ended a search here, in nodes. */
  lastCut: StaticArray<i32> = new StaticArray<i32>(MOVE_IDS);
}

/**
 * Negamax with alpha-beta pruning for any two-player, zero-sum game. It gives the value of plain minimax.
 * A turn is a draw, which both players see, and then a move. The draw matters only from the next turn on.
 *
 * A State has:
 * - `listMoves(into)`: writes the legal moves and gives their number, which is 0 when the game is over.
 * - `draws`: the number of equally likely draws. With one, the turn has no chance node.
 * - `haste`: the chance, below 1, that the mover makes the move with the most `appeal()` instead of the best one.
 * - `play(move)`: the next State, which need only last until the next `play`.
 * - `reveal(draw)`: completes a State from `play` with the draw, and may be called again with another.
 * - `value()`: for the player to move. It is exact when the game is over, and otherwise an estimate.
 * - `appeal()`: how good the last move looks at a glance to the player who made it.
 */
export class AlphaBeta<State> {
  /** Moves played so far: the unit of work. Past `budget`, values mean nothing. */
  nodes: i32 = 0;
  budget: i32 = i32.MAX_VALUE;
  /** Indexed by the remaining depth. */
  private plies: StaticArray<Ply> = new StaticArray<Ply>(MOST_PLIES);

  constructor() {
    for (let depth = 0; depth < MOST_PLIES; depth++) this.plies[depth] = new Ply();
  }

  /** Forgets earlier searches, so that the same question always gets the same answer. */
  begin(budget: i32): void {
    this.nodes = 0;
    this.budget = budget;
    for (let depth = 0; depth < MOST_PLIES; depth++) this.plies[depth].lastCut.fill(0);
  }

  /** The value of a move whose draw is known: exact above `toBeat`, and otherwise an upper bound. */
  valueOfMove(state: State, move: i32, depth: i32, toBeat: f64): f64 {
    return this.valueOfMoveTo(state.play(move), depth, toBeat);
  }

  /** The same for a move that the caller has played, and that led to `next`. */
  valueOfMoveTo(next: State, depth: i32, toBeat: f64): f64 {
    this.nodes++;
    this.plies[depth - 1].bestMoves.fill(NO_MOVE);
    next.reveal(0);
    return -this.value(next, depth - 1, -Infinity, -toBeat);
  }

  /** After `valueOfMove`: the answer that was best after the most draws. */
  reply(depth: i32): i32 {
    const replies = this.plies[depth - 1].bestMoves;
    let commonest = NO_MOVE;
    let most = 0;
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      let count = 0;
      for (let other = draw; other < MOST_DRAWS; other++) count += i32(replies[other] === replies[draw]);
      if (replies[draw] === NO_MOVE || count <= most) continue;
      commonest = replies[draw];
      most = count;
    }
    return commonest;
  }

  /** Exact between `alpha` and `beta`, and otherwise a bound on the same side of them. */
  value(state: State, depth: i32, alpha: f64, beta: f64): f64 {
    const ply = this.plies[depth];
    const count = depth > 0 && this.nodes <= this.budget ? state.listMoves(ply.moves) : 0;
    if (count === 0) return state.value();

    const draws = state.draws;
    const haste = state.haste;
    const isCertain = draws === 1 && haste === 0;
    const floor = isCertain ? alpha : -Infinity;
    const ceiling = isCertain ? beta : Infinity;
    const best = ply.bestValues;
    for (let draw = 0; draw < draws; draw++) best[draw] = -Infinity;
    const hasty = haste > 0 ? this.playHastily(state, depth, count) : 0;
    if (haste > 0 && hasty >= beta) return hasty;
    if (depth > 1) this.orderByLook(state, ply, count);
    else this.startWithLastCut(ply, count);

    // Each move is tried under all draws before the next move is. The mean of the best values so far is then a
    // lower bound from the first move on, and a chance node is cut off as early as a plain one.
    let mean: f64 = -Infinity;
    for (let index = 0; index < count; index++) {
      const move = ply.moves[index];
      const next = state.play(move);
      this.nodes++;
      let sum: f64 = 0;
      for (let draw = 0; draw < draws; draw++) {
        next.reveal(draw);
        const held = best[draw];
        const value = -(depth > 1 ? this.value(next, depth - 1, -ceiling, -max(floor, held)) : next.value());
        if (value > held) {
          best[draw] = value;
          ply.bestMoves[draw] = move;
        }
        sum += best[draw];
      }
      mean = haste * hasty + ((1 - haste) * sum) / draws;
      if (mean < beta) continue;
      ply.lastCut[move] = this.nodes;
      break;
    }
    return mean;
  }

  /** The mean value of the most appealing moves, which become the best so far. */
  private playHastily(state: State, depth: i32, count: i32): f64 {
    const ply = this.plies[depth];
    const draws = state.draws;
    const appeals = ply.keys;
    appeals.fill(-Infinity, 0, draws);
    this.nodes += count;
    for (let index = 0; index < count; index++) {
      const next = state.play(ply.moves[index]);
      for (let draw = 0; draw < draws; draw++) {
        next.reveal(draw);
        const appeal = next.appeal();
        if (appeal <= appeals[draw]) continue;
        appeals[draw] = appeal;
        ply.bestMoves[draw] = ply.moves[index];
      }
    }
    let sum: f64 = 0;
    for (let draw = 0; draw < draws; draw++) {
      const next = state.play(ply.bestMoves[draw]);
      this.nodes++;
      next.reveal(draw);
      ply.bestValues[draw] = -this.value(next, depth - 1, -Infinity, Infinity);
      sum += ply.bestValues[draw];
    }
    return sum / draws;
  }

  /** Best first by a look one ply ahead, which costs little beside the subtrees that it prunes. */
  private orderByLook(state: State, ply: Ply, count: i32): void {
    const moves = ply.moves;
    const keys = ply.keys;
    this.nodes += count;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const next = state.play(move);
      let forRival: f64 = 0;
      for (let draw = 0; draw < state.draws; draw++) {
        next.reveal(draw);
        forRival += next.value();
      }
      let place = index;
      for (; place > 0 && keys[place - 1] > forRival; place--) {
        keys[place] = keys[place - 1];
        moves[place] = moves[place - 1];
      }
      keys[place] = forRival;
      moves[place] = move;
    }
  }

  /** On the last ply a look ahead would be the search itself. A move that refuted a neighbour is a cheap guess. */
  private startWithLastCut(ply: Ply, count: i32): void {
    const moves = ply.moves;
    for (let index = count - 1; index > 0; index--) {
      const later = moves[index];
      if (ply.lastCut[later] <= ply.lastCut[moves[index - 1]]) continue;
      moves[index] = moves[index - 1];
      moves[index - 1] = later;
    }
  }
}
