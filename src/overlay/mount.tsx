import { render } from "preact";
import { createOpening, pressNext } from "../live/panel-opening.ts";
import { isConnected, onNudge } from "../platform/messages.ts";
import type { Nudge } from "../protocol/commands.ts";
import { trackFocus } from "./focus.ts";
import { createLayer } from "./layer.ts";
import { Overlay, type Parts } from "./overlay.tsx";
import { loadOverlayState } from "./state.ts";

const ORPHAN_CHECK_MS = 1000;

function obey(nudge: Nudge, parts: Parts): void {
  const { state, focus } = parts;
  const { shown } = state;
  if (nudge === "ping") return;
  // The scan shows the overlay when it is done, so that its first picture is of the game alone.
  if (nudge === "solve") return void state.send({ kind: "scan" });
  const wasShown = shown.value;
  shown.value = !(nudge === "toggle" && wasShown);
  if (!shown.value) focus.handBack();
  else if (nudge === "toggle" || nudge === "show") focus.take();
  // A move that the player could not see is not skipped.
  else if (nudge === "next" && wasShown) pressNext(state, parts.opening);
}

/** Puts the overlay on this page. The result takes it off again, and undoes all that it set up. */
export function mountOverlay({ shown, dealer }: { shown: boolean } & Pick<Parts, "dealer">): () => void {
  const life = new AbortController();
  const until = life.signal;
  const layer = createLayer(until);
  const focus = trackFocus(layer);
  const loading = loadOverlayState(layer, shown, until).then(
    (state): Parts => ({ state, focus, dealer, opening: createOpening(state, until) }),
  );

  void loading.then((parts) => until.aborted || render(<Overlay {...parts} />, layer.root));
  onNudge(async (nudge) => obey(nudge, await loading), until);

  // An update leaves this script running, cut off from the extension.
  const orphanCheck = setInterval(() => isConnected() || life.abort(), ORPHAN_CHECK_MS);
  until.addEventListener("abort", () => {
    clearInterval(orphanCheck);
    render(null, layer.root);
  });
  return () => life.abort();
}
