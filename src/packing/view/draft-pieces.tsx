import { CopyPlus, FlipVertical2, Lock, RotateCw, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { mirrored, turned } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { IconButton } from "../../ui/controls.tsx";
import { withNewPieces, withPiece } from "../edit.ts";
import { areaOf, COLOURS, openArea, type Piece, type Placement } from "../puzzle.ts";
import type { DraftProps } from "./board-form.tsx";
import { useKeptFocus, useKeys } from "./hooks.ts";
import { PieceAdder } from "./piece-adder.tsx";
import type { Store } from "./store.ts";
import { Tray } from "./tray.tsx";

interface Props extends DraftProps {
  history: Store["draft"];
  placed: readonly Placement[];
  /** A piece that an explanation points at. */
  blamed: number | null;
}

export function DraftPieces({ puzzle, onEdit, history, placed, blamed }: Props) {
  const { pieces, rules } = puzzle;
  const [wanted, setWanted] = useState(Number.POSITIVE_INFINITY);
  const chosen = Math.min(wanted, pieces.length - 1);
  const piece = pieces[chosen];

  const change = (changes: Partial<Piece>) => piece && onEdit({ ok: true, puzzle: withPiece(puzzle, chosen, changes) });
  const rotate = () => piece && change({ shape: turned(piece.shape) });
  const mirror = () => piece && change({ shape: mirrored(piece.shape) });
  const remove = () => piece && onEdit({ ok: true, puzzle: { ...puzzle, pieces: pieces.toSpliced(chosen, 1) } });
  const keys: Record<string, () => void> = { r: rotate, m: mirror, Delete: remove, Backspace: remove };
  // Someone who presses Delete while drawing means a cell, not the piece before.
  const hasKeys = () => document.activeElement?.matches(".pack-pieces :not(.pack-sketch *)");
  useKeys(history, (key) => (hasKeys() ? keys[key] : undefined));
  const card = useKeptFocus<HTMLElement>("button:not([tabindex='-1'])");

  function stateOf(index: number): string {
    if (index === blamed) return "blamed";
    // What stays bright is what is left over.
    return rules.spare && placed.some((placement) => placement.piece === index) ? "used" : "";
  }

  const add: DraftProps["onEdit"] = (edit) => {
    onEdit(edit);
    if (edit.ok) setWanted(edit.puzzle.pieces.length - 1);
  };

  return (
    <section ref={card} class="card pack-pieces">
      <header>
        <h2>{t("pack.pieces.title")}</h2>
        <span class="muted">{t("pack.pieces.area", { area: areaOf(pieces), open: openArea(puzzle.board) })}</span>
      </header>
      {piece ? (
        <>
          <Tray game={{ puzzle, placed, solution: null }} chosen={chosen} stateOf={stateOf} onChoose={setWanted} />
          <fieldset class="pack-row" aria-label={t("pack.pieces.name", { piece: chosen + 1 })}>
            {rules.colours && (
              <select
                aria-label={t("pack.pieces.colour")}
                value={piece.colour ?? ""}
                onChange={({ currentTarget }) =>
                  change({ colour: COLOURS.find((name) => name === currentTarget.value) ?? null })
                }
              >
                <option value="">{t("pack.colour.none")}</option>
                {COLOURS.map((colour) => (
                  <option key={colour} value={colour}>
                    {t(`pack.colour.${colour}`)}
                  </option>
                ))}
              </select>
            )}
            {!rules.colours && <span class="muted">{t("pack.pieces.name", { piece: chosen + 1 })}</span>}
            <span class="pack-spacer" />
            {rules.direction && (
              <IconButton
                icon={Lock}
                label={t("pack.pieces.lock")}
                pressed={piece.locked}
                onClick={() => change({ locked: !piece.locked })}
              />
            )}
            <IconButton icon={RotateCw} label={t("pack.pieces.rotate")} onClick={rotate} />
            <IconButton icon={FlipVertical2} label={t("pack.pieces.mirror")} onClick={mirror} />
            <IconButton
              icon={CopyPlus}
              label={t("pack.pieces.copy")}
              onClick={() => add(withNewPieces(puzzle, [piece]))}
            />
            <IconButton icon={Trash2} label={t("pack.pieces.remove")} onClick={remove} />
          </fieldset>
        </>
      ) : (
        <p class="pack-empty muted">{t("pack.pieces.none")}</p>
      )}
      <PieceAdder puzzle={puzzle} onEdit={add} />
    </section>
  );
}
