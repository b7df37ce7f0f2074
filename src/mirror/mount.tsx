import { effect } from "@preact/signals";
import { render } from "preact";
import { pressNext } from "../live/panel-opening.ts";
import { onNudge } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import type { Nudge } from "../protocol/commands.ts";
import { UNREACHABLE } from "../protocol/unreachable.ts";
import { loadMirror } from "./mirror.ts";
import { MirrorPage } from "./page.tsx";
import { Stage } from "./stage.tsx";
import type { Following } from "./state.ts";
import "./mirror.css";

function obey(nudge: Nudge, { state, opening }: Following): void {
  if (nudge === "solve") state.send({ kind: "scan" });
  if (nudge === "next") pressNext(state, opening);
  if (nudge === "toggle" || nudge === "show") opening.set(nudge === "show" || !opening.open.value);
}

export async function mountMirror(root: HTMLElement): Promise<void> {
  document.title = t("mirror.title");
  const mirror = await loadMirror();
  const unreachable = UNREACHABLE.find((cause) => location.hash === `#${cause}`);
  render(<MirrorPage mirror={mirror} unreachable={unreachable} />, root);
  effect(() => {
    const [following, body] = [mirror.following.value, mirror.float.value?.document.body];
    if (!following || !body) return;
    render(<Stage mirror={mirror} following={following} />, body);
    return () => render(null, body);
  });
  onNudge((nudge) => mirror.following.value && obey(nudge, mirror.following.value), new AbortController().signal);
}
