import { inLines } from "../../blast/board.ts";
import { withCells } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { Ghosts } from "../ghosts.tsx";
import { PaintGrid } from "../paint-grid.tsx";
import type { Advisor } from "./advisor.ts";

export function BoardInput({ advisor }: { advisor: Advisor }) {
  return (
    <div class="board-input">
      <PaintGrid
        label={t("board.label")}
        rows={advisor.position.value.board}
        warningOf={(cell) => (inLines(advisor.fullLines.value, cell) ? t("board.inFullLine") : undefined)}
        onPaint={({ cells, filled, continues }) =>
          advisor.edit({ board: withCells(advisor.position.value.board, cells, filled) }, continues)
        }
      >
        <Ghosts steps={advisor.steps.value ?? []} />
      </PaintGrid>
    </div>
  );
}
