import { X } from "lucide";
import type { Step } from "../blast/plan.ts";
import { around, grown, type ImageRect } from "../grid/rect.ts";
import { t } from "../platform/text.ts";
import { IconButton } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import type { Screenshot } from "./screenshot.ts";

/** Around the board and tray, in board widths. */
const MARGIN = 0.07;

interface Props {
  screenshot: Screenshot;
  steps: readonly Step[];
  onClose: () => void;
}

/** The game's part of a screenshot, with ghosts on its board and the playing order on its tray. */
export function ScreenshotView({ screenshot: { url, width, height, board, pieces }, steps, onClose }: Props) {
  const crop = grown(around([board, ...pieces]), board.width * MARGIN);
  const inCrop = (rect: ImageRect) => ({
    left: `${((rect.x - crop.x) / crop.width) * 100}%`,
    top: `${((rect.y - crop.y) / crop.height) * 100}%`,
    width: `${(rect.width / crop.width) * 100}%`,
    height: `${(rect.height / crop.height) * 100}%`,
  });
  return (
    <figure class="screenshot" style={{ "--aspect": crop.width / crop.height }}>
      <img src={url} alt={t("picture.alt")} style={inCrop({ x: 0, y: 0, width, height })} />
      <div style={inCrop(board)}>
        <Ghosts steps={steps} />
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
