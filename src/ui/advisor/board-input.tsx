import { inLines } from "../../blast/board.ts";
import { type Cell, sameCell, withCells } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { Ghosts } from "../ghosts.tsx";
import { PaintGrid } from "../paint-grid.tsx";
import type { Advisor } from "./advisor.ts";

export function BoardInput({ advisor }: { advisor: Advisor }) {
  function warningOf(cell: Cell) {
    if (advisor.game.value.doubts?.cells.some((other) => sameCell(other, cell))) return t("doubts.mark");
    return inLines(advisor.fullLines.value, cell) ? t("board.inFullLine") : undefined;
  }

  return (
    <div class="board-input">
      <PaintGrid
        label={t("board.label")}
        rows={advisor.position.value.board}
        boxes={advisor.position.value.boxes}
        warningOf={warningOf}
        onPaint={({ cells, filled, continues }) =>
          advisor.edit({ board: withCells(advisor.position.value.board, cells, filled) }, continues)
        }
      >
        <Ghosts steps={advisor.ghosts.value} guess={!!advisor.game.value.doubts} />
      </PaintGrid>
    </div>
  );
}
