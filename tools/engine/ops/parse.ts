import * as v from "valibot";
import { readPositions } from "../../../src/blast/notation.ts";
import { cellsOf, heightOf, widthOf } from "../../../src/grid/shape.ts";
import { onlyReading } from "../../../src/grid/text/readings.ts";
import { colourOfMark, NO_RULES } from "../../../src/packing/puzzle.ts";
import { readGames } from "../../../src/packing/text/game.ts";
import { check } from "../../../src/protocol/check.ts";

const requestSchema = v.object(
  { kind: v.picklist(["position", "puzzle"], "must be position or puzzle"), text: v.string("must be text") },
  "must be given",
);

/** Such as "text: row-length (line 4, cells 7, side 8)". */
function refused(fault: { readonly kind: string }): object {
  const { kind, ...facts } = fault;
  const details = Object.entries(facts).map((fact) => fact.join(" "));
  return { error: `text: ${kind}${details.length > 0 ? ` (${details.join(", ")})` : ""}`, fault };
}

export function answer(request: unknown): object {
  const checked = check(requestSchema, request);
  if (!checked.ok) return { error: checked.error };
  const { kind, text } = checked.value;
  if (kind === "position") {
    const parsed = onlyReading(readPositions(text));
    return parsed.ok ? { ...parsed.value, skipped: parsed.skipped } : refused(parsed.fault);
  }
  const parsed = onlyReading(readGames(text, { ...NO_RULES, rotate: true, mirror: true }));
  if (!parsed.ok) return refused(parsed.fault);
  const { board, pieces, rules } = parsed.value.puzzle;
  const { colours, direction, ...movement } = rules;
  const cellColours = board.flatMap((marks, row) =>
    [...marks].flatMap((mark, col) => (colours && colourOfMark(mark) ? [[row, col, colourOfMark(mark)]] : [])),
  );
  return {
    width: widthOf(board),
    height: heightOf(board),
    blocked: cellsOf(board).map(({ row, col }) => [row, col]),
    ...movement,
    pieces: pieces.map(({ shape }) => shape),
    locked: pieces.flatMap(({ locked }, index) => (direction && locked ? index : [])),
    cellColours,
    pieceColours: pieces.map(({ colour }) => (colours ? colour : null)),
    skipped: parsed.skipped,
  };
}
