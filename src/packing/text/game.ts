// A game as text, for people to read, type and pass on. docs/pack.md describes the format.
import { keyOf } from "../../grid/shape.ts";
import { isVersionTitle } from "../../grid/text/lines.ts";
import { readPieces, type WrittenPiece } from "../../grid/text/pieces.ts";
import { type Attempt, onlyReading, type Readings, readEveryWay } from "../../grid/text/readings.ts";
import { type Line, sheetOf } from "../../grid/text/sheet.ts";
import { type Game, shapeIn } from "../game.ts";
import { firstRefused } from "../moves.ts";
import {
  areaOf,
  COLOURS,
  colourOfMark,
  covered,
  faultOf,
  MOST_CELLS,
  MOST_PIECES,
  openArea,
  openBoard,
  type Placement,
  type Puzzle,
  RULES,
  type Rules,
} from "../puzzle.ts";
import { assemblyOrder, floorOf } from "../reach.ts";
import { boardOf, sharedKey } from "./board.ts";
import { refusal, type TextFault } from "./fault.ts";
import { partsOf } from "./layout.ts";
import { readRules, ruleLinesIn } from "./rules.ts";
import { isGiven, sizeIn } from "./size.ts";

export type ParsedGame = { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly fault: TextFault };

const VERSION = 1;
export const MOST_CHARACTERS = 20_000;

const PLACE = /\bat \(?(?:row )?(\d+)[\s,;]+(?:col(?:umn)? )?(\d+)\)?/gi;
const NOTES = [PLACE, new RegExp(`\\(?\\b(?:${COLOURS.join("|")}|locked)\\b\\)?`, "gi")];

/** A sentence with one of these changes the puzzle in a way that is not read. */
const CHANGES_PUZZLE =
  /\b(?:twice|copies|of each|each (?:\w+ )?\d|unlimited|except|removed?|missing|without|corners?|cent(?:re|er)|middle)\b|\b(?:blocked|walls?|holes?|obstacles?|locked|\w+colours)\b.*\d|\d.*\b(?:blocked|walls?|holes?)\b/i;

export function formatGame(game: Game): string {
  const { board, pieces, rules } = game.puzzle;
  const pieceLines = pieces.map(({ colour, locked }, index) => {
    const at = game.placed.find(({ piece }) => piece === index);
    const notes = [colour, locked && "locked", at && `at row ${at.row + 1} column ${at.col + 1}`];
    return [`Piece ${index + 1}:`, keyOf(shapeIn(game, index)), ...notes.filter(Boolean)].join(" ");
  });
  const ruleLine = `Rules: ${RULES.filter((rule) => rules[rule]).join(", ") || "none"}`;
  return [`Ghostgrid pack v${VERSION}`, ruleLine, "", "Board:", ...board, "", ...pieceLines, ""].join("\n");
}

/** Every game that the text can mean. Rules that it does not name are taken from `usualRules`. */
export const readGames = (text: string, usualRules: Rules): Readings<Game, TextFault> =>
  readEveryWay(
    (attempt) => readGame(text, usualRules, attempt),
    ({ puzzle }) => puzzle.rules.spare || areaOf(puzzle.pieces) <= openArea(puzzle.board),
  );

/** The one game that the text means. */
export function parseGame(text: string, usualRules: Rules): ParsedGame {
  const only = onlyReading(readGames(text, usualRules));
  return only.ok ? { ok: true, game: only.value } : only;
}

function piecesOf(written: readonly WrittenPiece[]) {
  const count = written.reduce((sum, { copies }) => sum + copies, 0);
  if (count > MOST_PIECES) throw refusal({ kind: "too-many-pieces", count, limit: MOST_PIECES });
  return written.flatMap(({ shape, copies, notes }) => {
    const said = notes.join(" ").toLowerCase();
    const [, row, col] = [...said.matchAll(PLACE)][0] ?? [];
    const piece = {
      shape,
      colour: COLOURS.find((name) => said.includes(name)) ?? null,
      locked: said.includes("locked"),
    };
    const at = row ? { row: Number(row) - 1, col: Number(col) - 1 } : null;
    return Array.from({ length: copies }, (_, copy) => ({ piece, at: copy === 0 ? at : null }));
  });
}

