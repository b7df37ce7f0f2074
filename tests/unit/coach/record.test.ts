import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { emptyBoard, placesFor } from "../../../src/blast/board.ts";
import { startOf } from "../../../src/blast/position.ts";
import { VARIANTS } from "../../../src/blast/variant.ts";
import { logged, NO_LOG } from "../../../src/coach/log.ts";
import { hasEnded, MOST_TURNS, textsOf, turnsOf } from "../../../src/coach/record.ts";
import { endOf, leadsTo, stepsFrom } from "../../../src/coach/turn.ts";
import { formatTurn, parseTurn } from "../../../src/coach/turn-text.ts";
import { withCells } from "../../../src/grid/shape.ts";
import { gameFormat } from "../../../src/protocol/games.ts";
import { seal, unseal } from "../../../src/protocol/stored.ts";
import { pick, seeded } from "../../../src/random/random.ts";
import { randomPlayer, recordGame } from "../../../tools/bench/coach/players.ts";
import { Rig } from "../follow/rig.ts";

const randomGame = (seed, rules = {}) =>
  recordGame(randomPlayer(seeded(seed)), { variant: "8", seed, mostDeals: 30, ...rules });

const positionsIn = (record) =>
  turnsOf(record).flatMap(({ start, moves }) => [start, ...stepsFrom(start, moves).map(({ after }) => after)]);

const logOf = (positions, refills = false, log = NO_LOG) =>
  positions.reduce((earlier, position) => logged(earlier, { position, refills, aided: false }, {}), log);

/** Two moves can leave the same board, and equal pieces can swap, so games are compared by their boards. */
const boardsIn = (record) => positionsIn(record).map(({ board }) => board);
const gapsIn = (record) =>
  turnsOf(record).flatMap((turn, at, all) => (all[at + 1] && !leadsTo(turn, all[at + 1]) ? at : []));

/** Seven deals, of which the last is lost. */
const GAME = [...Array(50).keys()].map((seed) => randomGame(seed)).find((game) => textsOf(game).length === 7);
const SEEN = positionsIn(GAME);
/** Each deal is four positions: its start, and one for each move. */
const DEAL = 4;

describe.each(VARIANTS)("on %s", (variant) => {
  test.each([false, true])("a game is worked out from its positions (refills: %s)", (refills) => {
    for (const seed of [1, 2]) {
      const game = randomGame(seed, { variant, refills });
      const { game: recorded } = logOf(positionsIn(game), refills);
      expect(boardsIn(recorded)).toEqual(boardsIn(game));
      expect(gapsIn(recorded)).toEqual([]);
    }
  });
});

describe("what the follower gets wrong or misses", () => {
  test("repeated reports and a tray that closes up change nothing", () => {
    const closed = SEEN.map((position) => ({ ...position, pieces: position.pieces.filter(Boolean) }));
    const stuttering = closed.flatMap((_, at) => closed.slice(Math.max(0, at - 3), at + 1));
    expect(boardsIn(logOf(stuttering).game)).toEqual(boardsIn(GAME));
  });

  test("a move that is taken back leaves no trace", () => {
    const start = SEEN[2 * DEAL];
    const other = endOf({ start, moves: [{ piece: 0, ...placesFor(start.board, start.pieces[0]).at(-1) }] });
    expect(boardsIn(logOf(SEEN.toSpliced(2 * DEAL, 0, start, other)).game)).toEqual(boardsIn(GAME));
  });

  test("a piece that is corrected before any move leaves no trace", () => {
    const misread = { ...SEEN[DEAL], pieces: SEEN[DEAL].pieces.with(1, ["#.#", "###"]) };
    expect(boardsIn(logOf(SEEN.toSpliced(DEAL, 0, misread)).game)).toEqual(boardsIn(GAME));
  });

  test("moves that were not seen are a gap", () => {
    expect(gapsIn(logOf(SEEN.toSpliced(2 * DEAL + 2, DEAL + 2)).game)).toEqual([2]);
  });

  test("a last move that the next board contradicts is a gap", () => {
    const start = SEEN[DEAL + 2];
    const piece = start.pieces.findIndex(Boolean);
    const wrong = endOf({ start, moves: [{ piece, ...placesFor(start.board, start.pieces[piece]).at(-1) }] });
    expect(wrong.board).not.toEqual(SEEN[DEAL + 3].board);
    expect(gapsIn(logOf(SEEN.with(DEAL + 3, wrong)).game)).toEqual([1]);
  });

  test("a piece that was overlooked until the others were played is a gap", () => {
    const slot = SEEN[DEAL + 2].pieces.findIndex(Boolean);
    const short = SEEN.slice(DEAL, DEAL + 3).map((position) => ({
      ...position,
      pieces: position.pieces.with(slot, null),
    }));
    expect(gapsIn(logOf(SEEN.toSpliced(DEAL, 2, ...short)).game)).toEqual([1]);
  });

  test("a blank dialog over the board does not split the game", () => {
    expect(boardsIn(logOf(SEEN.toSpliced(3 * DEAL + 1, 0, startOf("8"), SEEN[3 * DEAL])).game)).toEqual(boardsIn(GAME));
  });

  test("learning that boxes do not clear does not split the game", () => {
    const seen = positionsIn(randomGame(1, { variant: "9" }));
    const { game } = logOf(seen.map((position, at) => (at <= DEAL ? { ...position, boxes: true } : position)));
    expect([game.variant, boardsIn(game)]).toEqual(["9", seen.map(({ board }) => board)]);
  });
});

