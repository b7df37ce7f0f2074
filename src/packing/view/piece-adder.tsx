import { Plus } from "lucide";
import { useState } from "preact/hooks";
import {
  type Cell,
  cellsOf,
  drawRows,
  heightOf,
  keyOf,
  type Shape,
  sameCell,
  shapeOf,
  widthOf,
} from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { Segmented } from "../../ui/controls.tsx";
import { type Paint, PaintGrid } from "../../ui/paint-grid.tsx";
import { withNewPieces } from "../edit.ts";
import { PENTOMINOES, SMALL_PIECES, TETROMINOES } from "../library.ts";
import { type Board, plainPiece } from "../puzzle.ts";
import type { DraftProps } from "./board-form.tsx";
import { Button } from "./controls.tsx";
import { PieceArt } from "./piece-art.tsx";
import { shapeText } from "./wording.ts";

const SMALL_SKETCH = 7;

type Add = (shapes: readonly Shape[]) => boolean;

function Library({ add }: { add: Add }) {
  return (
    <>
      <div class="pack-library">
        {[...SMALL_PIECES, ...TETROMINOES, ...PENTOMINOES].map((shape) => (
          <button
            key={keyOf(shape)}
            type="button"
            class="pack-slot"
            aria-label={t("pack.add.one", { shape: shapeText(shape) })}
            onClick={() => add([shape])}
          >
            <PieceArt shape={shape} look={{ colour: "plain" }} />
          </button>
        ))}
      </div>
      <div class="pack-pairs">
        <Button icon={Plus} onClick={() => add(TETROMINOES)}>
          {t("pack.add.tetrominoes")}
        </Button>
        <Button icon={Plus} onClick={() => add(PENTOMINOES)}>
          {t("pack.add.pentominoes")}
        </Button>
      </div>
    </>
  );
}

/** The large grid is the board's size, which holds any piece that can be placed. */
function Sketch({ board, add }: { board: Board; add: Add }) {
  const [cells, setCells] = useState<readonly Cell[]>([]);
  const [isLarge, setLarge] = useState(false);
  const side = (length: number) => (isLarge ? Math.max(length, SMALL_SKETCH) : SMALL_SKETCH);
  const rows = drawRows(side(heightOf(board)), side(widthOf(board)), (cell) =>
    cells.some((own) => sameCell(own, cell)),
  );
  const paint = ({ cells: stroke, filled }: Paint) =>
    setCells((drawn) => [
      ...drawn.filter((cell) => !stroke.some((own) => sameCell(own, cell))),
      ...(filled ? stroke : []),
    ]);
  return (
    <div class={isLarge ? "pack-sketch large" : "pack-sketch"}>
      <PaintGrid label={t("pack.add.sketch")} rows={rows} onPaint={paint} />
      <div>
        <Button primary icon={Plus} onClick={() => add([shapeOf(cellsOf(rows))]) && setCells([])}>
          {t("pack.add.drawn")}
        </Button>
        <Button onClick={() => setCells([])}>{t("pack.add.wipe")}</Button>
        <Button pressed={isLarge} onClick={() => setLarge(!isLarge)}>
          {t("pack.add.large")}
        </Button>
      </div>
    </div>
  );
}

export function PieceAdder({ puzzle, onEdit }: DraftProps) {
  const [way, setWay] = useState<"pick" | "draw">("pick");
  const add: Add = (shapes) => {
    const edit = withNewPieces(puzzle, shapes.map(plainPiece));
    onEdit(edit);
    return edit.ok;
  };
  return (
    <section class="pack-adder">
      <header>
        <h3>{t("pack.add.title")}</h3>
        <Segmented
          label={t("pack.add.title")}
          options={(["pick", "draw"] as const).map((value) => ({ value, label: t(`pack.add.${value}`) }))}
          value={way}
          onChange={setWay}
        />
      </header>
      {way === "pick" ? <Library add={add} /> : <Sketch board={puzzle.board} add={add} />}
    </section>
  );
}
