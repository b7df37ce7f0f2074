import { render } from "preact";
import { isConnected, onNudge } from "../platform/messages.ts";
import type { Nudge } from "../protocol/messages.ts";
import { type Focus, trackFocus } from "./focus.ts";
import { createLayer } from "./layer.ts";
import { Overlay } from "./overlay.tsx";
import { loadOverlayState, type OverlayState } from "./state.ts";

const ORPHAN_CHECK_MS = 1000;

function obey(nudge: Nudge, { advisor, shown }: OverlayState, focus: Focus): void {
  if (nudge === "ping") return;
  const wasShown = shown.value;
  if (nudge === "toggle" && wasShown) {
    focus.handBack();
    shown.value = false;
    return;
  }
  shown.value = true;
  if (nudge === "solve") advisor.solveAgain();
  else if (nudge !== "next") focus.take();
  // A move that the player could not see is not skipped.
  else if (wasShown) advisor.advance();
}

/** Puts the overlay on this page. The result takes it off again, and undoes all that it set up. */
export function mountOverlay({ shown }: { shown: boolean }): () => void {
  const life = new AbortController();
  const until = life.signal;
  const layer = createLayer(until);
  const focus = trackFocus(layer);
  const loading = loadOverlayState(layer, shown, until);

  void loading.then((state) => until.aborted || render(<Overlay state={state} focus={focus} />, layer.root));
  onNudge(async (nudge) => obey(nudge, await loading, focus), until);

  // An update leaves this script running, cut off from the extension.
  const orphanCheck = setInterval(() => isConnected() || life.abort(), ORPHAN_CHECK_MS);
  until.addEventListener("abort", () => {
    clearInterval(orphanCheck);
    render(null, layer.root);
  });
  return () => life.abort();
}
