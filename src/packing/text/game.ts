// A game as text, for people to read, type and pass on. docs/pack.md describes the format.
import { keyOf } from "../../grid/shape.ts";
import { linesOf, type TextLine } from "../../grid/text.ts";
import { type Game, shapeIn } from "../game.ts";
import { firstRefused } from "../moves.ts";
import { colourOfMark, covered, faultOf, NO_RULES, type Placement, type Puzzle, RULES, type Rules } from "../puzzle.ts";
import { assemblyOrder, floorOf } from "../reach.ts";
import { takeBoard } from "./board.ts";
import { type TextFault, Unreadable } from "./fault.ts";
import { plain, readPieces } from "./pieces.ts";

export type ParsedGame = { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly fault: TextFault };

const VERSION = 1;
export const MOST_CHARACTERS = 20_000;

const VERSIONED_TITLE = /ghostgrid pack v(\d+)/i;
const RULES_LINE = /^\W*rules?\b/i;
const RULE_WORDS: Readonly<Record<keyof Rules, RegExp>> = {
  rotate: /^(rotat|turn)/,
  mirror: /^(mirror|flip)/,
  colours: /^colou?r/,
  direction: /^(direction|lock)/,
  reach: /^(reach|slid)/,
  spare: /^spare/,
};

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

/** Text that names no rules is read under `usualRules`. */
export function parseGame(text: string, usualRules: Rules): ParsedGame {
  try {
    return { ok: true, game: readGame(text, usualRules) };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, fault: error.fault };
    throw error;
  }
}

function readGame(text: string, usualRules: Rules): Game {
  if (text.length > MOST_CHARACTERS) throw new Unreadable({ kind: "too-long", limit: MOST_CHARACTERS });
  const all = linesOf(text);
  if (all.length === 0) throw new Unreadable({ kind: "empty-text" });
  all.forEach(refuseNewerVersion);

  const ruleLines = all.filter((line) => RULES_LINE.test(plain(line)));
  const lines = all.filter((line) => !ruleLines.includes(line) && !VERSIONED_TITLE.test(plain(line)));
  const { board, rest, style } = takeBoard(lines);
  const written = readPieces(rest, style);

  const implied = {
    colours: usualRules.colours || [...board.join("")].some(colourOfMark),
    direction: usualRules.direction || written.some(({ locked }) => locked),
  };
  const rules = ruleLines.length > 0 ? readRules(ruleLines) : { ...usualRules, ...implied };
  const puzzle = { board, pieces: written.map(({ at, ...piece }) => piece), rules };
  const fault = faultOf(puzzle);
  if (fault) throw new Unreadable(fault);
  const placed = written.flatMap(({ at, shape }, piece) => (at ? [{ piece, shape, ...at }] : []));
  return { puzzle, placed: inPlayingOrder(puzzle, placed), solution: null };
}

function refuseNewerVersion(line: TextLine): void {
  const version = Number(VERSIONED_TITLE.exec(plain(line))?.[1] ?? VERSION);
  if (version > VERSION) throw new Unreadable({ kind: "newer-version", line: line.number, version });
}

/** The text keeps no order, so under reachability one is worked out. */
function inPlayingOrder(puzzle: Puzzle, placed: readonly Placement[]): readonly Placement[] {
  const misfit = firstRefused({ ...puzzle, rules: { ...puzzle.rules, reach: false } }, placed);
  const needsOrder = puzzle.rules.reach && !misfit;
  const ordered = (needsOrder && assemblyOrder(floorOf(puzzle.board), placed, covered)) || placed;
  const refused = misfit ?? firstRefused(puzzle, ordered);
  if (refused) throw new Unreadable({ kind: "misplaced", ...refused });
  return ordered;
}

function readRules(lines: readonly TextLine[]): Rules {
  const rules: { -readonly [Name in keyof Rules]: Rules[Name] } = { ...NO_RULES };
  for (const line of lines) {
    let last: keyof Rules | undefined;
    for (const phrase of line.text
      .toLowerCase()
      .replace(/rules?/, "")
      .split(/[,;|]/)) {
      const words: readonly string[] = phrase.match(/\p{L}+|\d+/gu) ?? [];
      // "No" is about the rule after it, unless the phrase reads like a form: "rotation no mirroring yes".
      const isForm = words.at(-1) === "no" || words.includes("yes");
      let isDenied = false;
      for (const word of words) {
        const rule = RULES.find((name) => RULE_WORDS[name].test(word));
        if (rule) {
          // A rule's name may have two words: "direction locks".
          if (rule !== last) rules[rule] = !isDenied;
          [last, isDenied] = [rule, false];
        } else if (word === "no" && !isForm) isDenied = true;
        else if (last && /^(no|off)$/.test(word)) rules[last] = false;
        else if (!/^(none|no|off|yes|on|and|matching)$/.test(word)) {
          throw new Unreadable({ kind: "bad-word", line: line.number, text: word.slice(0, 30) });
        }
      }
    }
  }
  return rules;
}
