import { keyOf } from "../grid/shape.ts";
import type { Engine } from "./bridge.ts";
import type { Game } from "./game.ts";
import { isSolution, without } from "./moves.ts";
import type { Reason } from "./obstacles.ts";
import { covered, kindsOf, neighbours, type Placement, type Puzzle, WALL, walledIn } from "./puzzle.ts";
import { assemblyOrder, floorOf } from "./reach.ts";
import { type Budget, solve } from "./solve.ts";

export type Hint =
  /** The puzzle can be finished from `placement`, as `solution` shows. */
  | { readonly kind: "place"; readonly placement: Placement; readonly solution: readonly Placement[] }
  /** Without these pieces it can be finished. With them it cannot, if `proved`; otherwise the search ran out of time. */
  | { readonly kind: "take-back"; readonly pieces: readonly number[]; readonly proved: boolean }
  | { readonly kind: "impossible"; readonly reason: Reason }
  | { readonly kind: "unknown"; readonly stuck: boolean };

/** The rest of a known solution that has these placements, or null. Equal pieces may have changed places. */
function restOf(puzzle: Puzzle, solution: readonly Placement[], placed: readonly Placement[]): Placement[] | null {
  const spot = ({ shape, row, col }: Placement) => `${row},${col} ${keyOf(shape)}`;
  const rest: Placement[] = [];
  for (const { pieces } of kindsOf(puzzle)) {
    const own = placed.filter(({ piece }) => pieces.includes(piece));
    const unused = pieces.filter((index) => !own.some(({ piece }) => piece === index));
    const taken = own.map(spot);
    const wanted = solution.filter(({ piece }) => pieces.includes(piece));
    const left = wanted.filter((placement) => !taken.includes(spot(placement)));
    if (own.length + left.length !== wanted.length) return null;
    rest.push(...left.map((placement, index) => ({ ...placement, piece: unused[index] ?? placement.piece })));
  }
  return puzzle.rules.reach ? assemblyOrder(floorOf(walledIn(puzzle.board, placed)), rest, covered) : rest;
}

/** The placement that touches walls and pieces on the most sides, and so looks the most natural. */
function snuggest({ board }: Puzzle, placed: readonly Placement[], rest: readonly Placement[]): Placement | undefined {
  const room = walledIn(board, placed);
  const contact = (placement: Placement) =>
    covered(placement)
      .flatMap(neighbours)
      .filter(({ row, col }) => (room[row]?.[col] ?? WALL) === WALL).length;
  return rest.toSorted((a, b) => contact(b) - contact(a))[0];
}

/** The game must not be finished. `earlier` is the last hint's solution, which is used if it still holds. */
export function hint(engine: Engine, game: Game, { limitMs, now }: Budget, earlier: readonly Placement[] = []): Hint {
  const { puzzle, placed } = game;
  const deadline = now() + limitMs;
  const known = [game.solution ?? [], earlier].filter((whole) => isSolution(puzzle, whole));

  /** How the pieces that are not `kept` can follow them. A search may use `share` of the time that is left. */
  function finish(kept: readonly Placement[], share: number): Placement[] | Reason | null {
    for (const whole of known) {
      const rest = restOf(puzzle, whole, kept);
      if (rest) return rest;
    }
    if (share === 0 || now() >= deadline) return null;
    const left = [...puzzle.pieces.entries()].filter(([index]) => !kept.some(({ piece }) => piece === index));
    const smaller = { ...puzzle, board: walledIn(puzzle.board, kept), pieces: left.map(([, piece]) => piece) };
    const answer = solve(engine, smaller, { limitMs: (deadline - now()) * share, now });
    if (answer.status !== "solved") return answer.status === "impossible" ? answer.reason : null;
    const rest = answer.placements.map((placement) => ({ ...placement, piece: left[placement.piece]?.[0] ?? 0 }));
    known.push([...kept, ...rest]);
    return rest;
  }
  const canFinish = (kept: readonly Placement[], share: number) => Array.isArray(finish(kept, share));

  const rest = finish(placed, placed.length === 0 ? 1 : 1 / 2);
  if (Array.isArray(rest)) {
    const placement = puzzle.rules.reach ? rest[0] : snuggest(puzzle, placed, rest);
    return placement ? { kind: "place", placement, solution: [...placed, ...rest] } : { kind: "unknown", stuck: false };
  }
  const proved = rest !== null;

  const newestFirst = placed.map(({ piece }) => piece).reverse();
  const culprit =
    newestFirst.find((piece) => canFinish(without(placed, piece), 0)) ??
    newestFirst.find((piece, index) => canFinish(without(placed, piece), index === 0 ? 1 / 3 : 1 / placed.length));
  if (culprit !== undefined) return { kind: "take-back", pieces: [culprit], proved };

  const fromScratch = placed.length === 0 ? rest : finish([], 1 / 2);
  if (fromScratch === null) return { kind: "unknown", stuck: proved };
  if (!Array.isArray(fromScratch)) return { kind: "impossible", reason: fromScratch };
  const kept: Placement[] = [];
  for (const placement of placed) {
    if (kept.length < placed.length - 1 && canFinish([...kept, placement], 1 / placed.length)) kept.push(placement);
  }
  return {
    kind: "take-back",
    pieces: newestFirst.filter((index) => !kept.some(({ piece }) => piece === index)),
    proved,
  };
}
