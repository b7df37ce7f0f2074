import { X } from "lucide";
import type { ImageRect } from "../grid/rect.ts";
import { type Cell, isFilled, withCells } from "../grid/shape.ts";
import { t } from "../platform/text.ts";
import type { Advisor } from "../ui/advisor/advisor.ts";
import { IconButton } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import type { Screenshot } from "./screenshot.ts";

interface Props {
  screenshot: Screenshot;
  advisor: Advisor;
  onClose: () => void;
}

/** A cell that is in doubt, drawn as it was read. A click corrects it. */
function DoubtfulCell({ advisor, cell }: { advisor: Advisor; cell: Cell }) {
  const { board } = advisor.position.value;
  const filled = isFilled(board, cell);
  const label = t(filled ? "picture.readFilled" : "picture.readEmpty", { row: cell.row + 1, col: cell.col + 1 });
  return (
    <button
      type="button"
      class="picture-doubt"
      aria-label={label}
      title={label}
      data-filled={filled}
      style={{ gridArea: `${cell.row + 1} / ${cell.col + 1}` }}
      onClick={() => advisor.edit({ board: withCells(board, [cell], !filled) })}
    />
  );
}

/** The game's part of a screenshot, with ghosts on its board and the playing order on its tray. */
export function ScreenshotView({ screenshot: { url, crop, board, pieces }, advisor, onClose }: Props) {
  const steps = advisor.ghosts.value;
  const inCrop = (rect: ImageRect) => ({
    left: `${((rect.x - crop.x) / crop.width) * 100}%`,
    top: `${((rect.y - crop.y) / crop.height) * 100}%`,
    width: `${(rect.width / crop.width) * 100}%`,
    height: `${(rect.height / crop.height) * 100}%`,
  });
  return (
    <figure class="screenshot" style={{ "--aspect": crop.width / crop.height }}>
      <img src={url} alt={t("picture.alt")} style={inCrop(crop)} />
      <div class="picture-board" style={{ ...inCrop(board), "--side": advisor.position.value.board.length }}>
        <Ghosts steps={steps} />
        {advisor.game.value.doubts?.cells.map((cell) => (
          <DoubtfulCell key={`${cell.row},${cell.col}`} advisor={advisor} cell={cell} />
        ))}
      </div>
      {steps.map(({ move }, index) => {
        const piece = pieces[move.piece];
        return (
          piece && (
            <div key={move.piece} style={inCrop(piece)} aria-hidden="true">
              <span class={`step-number step-${index + 1}`}>{index + 1}</span>
            </div>
          )
        );
      })}
      <IconButton icon={X} label={t("picture.close")} onClick={onClose} />
    </figure>
  );
}
