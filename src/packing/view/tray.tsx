import { Check, Lock } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../grid/numbers.ts";
import { heightOf, widthOf } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { Icon } from "../../ui/icon.tsx";
import { type Game, shapeIn } from "../game.ts";
import { isLocked } from "../puzzle.ts";
import { lookOf, PieceArt } from "./piece-art.tsx";
import { pieceText } from "./wording.ts";

/** Slots are at least this many cells wide, so that small pieces are not blown up. */
const LEAST_SLOT = 4;
/** One very long piece must not shrink all the others. */
const MOST_SLOT = 7;
/** The numbers of pieces at which the tray gains a column. */
const MORE_COLUMNS_FROM = [13, 25];

interface Props {
  game: Game;
  chosen: number | null;
  /** Class names for a piece's slot. */
  stateOf: (piece: number) => string;
  /** False while the arrow keys have other work. */
  walks?: boolean;
  onChoose: (piece: number) => void;
  onPress?: (piece: number, event: PointerEvent, art: Element) => void;
  /** Enter or Space. */
  onActivate?: (piece: number) => void;
}

export const focusSlot = (piece: number): void =>
  document.querySelector<HTMLElement>(`.pack-slot[data-piece="${piece}"]`)?.focus({ preventScroll: true });

/** Scrolls the tray alone. `scrollIntoView` would also move the page, and the board with it, under a drag. */
function revealSlot(tray: HTMLElement | null, piece: number | null) {
  const slot = tray?.children[piece ?? -1]?.getBoundingClientRect();
  if (!tray || !slot) return;
  const { top, bottom } = tray.getBoundingClientRect();
  tray.scrollTop += clamp(0, slot.bottom - bottom, slot.top - top);
}

/** Every piece keeps its slot, placed or not. The tray is one tab stop, and the arrow keys walk it. */
export function Tray({ game, chosen, stateOf, walks = true, onChoose, onPress, onActivate = onChoose }: Props) {
  const { pieces, rules } = game.puzzle;
  const columns = 3 + MORE_COLUMNS_FROM.filter((count) => pieces.length >= count).length;
  const longest = Math.max(...pieces.flatMap(({ shape }) => [heightOf(shape), widthOf(shape)]));

  const tray = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => revealSlot(tray.current, chosen), [chosen]);

  function walk(event: KeyboardEvent, slot: HTMLElement, piece: number) {
    const step = ARROWS[event.key];
    if (!step || !walks || !slot.parentElement) return;
    event.preventDefault();
    // A narrow tray has fewer columns than it asked for.
    const perRow = getComputedStyle(slot.parentElement).gridTemplateColumns.split(" ").length;
    const next = clamp(piece + step.col + step.row * perRow, 0, pieces.length - 1);
    slot.parentElement.querySelectorAll("button")[next]?.focus();
  }

  return (
    <fieldset
      ref={tray}
      class="pack-tray"
      aria-label={t("pack.pieces.title")}
      style={{ "--columns": columns, "--slot-cells": clamp(longest, LEAST_SLOT, MOST_SLOT) }}
    >
      {pieces.map((piece, index) => (
        <button
          key={index}
          type="button"
          class={`pack-slot ${stateOf(index)}`}
          data-piece={index}
          aria-label={pieceText(game, index)}
          aria-pressed={index === chosen}
          tabIndex={index === (chosen ?? 0) ? 0 : -1}
          onFocus={() => onChoose(index)}
          onKeyDown={(event) => walk(event, event.currentTarget, index)}
          onPointerDown={(event) =>
            onPress?.(index, event, event.currentTarget.firstElementChild ?? event.currentTarget)
          }
          // Keys and screen readers click with no count.
          onClick={({ detail }) => (detail === 0 ? onActivate(index) : !onPress && onChoose(index))}
        >
          <PieceArt shape={shapeIn(game, index)} look={{ ...lookOf(game.puzzle, index), label: undefined }} />
          <span class="number">{lookOf(game.puzzle, index).label}</span>
          {isLocked(piece, rules) && <Icon of={Lock} class="lock" />}
          <Icon of={Check} class="tick" />
        </button>
      ))}
    </fieldset>
  );
}
