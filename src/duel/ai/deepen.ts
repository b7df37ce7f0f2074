/** A kernel's alpha-beta search, standing at some position of some game. Moves are numbers. */
export interface Searcher {
  /** Exact above `toBeat`, and otherwise an upper bound. */
  valueOfMove(move: number, depth: number, toBeat: number): number;
  /** The best answer to the move just valued, or -1 where the search or the game ends first. */
  reply(depth: number): number;
  nodes(): number;
}

export interface Limits {
  /** In plies. */
  readonly depth: number;
  /** Moves to play. Work is counted instead of time so that answers repeat on any machine. */
  readonly nodes: number;
  /** How many of the best moves get an exact value. */
  readonly lines: number;
}

export interface Line {
  readonly move: number;
  readonly value: number;
  readonly reply: number;
}

/** Best first. Moves that the budget did not cover are left out. */
function rank(searcher: Searcher, moves: readonly number[], depth: number, limits: Limits): Line[] {
  const lines: Line[] = [];
  for (const move of moves) {
    const value = searcher.valueOfMove(move, depth, lines[limits.lines - 1]?.value ?? -Infinity);
    if (searcher.nodes() > limits.nodes) break;
    const place = lines.findLastIndex((line) => line.value >= value) + 1;
    lines.splice(place, 0, { move, value, reply: searcher.reply(depth) });
  }
  return lines;
}

/**
 * Searches one ply deeper at a time, so a narrow tree is searched further than a wide one.
 * Each round starts with the last one's best moves, and so counts even if the budget ends it after those.
 */
export function deepen(searcher: Searcher, legal: readonly number[], limits: Limits): { lines: Line[]; depth: number } {
  const wanted = Math.min(limits.lines, legal.length);
  let found = { lines: [] as Line[], depth: 0 };
  for (let depth = 1, moves = legal; depth <= limits.depth && wanted > 0; depth++) {
    const lines = rank(searcher, moves, depth, limits);
    if (lines.length < wanted) break;
    found = { lines: lines.slice(0, wanted), depth };
    moves = lines.map(({ move }) => move);
  }
  return found;
}
