import { cellsOf, heightOf, type Shape, widthOf } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { textFault } from "../../platform/text-fault.ts";
import { type Game, shapeIn } from "../game.ts";
import type { Recipe } from "../generate.ts";
import type { Reason } from "../obstacles.ts";
import { colourOf, isLocked, type Placement, type Puzzle, RULES, type Rule, type Rules, sizeOf } from "../puzzle.ts";
import type { Remedy } from "../remedy.ts";
import type { TextFault } from "../text/fault.ts";

export const cellsText = (count: number): string => t("pack.cells", count);

/** Pieces count from 1 wherever people see them. */
export const numbersText = (pieces: readonly number[]): string => pieces.map((piece) => piece + 1).join(", ");

export const placeText = ({ row, col }: Placement): string => t("pack.place", { row: row + 1, col: col + 1 });

const ruleWord = (rule: Rule): string => t(`pack.rules.${rule}.name`).toLocaleLowerCase();

/** Rotation and mirroring are always named, as either one often decides an answer. */
export function rulesText(rules: Rules): string {
  const named = RULES.filter((rule) => rules[rule] || rule === "rotate" || rule === "mirror");
  const states = named.map((rule) => t(rules[rule] ? "pack.rules.isOn" : "pack.rules.isOff", { rule: ruleWord(rule) }));
  return t("pack.rules.stated", { rules: states.join(", ") });
}

export const remedyText = (remedy: Remedy): string => new Intl.ListFormat("en-GB").format(remedy.map(ruleWord));

export const puzzleName = ({ board, pieces }: Puzzle): string =>
  t("pack.earlier.puzzle", {
    height: heightOf(board),
    width: widthOf(board),
    pieces: t("pack.earlier.pieces", pieces.length),
  });

export const recipeName = ({ difficulty, size, seed }: Recipe): string =>
  t("pack.level.title", { difficulty: t(`pack.level.${difficulty}`), size, seed });

export function shapeText(shape: Shape): string {
  const rows = shape.map((row) =>
    cellsOf([row])
      .map(({ col }) => col + 1)
      .join(" "),
  );
  return t("pack.pieces.shape", { cells: cellsText(sizeOf(shape)), rows: rows.join("; ") });
}

/** For screen readers. */
export function pieceText(game: Game, index: number): string {
  const { pieces, rules } = game.puzzle;
  const piece = pieces[index];
  const colour = piece && colourOf(piece, rules);
  const placement = game.placed.find((placed) => placed.piece === index);
  const parts = [
    t("pack.pieces.name", { piece: index + 1 }),
    colour && t(`pack.colour.${colour}`),
    piece && isLocked(piece, rules) && t("pack.pieces.locked"),
    placement && t("pack.pieces.placed", { place: placeText(placement) }),
    shapeText(shapeIn(game, index)),
  ];
  return parts.filter(Boolean).join(", ");
}

export function reasonText(reason: Reason): string {
  switch (reason.kind) {
    case "area":
      return t("pack.reason.area", { cells: cellsText(reason.excess) });
    case "shortage":
      return t("pack.reason.shortage", { cells: cellsText(reason.missing) });
    case "fits-nowhere":
      return t("pack.reason.fitsNowhere", { piece: reason.piece + 1 });
    case "pocket":
      return t("pack.reason.pocket", { cells: cellsText(reason.cells.length) });
    case "uncoverable":
      return t("pack.reason.uncoverable", { cells: cellsText(reason.cells.length) });
    case "colouring":
      return t(reason.checkerboard ? "pack.reason.checkerboard" : "pack.reason.colouring", {
        count: reason.cells.length,
      });
    case "exhausted":
      return t("pack.reason.exhausted");
  }
}

export function faultText(fault: TextFault): string {
  switch (fault.kind) {
    case "empty-board":
      return t("pack.fault.emptyBoard");
    case "no-pieces":
      return t("pack.fault.noPieces");
    case "too-many-cells":
      return t("pack.fault.tooManyCells", fault);
    case "too-many-pieces":
      return t("pack.fault.tooManyPieces", fault);
    case "empty-piece":
      return t("pack.fault.emptyPiece", { piece: fault.piece + 1 });
    case "disconnected-piece":
      return t("pack.fault.disconnectedPiece", { piece: fault.piece + 1 });
    case "huge-piece":
      return t("pack.fault.hugePiece", { piece: fault.piece + 1 });
    case "empty-text":
      return t("pack.fault.emptyText");
    case "no-board":
      return t("pack.fault.noBoard");
    case "row-length":
      return t("pack.fault.rowLength", fault);
    case "second-board":
      return t("pack.fault.secondBoard", fault);
    case "board-size":
      return t("pack.fault.boardSize", fault);
    case "misplaced":
      return t("pack.fault.misplaced", { piece: fault.piece + 1, why: t(`pack.refusal.${fault.refusal}`) });
    default:
      return textFault(fault);
  }
}
