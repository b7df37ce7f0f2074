import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../grid/numbers.ts";
import {
  type Cell,
  cellsOf,
  heightOf,
  mirrored,
  type Shape,
  sameCell,
  sameRows,
  turned,
  widthOf,
} from "../../grid/shape.ts";
import { type Game, shapeIn, withInTray, withPlaced } from "../game.ts";
import { type Refusal, refusalOf, swapped, without } from "../moves.ts";
import { isLocked, openCells, type Placement } from "../puzzle.ts";
import { formatGame } from "../text/game.ts";
import type { Store } from "./store.ts";

export type Turn = "rotate" | "mirror";

/** What the last action came to, for the line under the board. */
export type Remark =
  | { readonly kind: "refused"; readonly refusal: Refusal }
  | { readonly kind: "placed" | "taken-back" | "locked"; readonly piece: number }
  | { readonly kind: "swapped" | "no-swap" | "no-partner" };

export type Session = ReturnType<typeof startSession>;

/** The same middle, in the other shape. Rounding toward zero brings four turns back to the start. */
const turnedAbout = (from: Placement, shape: Shape): Placement => ({
  ...from,
  shape,
  row: from.row + Math.trunc((heightOf(from.shape) - heightOf(shape)) / 2),
  col: from.col + Math.trunc((widthOf(from.shape) - widthOf(shape)) / 2),
});

/** The player's side of a game: the chosen piece, the piece in hand, and what can be done with them. */
export function startSession(store: Store, until: AbortSignal) {
  const game = computed(() => store.level.current.value.game);
  const chosen = signal<number | null>(null);
  /** Where the held piece would land. It is not part of the game until it is dropped. */
  const held = signal<Placement | null>(null);
  /** The pieces that the chosen one can swap with, while the player picks one. */
  const partners = signal<readonly number[] | null>(null);
  const remark = signal<Remark | null>(null);

  const placementOf = (piece: number | null) => game.value.placed.find((placement) => placement.piece === piece);
  const refusalFor = (placement: Placement) =>
    refusalOf(game.value.puzzle, without(game.value.placed, placement.piece), placement);

  function putDown(next: Remark | null = null) {
    batch(() => {
      held.value = null;
      partners.value = null;
      remark.value = next;
    });
  }

  function play(next: Game, said: Remark | null) {
    store.level.change({ ...store.level.current.value, game: next });
    putDown(said);
  }

  function choose(piece: number) {
    if (piece !== chosen.value) putDown();
    chosen.value = piece;
  }

  function onBoard(placement: Placement): Placement {
    const { board } = game.value.puzzle;
    const row = clamp(placement.row, 0, heightOf(board) - heightOf(placement.shape));
    return { ...placement, row, col: clamp(placement.col, 0, widthOf(board) - widthOf(placement.shape)) };
  }

  function drop(placement: Placement): boolean {
    const refusal = refusalFor(placement);
    const before = placementOf(placement.piece);
    if (before && sameCell(before, placement) && sameRows(before.shape, placement.shape)) putDown();
    else if (refusal) {
      remark.value = { kind: "refused", refusal };
      return false;
    } else play(withPlaced(game.value, placement), { kind: "placed", piece: placement.piece });
    return true;
  }

  function canTurn(how: Turn): boolean {
    const { pieces, rules } = game.value.puzzle;
    const piece = pieces[chosen.value ?? -1];
    return piece !== undefined && rules[how] && !isLocked(piece, rules);
  }

  // An undo, a new level or another page's move ends the hold: the piece may no longer be where it was.
  const gameText = computed(() => formatGame(game.value));
  const unsubscribe = gameText.subscribe(() => {
    putDown();
    if ((chosen.value ?? 0) >= game.value.puzzle.pieces.length) chosen.value = null;
  });
  until.addEventListener("abort", unsubscribe);

  return {
    game,
    chosen,
    held,
    partners,
    remark,
    placementOf,
    refusalFor,
    putDown,
    choose,
    drop,
    canTurn,

    /** Holds the piece where it lies, or else at the first place where it fits. */
    pickUp(piece: number) {
      choose(piece);
      const shape = shapeIn(game.value, piece);
      const indent = shape[0]?.indexOf("#") ?? 0;
      const places = openCells(game.value.puzzle.board).map(({ row, col }) => ({
        piece,
        shape,
        row,
        col: col - indent,
      }));
      remark.value = null;
      held.value = placementOf(piece) ?? places.find((place) => !refusalFor(place)) ?? { piece, shape, row: 0, col: 0 };
    },

    steer({ row, col }: Cell) {
      const from = held.value;
      remark.value = null;
      if (from) held.value = onBoard({ ...from, row: from.row + row, col: from.col + col });
    },

    /** Puts the chosen piece over the cell, as near to its middle as it fits. */
    dropOn(cell: Cell) {
      const piece = chosen.value;
      if (piece === null || (placementOf(piece) && !held.value)) return;
      const shape = held.value?.shape ?? shapeIn(game.value, piece);
      const offMiddle = ({ row, col }: Cell) => Math.hypot(2 * row + 1 - heightOf(shape), 2 * col + 1 - widthOf(shape));
      const places = cellsOf(shape)
        .sort((a, b) => offMiddle(a) - offMiddle(b))
        .map(({ row, col }) => ({ piece, shape, row: cell.row - row, col: cell.col - col }));
      const place = places.find((candidate) => !refusalFor(candidate)) ?? places[0];
      if (place) drop(place);
    },

    /** A placed piece that no longer fits once it is turned is lifted into the hand. */
    turn(how: Turn) {
      const piece = chosen.value;
      if (piece === null || !game.value.puzzle.rules[how]) return;
      if (!canTurn(how)) {
        remark.value = { kind: "locked", piece };
        return;
      }
      const from = held.value ?? placementOf(piece);
      const shape = (how === "rotate" ? turned : mirrored)(from?.shape ?? shapeIn(game.value, piece));
      if (!from) return play(withInTray(game.value, piece, shape), null);
      const next = onBoard(turnedAbout(from, shape));
      const staysDown = !held.value && !refusalFor(next);
      remark.value = null;
      partners.value = null;
      if (staysDown) drop(next);
      else held.value = next;
    },

    takeBack(...pieces: number[]) {
      const [piece] = pieces.filter(placementOf);
      if (piece === undefined) return putDown();
      const next = pieces.reduce((before, index) => withInTray(before, index), game.value);
      play(next, pieces.length === 1 ? { kind: "taken-back", piece } : null);
    },

    /** Asks for the second piece of a swap, or stops asking. */
    toggleSwap() {
      const piece = chosen.value;
      if (piece === null || partners.value || !placementOf(piece)) return putDown();
      const { puzzle, placed } = game.value;
      const found = placed.map((other) => other.piece).filter((other) => swapped(puzzle, placed, piece, other));
      putDown(found.length === 0 ? { kind: "no-partner" } : null);
      if (found.length > 0) partners.value = found;
    },

    swapWith(other: number) {
      const placed = swapped(game.value.puzzle, game.value.placed, chosen.value ?? other, other);
      if (placed) play({ ...game.value, placed }, { kind: "swapped" });
      else putDown(other === chosen.value ? null : { kind: "no-swap" });
    },
  };
}
