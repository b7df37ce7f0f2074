import { countPieces } from "../blast/position.ts";
import { type CssRect, fromBoardUnits, grown, overlapArea } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import type { ScanReply } from "../protocol/scan.ts";
import type { Layer } from "./layer.ts";
import { markParts } from "./mark-layout.ts";
import type { OverlayState } from "./state.ts";

type Seen = Extract<ScanReply, { kind: "seen" }>;

export type Glance =
  | { readonly kind: "seen"; readonly reading: Seen["reading"] }
  /** `moved`: the page scrolled or resized during the capture, so its rectangles mean nothing. */
  | { readonly kind: "no-grant" | "not-in-front" | "moved" | "error" };

/** The part of the panel's shadow that is dark enough to mislead, in CSS pixels. */
const SHADOW = 10;

const painted = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** Looks at the tab through the background, telling it what on the screen is the overlay's own. */
export function createEyes({ root }: Layer, state: OverlayState) {
  let last: Seen | null = null;
  const pageState = () => [scrollX, scrollY, innerWidth, innerHeight].join();

  const panelBox = () => root.querySelector(".panel")?.getBoundingClientRect();

  function isUnderPanel(glance: Glance): boolean {
    const panel = panelBox();
    const reading = glance.kind === "seen" && glance.reading;
    return Boolean(panel && reading && reading.kind === "read" && overlapArea(reading.boardRect, panel) > 0);
  }

  function ownParts(): CssRect[] {
    const panel = panelBox();
    const board = state.board.value;
    return [
      ...(panel?.width ? [grown<"css">(panel, SHADOW)] : []),
      ...(board ? markParts(state.marks.value, board) : []).map((part) => grown(part, 1)),
    ];
  }

  async function look(hidden: boolean, lastFrame?: number): Promise<Glance> {
    const { trayBox, look } = state.site.current.value;
    const board = state.board.value ?? undefined;
    const tray = trayBox ?? state.tray.value;
    const awaitsDeal = state.watching.value && countPieces(state.advisor.position.value.pieces) === 0;
    const before = pageState();
    const answer = await ask({
      op: "scan",
      viewportWidth: innerWidth,
      board,
      tray: board && tray ? fromBoardUnits(tray, board) : undefined,
      drawn: Boolean(board && trayBox),
      covered: hidden ? [] : ownParts(),
      ghosts: !hidden && state.shown.value,
      // No piece of a deal that is still to come can have been used, however dim it is drawn.
      look: look && awaitsDeal ? { ...look, trayDim: "live" } : look,
      lastFrame,
    });
    if ("error" in answer) return { kind: "error" };
    if (pageState() !== before) return { kind: "moved" };
    const { reply } = answer;
    if (reply.kind === "seen") last = reply;
    else if (reply.kind !== "unchanged") return { kind: reply.kind };
    return last ?? { kind: "moved" };
  }

  return {
    /** With the overlay as it is. An unchanged frame gives its last reading again. */
    glance: () => look(false, last?.frame),

    /** A fresh reading. With `hide`, the overlay blinks out so that it covers nothing. */
    async scan(hide: boolean): Promise<Glance> {
      if (!hide) return look(false);
      root.classList.add("blinking");
      await painted();
      let glance = await look(true);
      // A busy page can be captured before the blink is on screen, and the panel's own grid is then a board.
      if (isUnderPanel(glance)) glance = await look(true);
      root.classList.remove("blinking");
      return glance;
    },
  };
}
