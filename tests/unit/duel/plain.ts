// The three levels in plain code, on the game's own rules.
import { NETWORK_SIZE } from "../../../src/duel/ai/weights.ts";
import { cellsAt, KINDS } from "../../../src/duel/pieces.ts";
import { pointsFor } from "../../../src/duel/scoring.ts";
import {
  AIMS,
  fullRows,
  HEIGHT,
  heightsOf,
  isInside,
  landing,
  withoutFullRows,
  withPiece,
} from "../../../src/duel/well.ts";
import { guess } from "../../../tools/train/duel/learn.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

function faultsOf(well) {
  const heights = heightsOf(well);
  const holes = well.map(
    (text, row) => heights.filter((height, col) => text[col] === "." && height > HEIGHT - row).length,
  );
  const bumpiness = sum(heights.slice(1).map((height, col) => Math.abs(height - heights[col])));
  return { height: sum(heights), holes: sum(holes), blocked: holes.filter(Boolean).length, bumpiness };
}

export function fourWeights({ locked, rows }) {
  const { height, holes, bumpiness } = faultsOf(locked);
  return -0.510066 * height + 0.760666 * rows - 0.35663 * holes - 0.184483 * bumpiness;
}

export const dropsOf = (well, kind) =>
  AIMS[kind]
    .map((aim) => landing(well, aim))
    .filter(isInside)
    .map((pose) => {
      const locked = withPiece(well, pose);
      return { pose, locked, rows: fullRows(locked).length, well: withoutFullRows(locked) };
    });

const mostRows = (drops) => Math.max(0, ...drops.map(({ rows }) => rows));

function featuresOf(well) {
  const free = [0, ...heightsOf(well).map((height) => Math.min(HEIGHT - height, 8)), 0];
  const columns = free.slice(2).map((right, col) => 81 * free[col] + 9 * free[col + 1] + right);
  const pieces = KINDS.map((kind, index) => {
    const drops = dropsOf(well, kind);
    const cols = drops.map(({ pose }) => cellsAt(pose).map(({ col }) => col));
    const spread =
      4 + Math.max(...cols.map((four) => Math.min(...four))) - Math.min(...cols.map((four) => Math.max(...four)));
    return 729 + 14 * (2 * index + (mostRows(drops) > 0)) + (drops.length > 0 ? spread : 0);
  });
  return Int32Array.from([...columns, ...pieces]);
}

const finalValue = (lead) => lead + 1000 * Math.sign(lead);

/** Hard's value of each of its moves, by minimax with no pruning. */
export function plainHard(position, settings, weights) {
  const messOf = (well) => {
    const { height, holes, blocked, bumpiness } = faultsOf(well);
    return (
      100 * sum([holes, blocked, bumpiness, height - holes].map((fault, at) => fault * weights[NETWORK_SIZE + at]))
    );
  };
  const oddsByWell = new Map();
  let nodes = 0;

  function estimate({ well, piece, lead, chains, isRival }, drops) {
    const key = `${isRival} ${well}`;
    if (!oddsByWell.has(key))
      guess(weights, featuresOf(well), isRival, oddsByWell.set(key, new Float64Array(7)).get(key));
    const winning = (1 + oddsByWell.get(key)[KINDS.indexOf(piece)]) / 2;
    const mess = settings.countsMess ? messOf(well) - messOf(position.well) : 0;
    const ending = winning * finalValue(lead + 1000) + (1 - winning) * finalValue(lead - 1000);
    return ending + pointsFor(mostRows(drops), chains[0]) + (isRival ? mess : -mess);
  }

  const bagAfter = ({ bag, piece, placed }) => ((placed + 1) % 7 === 0 ? KINDS : bag.filter((kind) => kind !== piece));
  const after = (turn, { well, rows }, piece) => ({
    well,
    piece,
    bag: bagAfter(turn),
    lead: -turn.lead - pointsFor(rows, turn.chains[0]),
    chains: [turn.chains[1], rows > 0 ? turn.chains[0] + 1 : 0],
    placed: turn.placed + 1,
    isRival: !turn.isRival,
  });

  function appeal(drop, next) {
    const replies = dropsOf(drop.well, next);
    const handed = replies.length === 0 ? -1000 : settings.isRivalWary * pointsFor(mostRows(replies), 0);
    return pointsFor(drop.rows, 0) + fourWeights(drop) - handed;
  }

  function value(turn, depth) {
    nodes++;
    if (turn.placed === 400) return finalValue(turn.lead);
    const drops = dropsOf(turn.well, turn.piece);
    if (drops.length === 0) return finalValue(turn.lead - 1000);
    if (depth === 0) return estimate(turn, drops);
    const haste = turn.isRival ? settings.haste : 0;
    const byDraw = bagAfter(turn).map((next) => {
      const values = drops.map((drop) => -value(after(turn, drop, next), depth - 1));
      const appeals = drops.map((drop) => haste && appeal(drop, next));
      return haste * values[appeals.indexOf(Math.max(...appeals))] + (1 - haste) * Math.max(...values);
    });
    return sum(byDraw) / byDraw.length;
  }

  const bag = KINDS.filter((kind) => !position.drawn.includes(kind));
  const root = { ...position, bag, lead: position.scores[0] - position.scores[1], isRival: false };
  const values = dropsOf(root.well, root.piece).map(
    (drop) => -value(after(root, drop, position.next), settings.depth - 1),
  );
  return { values, nodes };
}
