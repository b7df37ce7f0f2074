import fc from "fast-check";
import { countLines, place, placesFor } from "../../../src/blast/board.ts";
import { classicTerms } from "../../../src/blast/classic.ts";
import { playMove } from "../../../src/blast/plan.ts";
import { NO_COMBO } from "../../../src/blast/scoring.ts";
import { hasBoxes, sideOf } from "../../../src/blast/variant.ts";
import { drawRows, shapeOf } from "../../../src/grid/shape.ts";
import { seeded } from "../../../src/random/random.ts";
import { KNOWN_SHAPES } from "../../../src/solver/catalog.ts";

/** Every plan of every length, by the plain rules, as lists of steps. */
export function* allPlans(position, rule = "deal", steps = []) {
  yield steps;
  for (const [piece, shape] of position.pieces.entries()) {
    for (const at of shape ? placesFor(position.board, shape) : []) {
      const step = playMove(position, { piece, ...at }, rule);
      yield* allPlans(step.after, rule, [...steps, step]);
    }
  }
}

export function longestPlans(position, rule = "deal") {
  const plans = [...allPlans(position, rule)];
  const most = plans.reduce((length, plan) => Math.max(length, plan.length), 0);
  return plans.filter((plan) => plan.length === most);
}

export function classicValue(position, steps) {
  const lines = steps.reduce((sum, step) => sum + countLines(step.cleared), 0);
  const terms = classicTerms(steps.at(-1)?.after.board ?? position.board, lines);
  return Object.values(terms).reduce((sum, { tenths }) => sum + tenths, 0);
}

export function randomBoard(seed, percentFilled, side = 8) {
  const random = seeded(seed);
  return drawRows(side, side, () => 100 * random() < percentFilled);
}

export const withoutFullLines = (board, boxes) => place(board, [], { row: 0, col: 0 }, boxes).board;

/** Some of these have a full line already. */
export const boards = (least, most, side) =>
  fc.tuple(fc.nat(), fc.noBias(fc.integer({ min: least, max: most }))).map((args) => randomBoard(...args, side));

const cellWithin = (size) => fc.record({ row: fc.nat(size - 1), col: fc.nat(size - 1) });

export const oddShapesOn = (side) =>
  fc
    .integer({ min: 2, max: side })
    .chain((size) => fc.array(cellWithin(size), { minLength: 2, maxLength: 7 }))
    .map(shapeOf);

const slots = fc.oneof(
  { arbitrary: fc.noBias(fc.constantFrom(...KNOWN_SHAPES)), weight: 6 },
  { arbitrary: oddShapesOn(8), weight: 1 },
  { arbitrary: fc.constant(null), weight: 1 },
);

/** Slots are drawn from three, with replacement, so that equal pieces are common. */
const trays = fc
  .tuple(fc.tuple(slots, slots, slots), fc.array(fc.nat(2), { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([pieces, picks, repeat]) => (repeat ? picks.map((pick) => pieces[pick]) : pieces))
  .filter((pieces) => pieces.some(Boolean));

/** Crowded, as the plain rules are slow. */
export const positionsOf = (variant) =>
  fc.record({
    board: boards(variant === "8" ? 50 : 60, 80, sideOf(variant)),
    boxes: fc.constant(hasBoxes(variant)),
    pieces: trays,
    combo: fc.constant(NO_COMBO),
  });

export const positions = positionsOf("8");
