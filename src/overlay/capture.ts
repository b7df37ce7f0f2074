import type { Capture, Input } from "../follow/events.ts";
import { around, type CssRect, clipped, fromBoardUnits, grown, overlapArea } from "../grid/rect.ts";
import { requestFor } from "../live/request.ts";
import { ask } from "../platform/messages.ts";
import type { ScanReply } from "../protocol/scan.ts";
import type { Site } from "../protocol/site.ts";
import type { Layer } from "./layer.ts";

/** The part of the panel's shadow that is dark enough to mislead, in CSS pixels. */
const SHADOW = 10;

/** In widths of the board: what is captured around it, and around the pieces, which can be larger next time. */
const MARGIN = { board: 0.2, tray: 0.4 };

/** What the overlay knows that a capture needs. */
export interface Subject {
  site(): Site;
  board(): CssRect | null;
  /** What is drawn on the game: whether there are ghosts, and every part of the tray's marks. */
  drawing(): { readonly ghosts: boolean; readonly marks: readonly CssRect[] };
  pointer(): Extract<Input, { kind: "frame" }>["pointer"];
}

type Outcome = ScanReply | { readonly kind: "no-frame"; readonly cause: "moved" };

const painted = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** A capture shows the page as pinch zoom has it, with its scrollbars. */
function viewNow(): CssRect {
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return { x: offsetLeft, y: offsetTop, width: innerWidth / scale, height: innerHeight / scale };
}

/** Looks at the tab through the background, telling it what on the screen is the overlay's own. */
export function createCapturer({ root }: Layer, subject: Subject) {
  let drawn = "";
  const pageState = () => JSON.stringify([scrollX, scrollY, viewNow(), devicePixelRatio]);
  const panelBox = () => root.querySelector(".panel")?.getBoundingClientRect();

  async function scan(capture: Capture, bare: boolean): Promise<Outcome> {
    const request = requestFor(capture, subject.site(), subject.board());
    const [{ board, tray, trayKnown }, { ghosts, marks }] = [request, subject.drawing()];
    const [view, panel, before] = [viewNow(), panelBox(), pageState()];
    const parts = board &&
      tray &&
      trayKnown && [grown(board, MARGIN.board * board.width), fromBoardUnits(grown(tray, MARGIN.tray), board)];
    const area = parts && clipped(around(parts), view);
    const answer = await ask({
      ...{ op: "scan", ...request, view },
      burst: navigator.userActivation.isActive,
      crop: area || undefined,
      covered: bare
        ? []
        : [...(panel?.width ? [grown<"css">(panel, SHADOW)] : []), ...marks.map((part) => grown(part, 1))],
      ghosts: ghosts && !bare,
    });
    if (pageState() !== before) return { kind: "no-frame", cause: "moved" };
    return "error" in answer ? { kind: "no-frame", cause: "error" } : answer.reply;
  }

  async function scanBare(capture: Capture): Promise<Outcome> {
    root.classList.add("blinking");
    await painted();
    let outcome = await scan(capture, true);
    const [found, panel] = [outcome.kind === "frame" ? outcome.frame.found : null, panelBox()];
    // A busy page can be captured before the blink is on screen, and the panel's own grid is then a board.
    if (found && panel && overlapArea(found, panel) > 0) outcome = await scan(capture, true);
    root.classList.remove("blinking");
    return outcome;
  }

  /** The result is the event that answers the effect. */
  return async (capture: Capture): Promise<Input> => {
    const { id, depth, blink } = capture;
    const drawing = JSON.stringify(subject.drawing());
    // A mark that has just come off may still be on the screen, and would be read as part of a piece.
    if (drawing !== drawn && depth !== "compare") await painted();
    drawn = drawing;
    const outcome = await (blink ? scanBare(capture) : scan(capture, false));
    return outcome.kind === "frame" ? { ...outcome, id, pointer: subject.pointer() } : { ...outcome, id };
  };
}
