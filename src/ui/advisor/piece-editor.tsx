import { useState } from "preact/hooks";
import { cellsOf, drawRows, isFilled, type Shape, shapeOf, withCells } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { PaintGrid } from "../paint-grid.tsx";

const EDITOR_SIZE = 5;

interface Props {
  start: Shape | null;
  onPick: (shape: Shape) => void;
  onCancel: () => void;
}

/** For shapes that the library lacks. */
export function PieceEditor({ start, onPick, onCancel }: Props) {
  const [rows, setRows] = useState(() => drawRows(EDITOR_SIZE, EDITOR_SIZE, (cell) => isFilled(start ?? [], cell)));
  const cells = cellsOf(rows);
  return (
    <div class="piece-editor">
      <PaintGrid
        label={t("tray.editor")}
        rows={rows}
        onPaint={(paint) => setRows((drawn) => withCells(drawn, paint.cells, paint.filled))}
      />
      <div class="stack">
        <p class="muted">{t("tray.editorHint")}</p>
        <button
          type="button"
          class="button primary"
          disabled={cells.length === 0}
          onClick={() => onPick(shapeOf(cells))}
        >
          {t("tray.usePiece")}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          {t("common.cancel")}
        </button>
      </div>
    </div>
  );
}
