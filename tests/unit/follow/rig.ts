// A game, a screen and a clock around the follower, with no browser. The screen gives what the reader would.
import { NEW_GAME, stepsOf } from "../../../src/advice/game.ts";
import { cellsIn, EMPTY_BOARD, place, placesFor } from "../../../src/blast/board.ts";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { playMove } from "../../../src/blast/plan.ts";
import { newState } from "../../../src/follow/state.ts";
import { step } from "../../../src/follow/step.ts";
import { ghostsOf, marksOf, phaseOf } from "../../../src/follow/view.ts";
import { middleDistance, overlapArea } from "../../../src/grid/rect.ts";
import { cellsOf, hasCell, heightOf, isFilled, keyOf, sameRows, widthOf, withCells } from "../../../src/grid/shape.ts";
import { below, pick, seeded } from "../../../src/random/random.ts";

export const BOARD_RECT = { x: 100, y: 100, width: 400, height: 400 };
export const EMPTY = { colour: [30, 36, 70], odds: -20 };
const BLOCK_COLOURS = [
  [230, 60, 60],
  [60, 200, 90],
  [240, 200, 40],
  [90, 140, 250],
];
const ACTIVE_FOR = 5000;
const CAPTURE_MS = 20;

const repeated = (colour, count) => [].concat(...Array(count).fill(colour));

/** Places as many pieces as it can, each in the first place that lets it. */
function plan(position) {
  let longest = [];
  for (const [piece, shape] of position.pieces.entries()) {
    for (const at of shape ? placesFor(position.board, shape).slice(0, 4) : []) {
      const moves = [{ piece, ...at }, ...plan(playMove(position, { piece, ...at }, "deal").after)];
      if (moves.length > longest.length) longest = moves;
      if (longest.length === position.pieces.filter(Boolean).length) return longest;
    }
  }
  return longest;
}

export class Rig {
  time = 0;
  state = newState(NEW_GAME, { strategy: "survive", comboRule: "deal" }, false, 0);
  start = this.state;
  events = [];
  captures = [];
  dealt = [];
  sighted = [];
  pending = [];
  activeUntil = 0;

  /** The game. `looks` overrides how cells are drawn, by "row,col". */
  board = EMPTY_BOARD;
  colours = new Map();
  looks = new Map();
  stones = [];
  pieces = [];
  nextDeal = null;
  lifted = null;
  /** What captures meet instead of the game: a cause, or "silence". */
  failure = null;
  blockOdds = 6;
  readerDoubts = [];
  doubtedShapes = [];
  /** Where the reader sees a dot that is no piece. */
  phantom = null;
  /** What the reader makes of each piece, and what it says is wrong with the picture. */
  misread = null;
  trouble = null;

  /** `boxes` and `refills` are the game's rules, and `ruled` is whether its boxes look as if they clear. `reflows` and `onGrid` are its tray's habits. */
  constructor({ seed = 1, framed = true, board = EMPTY_BOARD, pieces = null, shapes = SHAPES, ...rules } = {}) {
    Object.assign(this, { random: seeded(seed), framed, board, shapes, ...rules });
    this.deal(pieces);
    this.send({ kind: "shown" });
  }

  deal(pieces = null) {
    this.pieces = pieces ?? [0, 1, 2].map(() => this.shapes[below(this.random, this.shapes.length)]);
    this.pieceColours = this.pieces.map(() => below(this.random, BLOCK_COLOURS.length));
  }

  newGame() {
    Object.assign(this, { board: this.emptied, stones: [], lifted: null });
    this.deal();
  }

  rectOf(slot) {
    const [width, height] = [widthOf(this.pieces[slot]) / 18, heightOf(this.pieces[slot]) / 18];
    const rank = this.pieces.slice(0, slot).filter(Boolean).length;
    const middle = this.reflows ? (rank + 0.5) / this.pieces.filter(Boolean).length : (slot + 0.5) / 3;
    // On a grid, a piece of even width lies half a cell to the left.
    const x = middle - width / 2 - (this.onGrid && widthOf(this.pieces[slot]) % 2 === 0 ? 1 / 36 : 0);
    return { x, y: 1.25 - height / 2, width, height };
  }

  shownSlots = () => [0, 1, 2].filter((slot) => this.pieces[slot] && slot !== this.lifted);

  signatureIn(rect) {
    const slot = this.shownSlots().find((one) => middleDistance(this.rectOf(one), rect) < 1 / 16);
    if (slot === undefined) return repeated([20, 20, 40], 9);
    const marks = keyOf(this.pieces[slot]).padEnd(27, "/");
    return repeated(BLOCK_COLOURS[this.pieceColours[slot]], 9).map((level, at) => (marks[at] === "#" ? level : at));
  }

  lookOf(cell) {
    const key = `${cell.row},${cell.col}`;
    const block = { colour: BLOCK_COLOURS[this.colours.get(key) ?? 0], odds: this.blockOdds };
    return this.looks.get(key) ?? (isFilled(this.board, cell) ? block : EMPTY);
  }

