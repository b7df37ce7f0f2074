// Touches no DOM, so that any page can export and import it.
import * as v from "valibot";
import { cellsOf, sameRows, shapeOf } from "../../grid/shape.ts";
import { shortList, wholeNumber } from "../../protocol/limits.ts";
import { type StoredFormat, unchanged } from "../../protocol/stored.ts";
import type { Game } from "../game.ts";
import { DIFFICULTIES, LEVEL_SIZES, MOST_SEED, type Recipe } from "../generate.ts";
import { firstRefused } from "../moves.ts";
import { COLOURS, faultOf, MOST_CELLS, MOST_PIECES, NO_RULES, openBoard, type Puzzle, shapeFault } from "../puzzle.ts";

/** How many replaced puzzles each view keeps. */
export const MOST_EARLIER = 10;

export const TIME_LIMITS = [2, 10, 60, 300] as const;

/** Most puzzles from elsewhere are made of loose pieces, which can be turned and flipped. */
export const NEW_PUZZLE_RULES = { ...NO_RULES, rotate: true, mirror: true };

/** A game, and the recipe that made it if it was generated. */
export interface Level {
  readonly game: Game;
  readonly recipe: Recipe | null;
}

export interface SavedPack {
  readonly mode: "play" | "solve";
  readonly level: Level | null;
  /** The Solve view's puzzle. It may lack pieces or open cells. */
  readonly draft: Puzzle;
  /** The draft is an untouched copy of a generated level, and so not worth keeping when it is replaced. */
  readonly isDraftGenerated?: boolean;
  /** What was replaced by something else as a whole, newest first. */
  readonly earlierDrafts?: readonly Puzzle[];
  readonly earlierLevels?: readonly Level[];
  readonly nextLevel: Omit<Recipe, "seed">;
  readonly flagsDeadEnds: boolean;
  readonly watchesSearch: boolean;
  readonly limitSeconds: (typeof TIME_LIMITS)[number];
}

const rowsOf = (marks: RegExp) =>
  v.pipe(
    shortList(v.pipe(v.string(), v.maxLength(MOST_CELLS), v.regex(marks)), 1, MOST_CELLS, "must be a list of rows"),
    v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "must have rows of one length"),
  );
const perPiece = <Item extends v.GenericSchema>(item: Item) =>
  shortList(item, 0, MOST_PIECES, `must be a list of at most ${MOST_PIECES} pieces`);

const shape = v.pipe(
  rowsOf(/^[#.]+$/),
  v.check((rows) => shapeFault(rows) === null && sameRows(rows, shapeOf(cellsOf(rows))), "must be one connected piece"),
);
const flag = v.boolean();
const rules = v.object({
  rotate: flag,
  mirror: flag,
  colours: flag,
  direction: flag,
  reach: flag,
  spare: v.optional(flag),
});
const puzzle = v.object({
  board: v.pipe(
    rowsOf(/^[#.RYGB]+$/),
    v.check((rows) => rows.join("").length <= MOST_CELLS, `must have at most ${MOST_CELLS} cells`),
  ),
  pieces: perPiece(v.object({ shape, colour: v.nullable(v.picklist(COLOURS)), locked: flag })),
  rules,
});
const placements = perPiece(
  v.object({ piece: wholeNumber(MOST_PIECES - 1), shape, row: wholeNumber(MOST_CELLS), col: wholeNumber(MOST_CELLS) }),
);
const game = v.pipe(
  v.object({ puzzle, placed: placements, solution: v.nullable(placements) }),
  v.check((saved) => !faultOf(saved.puzzle) && !firstRefused(saved.puzzle, saved.placed), "must be a legal position"),
);
const choices = { size: v.picklist(LEVEL_SIZES), difficulty: v.picklist(DIFFICULTIES), rules };
const level = v.object({ game, recipe: v.nullable(v.object({ ...choices, seed: wholeNumber(MOST_SEED) })) });
const earlier = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(shortList(item, 0, MOST_EARLIER, `must be a list of at most ${MOST_EARLIER} puzzles`));

export const SAVED_PACK: StoredFormat<SavedPack> = {
  key: "pack",
  migrations: [unchanged],
  schema: v.object({
    mode: v.picklist(["play", "solve"]),
    level: v.nullable(level),
    draft: puzzle,
    isDraftGenerated: v.optional(flag),
    earlierDrafts: earlier(puzzle),
    earlierLevels: earlier(level),
    nextLevel: v.object(choices),
    flagsDeadEnds: flag,
    watchesSearch: flag,
    limitSeconds: v.picklist(TIME_LIMITS),
  }),
  fresh: {
    mode: "play",
    level: null,
    draft: { board: openBoard(10, 10), pieces: [], rules: NEW_PUZZLE_RULES },
    nextLevel: { size: 8, difficulty: "easy", rules: { ...NO_RULES, rotate: true } },
    flagsDeadEnds: true,
    watchesSearch: false,
    limitSeconds: 10,
  },
};