test("a game's end, an empty board or another size starts a new game, which counts once a deal is played", () => {
  const ended = logOf(SEEN);
  expect(hasEnded(ended.game)).toBe(true);
  const unfinished = logOf(SEEN.slice(0, 3 * DEAL + 1));
  const others = [SEEN.slice(2 * DEAL), positionsIn(randomGame(99)), positionsIn(randomGame(1, { variant: "10" }))];
  for (const [at, positions] of others.entries()) {
    const log = at === 0 ? ended : unfinished;
    expect(logOf(positions.slice(0, DEAL - 1), false, log).game).toBe(log.game);
    expect(logOf(positions.slice(0, DEAL), false, log)).toMatchObject({ isNew: true, next: null });
  }
});

describe("through the follower", () => {
  const recorded = ({ sighted }) =>
    sighted.reduce((log, { positions, refills }) => logOf(positions, refills, log), NO_LOG).game;

  /** Random moves, each refused once. A refill takes the first pause to be noticed. Gives the true boards. */
  function play(rig, moves, random) {
    const boards = [rig.board];
    while (boards.length <= moves && rig.legalMoves().length > 0) {
      const move = pick(random, rig.legalMoves());
      rig.lift(move.piece);
      rig.wait(100).drop(move, { refused: true });
      rig
        .wait(100)
        .play(move, 100)
        .wait(boards.length === 1 ? 2000 : 700);
      boards.push(rig.board);
    }
    return boards;
  }

  const playedBoards = (record) =>
    turnsOf(record).flatMap(({ start, moves }) => stepsFrom(start, moves).map(({ after }) => after.board));

  test.each([
    ["a page", { framed: false }],
    ["an iframe", { framed: true }],
    ["a larger board", { board: emptyBoard("10") }],
    ["a game that refills", { refills: true }],
  ])("unaided play in %s is recorded move for move", (_, rules) => {
    const rig = new Rig(rules).scan();
    const boards = play(rig, 7, seeded(2));
    const record = recorded(rig);
    expect([playedBoards(record), gapsIn(record)]).toEqual([boards.slice(1), []]);
  });

  test("a board that changes out of sight leaves a gap", () => {
    const rig = new Rig().scan();
    play(rig, 4, seeded(2));
    rig.send({ kind: "hidden" });
    rig.board = withCells(rig.emptied, [{ row: 0, col: 0 }], true);
    rig.deal();
    rig.send({ kind: "shown" });
    play(rig.wait(5000), 3, seeded(3));
    expect(gapsIn(recorded(rig))).toEqual([1]);
  });
});

describe("the stored form", () => {
  test("any text gives a legal turn or none", () => {
    const text = textsOf(GAME)[3];
    const edits = fc.array(fc.tuple(fc.nat(text.length - 1), fc.constantFrom(..."019az,", "")), { maxLength: 3 });
    const check = (changes) => {
      const turn = parseTurn(changes.reduce((marks, [at, mark]) => marks.with(at, mark), [...text]).join(""), "8");
      if (turn) expect(parseTurn(formatTurn(turn), "8")).toEqual(turn);
      if (turn) expect(stepsFrom(turn.start, turn.moves)).toHaveLength(turn.moves.length);
    };
    fc.assert(fc.property(edits, check), { seed: 1, numRuns: 500 });
  });

  test("the longest game takes under 260 kB, and then loses its oldest deals", () => {
    const game = randomGame(1, { variant: "10" });
    const texts = textsOf(game);
    const long = { ...game, turns: [...Array(MOST_TURNS - 2).fill(texts[3]), ...texts.slice(0, 2)].join(" ") };
    const stored = JSON.stringify(seal(gameFormat(1), long));
    expect(stored.length).toBeLessThan(260_000);
    expect(unseal(gameFormat(1), JSON.parse(stored)).value).toEqual(long);
    const { game: longer } = logOf([turnsOf(game)[2].start], false, { game: long, next: null });
    expect([longer.dropped, textsOf(longer).length]).toEqual([1, MOST_TURNS]);
  });
});