function readGame(text: string, usualRules: Rules, attempt: Attempt): Game {
  if (text.length > MOST_CHARACTERS) throw refusal({ kind: "too-long", limit: MOST_CHARACTERS });
  const { lines: all, legend } = sheetOf(text, attempt, NOTES);
  if (all.every(({ kind }) => kind === "blank")) throw refusal({ kind: "empty-text" });
  const isTitle = (line: Line) => isVersionTitle(line, "pack", VERSION);
  const isOwnForm = all.filter(isTitle).length > 0;
  const ruleLines = new Set(ruleLinesIn(all));
  const lines = all.filter((line) => (!ruleLines.has(line) || isGiven(sizeIn(line))) && !isTitle(line));
  const changing = lines.find(({ kind, text }) => kind === "prose" && CHANGES_PUZZLE.test(text));
  if (changing) throw refusal({ kind: "unclear-line", line: changing.number });

  const { board: given, couldBePieceOnly, isDoubleSpaced, titles, rest } = partsOf(lines, attempt);
  for (const { kind, number } of titles) if (kind !== "blank") attempt.skip(number);
  const drawn = "marks" in given ? given : undefined;
  // A size alone gives a board with no walls, so a word of any is a loss.
  const walls = drawn
    ? undefined
    : lines.find(({ text }) => /\b(?:blocked|walls?|holes?|obstacles?)\b(?!\W*\[\])/i.test(text));
  if (walls) throw refusal({ kind: "unclear-line", line: walls.number });
  const key = drawn ? sharedKey(drawn, attempt) : new Map<string, boolean>();
  const habits = { key, pitch: drawn?.pitch, isDoubleSpaced, isTray: false, mostCells: MOST_CELLS };
  const written = piecesOf(rest.flatMap((part) => readPieces(part, habits, attempt)));
  const unread = written.length === 0 ? rest.flat().find(({ kind }) => kind === "prose") : undefined;
  if (unread) throw refusal({ kind: "unclear-line", line: unread.number });
  const pieces = written.map(({ piece }) => piece);
  const clues = { area: areaOf(pieces), hasColours: pieces.some(({ colour }) => colour) };
  const board =
    "marks" in given ? boardOf(given, legend, isOwnForm ? null : clues, attempt) : openBoard(given.rows, given.cols);

  const implied = {
    colours: usualRules.colours || [...board.join("")].some(colourOfMark),
    direction: usualRules.direction || pieces.some(({ locked }) => locked),
  };
  const puzzle = { board, pieces, rules: readRules([...ruleLines], { ...usualRules, ...implied }, attempt) };
  const fault = faultOf(puzzle);
  if (fault) throw refusal(fault);
  if (couldBePieceOnly && clues.area > openArea(board) && !puzzle.rules.spare) throw refusal({ kind: "no-board" });
  const placed = written.flatMap(({ at, piece: { shape } }, piece) => (at ? [{ piece, shape, ...at }] : []));
  return { puzzle, placed: inPlayingOrder(puzzle, placed), solution: null };
}

/** The text keeps no order, so under reachability one is worked out. */
function inPlayingOrder(puzzle: Puzzle, placed: readonly Placement[]): readonly Placement[] {
  const misfit = firstRefused({ ...puzzle, rules: { ...puzzle.rules, reach: false } }, placed);
  const needsOrder = puzzle.rules.reach && !misfit;
  const ordered = (needsOrder && assemblyOrder(floorOf(puzzle.board), placed, covered)) || placed;
  const refused = misfit ?? firstRefused(puzzle, ordered);
  if (refused) throw refusal({ kind: "misplaced", ...refused });
  return ordered;
}