  frameFor({ depth, slots }) {
    const looks = cellsIn(this.board).map((cell) => this.lookOf(cell));
    const jitter = (levels) => levels.map((level) => level + below(this.random, 3));
    const pieces = this.shownSlots().map((slot) => ({
      ...{ shape: this.pieces[slot], alternatives: [], dim: false },
      ...{ rect: this.rectOf(slot), signature: this.signatureIn(this.rectOf(slot)) },
    }));
    if (this.misread) pieces.splice(0, Infinity, ...pieces.map(this.misread));
    if (this.phantom) pieces.push({ shape: ["#"], alternatives: [], dim: false, rect: this.phantom, signature: [] });
    const filled = cellsIn(this.board).filter((_, index) => looks[index].odds > 0);
    const doubtfulCells = cellsIn(this.board).filter(
      (cell, index) => Math.abs(looks[index].odds) < 1.5 || hasCell(this.readerDoubts, cell),
    );
    const doubtfulPieces = pieces.flatMap(({ shape }, index) => (this.doubtedShapes.includes(shape) ? index : []));
    const trouble = pieces.length === 0 ? "no-tray" : this.trouble;
    const reading = {
      ...{
        board: withCells(this.emptied, filled, true),
        boxes: this.ruled,
        doubtfulCells,
        pieces,
        doubtfulPieces,
        trouble,
      },
      ...{ sure: !trouble && doubtfulCells.length + doubtfulPieces.length === 0, samples: { cells: [] } },
    };
    return {
      expected: BOARD_RECT,
      found: depth === "compare" ? null : BOARD_RECT,
      cells: looks.map(({ colour, odds, rim }) => ({
        middle: jitter(repeated(colour, 4)),
        rim: rim ?? repeated(colour, 4),
        odds,
      })),
      slots: slots.map((rect) => rect && this.signatureIn(rect)),
      tray: [0, 1, 2].flatMap((slot) => this.signatureIn({ x: (slot + 0.49) / 3, y: 1.24, width: 0.01, height: 0.02 })),
      reading: depth === "compare" ? null : reading,
    };
  }

  later(ms, input) {
    this.pending.push({ at: this.time + ms, input });
  }

  send(input) {
    const event = { ...input, time: this.time };
    const [state, effects] = step(this.state, event);
    this.state = state;
    this.events.push(event);
    for (const effect of effects) {
      if (effect.kind === "solve") this.later(15, { kind: "plan", answer: { moves: plan(effect.question) } });
      if (effect.kind === "dealt") this.dealt.push(...effect.shapes);
      if (effect.kind === "sighted") this.sighted.push(effect);
      if (effect.kind === "timer") {
        this.pending = this.pending.filter(({ input }) => input.kind !== "timer");
        this.later(Math.max(0, effect.at - this.time), { kind: "timer" });
      }
      if (effect.kind !== "capture") continue;
      const { id } = effect;
      this.captures.push({ ...effect, time: this.time });
      const isMissed = effect.depth !== "search" && effect.side !== this.board.length;
      const cause = this.failure ?? (isMissed ? "no-board" : null);
      if (!cause) this.later(CAPTURE_MS, { kind: "frame", id, frame: this.frameFor(effect), pointer: null });
      else if (cause !== "silence") this.later(CAPTURE_MS, { kind: "no-frame", id, cause });
    }
  }

  /** Lets time pass. `check` is called after every event. */
  wait(ms, check = () => {}) {
    const end = this.time + ms;
    for (;;) {
      const [next] = this.pending.sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.time = Math.max(this.time, this.pending.shift().at);
      this.send(next.input);
      check();
    }
    this.time = end;
    return this;
  }

  scan() {
    this.send({ kind: "scan" });
    return this.wait(600);
  }

  lift(slot) {
    const { x, y, width, height } = this.rectOf(slot);
    this.lifted = slot;
    if (!this.framed) this.send({ kind: "press", at: { x: x + width / 2, y: y + height / 2 } });
    this.send({ kind: "activity", active: true });
    this.pending = this.pending.filter(({ input }) => input.kind !== "activity");
    this.later(ACTIVE_FOR, { kind: "activity", active: false });
  }

  /** The piece hangs from the pointer by its middle, two cells above it. With `refused` it goes back to its slot. */
  drop({ piece, row, col }, { refused = false } = {}) {
    const shape = this.pieces[piece];
    this.lifted = null;
    if (!refused) {
      for (const cell of cellsOf(shape, { row, col })) {
        this.colours.set(`${cell.row},${cell.col}`, this.pieceColours[piece]);
        this.looks.delete(`${cell.row},${cell.col}`);
      }
      this.board = withCells(place(this.board, shape, { row, col }, this.boxes).board, this.stones, true);
      this.pieces = this.pieces.with(piece, this.refills ? pick(this.random, this.shapes) : null);
      if (!this.pieces.some(Boolean)) this.deal(this.nextDeal);
    }
    const side = this.board.length;
    const at = { x: (col + widthOf(shape) / 2) / side, y: (row + heightOf(shape) / 2 + 2) / side };
    if (!this.framed) this.send({ kind: "release", at });
  }

  play(move, dragMs = 300) {
    this.lift(move.piece);
    this.wait(dragMs).drop(move);
    return this;
  }

  legalMoves = () =>
    this.pieces.flatMap((shape, piece) => (shape ? placesFor(this.board, shape).map((at) => ({ piece, ...at })) : []));

  get emptied() {
    return this.board.map((row) => row.replaceAll("#", "."));
  }

  get phase() {
    return phaseOf(this.state);
  }

  get position() {
    return this.state.advice.game.position;
  }

  get ghosts() {
    return ghostsOf(this.state, stepsOf(this.state.advice.game, "deal") ?? []);
  }

  /** The first ghost as a move of the game, going by its mark; null unless both are there and right. */
  get advised() {
    const [ghost] = this.ghosts;
    const mark = marksOf(this.state, this.ghosts).find(({ step }) => step === 1);
    const piece = mark && [0, 1, 2].find((slot) => this.pieces[slot] && overlapArea(this.rectOf(slot), mark.rect) > 0);
    const isRight = this.pieces[piece] && sameRows(this.pieces[piece], ghost.shape);
    return isRight && sameRows(this.position.board, this.board) ? { ...ghost.move, piece } : null;
  }
}
