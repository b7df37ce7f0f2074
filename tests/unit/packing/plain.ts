// Packing by brute force, written apart from the product's rules, and small puzzles to try it on.
import fc from "fast-check";
import { cellsOf, orientations, shapeOf } from "../../../src/grid/shape.ts";
import { loadEngine } from "../../../src/packing/bridge.ts";
import { areaOf, NO_RULES, plainPiece } from "../../../src/packing/puzzle.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";

export const engine = await loadEngine(readFromSource);
export const NO_LIMIT = { limitMs: Number.POSITIVE_INFINITY, now: () => 0 };

/** A clock that gains a millisecond each time that it is read, so that a limit is the same on every machine. */
export function ticks(limitMs) {
  let time = 0;
  return { limitMs, now: () => time++ };
}

/** Boards and pieces have their rows joined by "/", and pieces are parted by spaces. */
export const puzzleOf = (board, pieces, rules = {}) => ({
  board: board.split("/"),
  pieces: pieces.split(" ").map((rows) => plainPiece(rows.split("/"))),
  rules: { ...NO_RULES, ...rules },
});

// biome-ignore format: one line
const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const nameOf = ({ row, col }) => `${row},${col}`;
const footprint = (cells) => cells.map(nameOf).sort().join(" ");
const cellsUnder = (placement) => cellsOf(placement.shape, placement);

const shapesOf = (piece, rules) => (rules.direction && piece.locked ? [piece.shape] : orientations(piece.shape, rules));

/** Every placement of a piece on the empty board. */
export function placesOf({ board, pieces, rules }, piece) {
  const allowed = rules.colours ? `.${pieces[piece].colour?.[0].toUpperCase() ?? ""}` : ".RYGB";
  return shapesOf(pieces[piece], rules)
    .flatMap((shape) => board.flatMap((text, row) => [...text].map((_, col) => ({ piece, shape, row, col }))))
    .filter((place) => cellsUnder(place).every(({ row, col }) => allowed.includes(board[row]?.[col] ?? "#")));
}

function slidesIn(board, others, placement) {
  const taken = new Set(others.flatMap(cellsUnder).map(nameOf));
  const reached = new Map([[nameOf(placement), placement]]);
  for (const at of reached.values()) {
    const cells = cellsUnder(at);
    if (cells.some((cell) => board[cell.row]?.[cell.col] === "#" || taken.has(nameOf(cell)))) continue;
    if (cells.every(({ row, col }) => board[row]?.[col] === undefined)) return true;
    for (const [down, right] of STEPS) {
      const next = { ...at, row: at.row + down, col: at.col + right };
      if (!reached.has(nameOf(next))) reached.set(nameOf(next), next);
    }
  }
  return false;
}

const hasOrder = (board, before, rest) =>
  rest.length === 0 ||
  rest.some(
    (next, index) => slidesIn(board, before, next) && hasOrder(board, [...before, next], rest.toSpliced(index, 1)),
  );

/** Whether the placements can be played in this order. */
export function isLegal(puzzle, placed) {
  const cells = placed.flatMap(cellsUnder).map(nameOf);
  const isAllowed = (placement, index) =>
    placesOf(puzzle, placement.piece).some(
      (place) => footprint(cellsUnder(place)) === footprint(cellsUnder(placement)),
    ) &&
    (!puzzle.rules.reach || slidesIn(puzzle.board, placed.slice(0, index), placement));
  const pieces = new Set(placed.map(({ piece }) => piece));
  return new Set(cells).size === cells.length && pieces.size === placed.length && placed.every(isAllowed);
}

/** The ways to finish after `placed`. Those that differ only by a swap of equal pieces are one. */
export function countPlainly(puzzle, placed = []) {
  const { board, pieces, rules } = puzzle;
  const kinds = pieces.map((piece) => [rules.colours && piece.colour, shapesOf(piece, rules).map(String).sort()]);
  const choices = [...pieces.keys()]
    .filter((index) => !placed.some(({ piece }) => piece === index))
    .map((piece) => placesOf(puzzle, piece).map((place) => ({ ...place, names: cellsUnder(place).map(nameOf) })));
  const verdicts = new Map();
  const open = board.join("").replaceAll("#", "").length;
  function extend(added, taken, next = 0) {
    if (next === choices.length) {
      if (rules.spare && taken.length < open) return;
      const key = String(added.map(({ piece, names }) => `${kinds[piece]} ${names}`).sort());
      if (!verdicts.has(key)) verdicts.set(key, !rules.reach || hasOrder(board, placed, added));
      return;
    }
    if (rules.spare) extend(added, taken, next + 1);
    for (const place of choices[next])
      if (!place.names.some((name) => taken.includes(name)))
        extend([...added, place], [...taken, ...place.names], next + 1);
  }
  extend([], placed.flatMap(cellsUnder).map(nameOf));
  return [...verdicts.values()].filter(Boolean).length;
}

const shapes = fc.array(fc.nat(99), { minLength: 1, maxLength: 5 }).map((choices) => {
  const cells = [{ row: 0, col: 0 }];
  for (const choice of choices) {
    const [{ row, col }, [down, right]] = [cells[(choice >> 2) % cells.length], STEPS[choice & 3]];
    cells.push({ row: row + down, col: col + right });
  }
  return shapeOf(cells);
});

const pieces = fc.record({ shape: shapes, colour: fc.constantFrom(null, "red", "blue"), locked: fc.boolean() });

const boards = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 3, max: 4 }), fc.constantFrom(".", ".......#", "......#RB"))
  .chain(([height, width, marks]) => {
    const row = fc.string({ unit: fc.constantFrom(...marks), minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .filter((board) => /[^#]/.test(board.join("")));

/** Pieces are taken while they fit by area, so most puzzles are tight and many have twins. */
export const smallPuzzles = (rules) =>
  fc
    .tuple(boards, fc.array(pieces, { minLength: 4, maxLength: 4 }), fc.boolean(), fc.boolean(), fc.boolean())
    .map(([board, offered, hasTwins, rotate, mirror]) => {
      if (rules.spare) {
        // A corner of the board and some small pieces, so that it can often be filled.
        const corner = board.slice(0, 2).map((row) => row.slice(0, 3));
        const pieces = [...offered, ...(hasTwins ? [["#"], ["#"]] : [["##"]]).map(plainPiece)];
        return { board: corner, pieces, rules: { ...NO_RULES, rotate, mirror, ...rules } };
      }
      let room = board.join("").replaceAll("#", "").length;
      const taken = (hasTwins ? offered.with(1, offered[0]) : offered).filter(({ shape }, index) => {
        const size = cellsOf(shape).length;
        if (size > room && index > 0) return false;
        room -= size;
        return true;
      });
      return { board, pieces: taken, rules: { ...NO_RULES, rotate, mirror, ...rules } };
    })
    .filter(({ board }) => /[^#]/.test(board.join("")))
    // Brute force is slow where there is much room to spare.
    .filter(({ board, pieces }) => board.join("").replaceAll("#", "").length - areaOf(pieces) <= 5);

export const RULE_SETS = [
  ["no optional rule", {}],
  ["colour matching", { colours: true }],
  ["direction", { direction: true }],
  ["reachability", { reach: true }],
  ["every rule", { colours: true, direction: true, reach: true }],
  ["spare pieces", { spare: true }],
  ["spare pieces and every rule", { spare: true, colours: true, direction: true, reach: true }],
];
