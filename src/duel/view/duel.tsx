import "./tokens.css";
import "./duel.css";
import "./well.css";
import "./panels.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Cards } from "./cards.tsx";
import { GameControls, Pad, WinRecord } from "./controls.tsx";
import { listen } from "./keys.ts";
import { Seat } from "./seat.tsx";
import { openSession, type Session } from "./session.ts";
import { TreePanel } from "./tree.tsx";
import { WellView } from "./well-view.tsx";
import { announcement } from "./wording.ts";

function Arena({ session }: { session: Session }) {
  const duel = session.duel.value;
  const well = useRef<HTMLDivElement>(null);
  const isRunning = duel.mode === "playing" && duel.phase.kind !== "over";
  const focusWell = () => well.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    // A hint that has no branch yet offers nothing to take the focus from the card that it closed.
    if (isRunning || document.activeElement === document.body) focusWell();
  }, [isRunning, duel.mode]);

  const pointer = useRef<PointerEvent | null>(null);
  function notePointer(event: PointerEvent) {
    // A finger leaves each time that it lifts, and comes down again in the same place.
    pointer.current = event.type === "pointerleave" && event.pointerType === "mouse" ? null : event;
  }

  // A button that was clicked in play hands the focus back, so that Space drops the piece.
  const onClick = ({ detail }: MouseEvent) => {
    const { mode, phase } = session.duel.value;
    if (detail > 0 && mode === "playing" && phase.kind !== "over") focusWell();
  };

  return (
    // biome-ignore lint/a11y: this only follows up the clicks of real buttons.
    <div class="duel" data-mode={duel.mode} onClick={onClick}>
      <div class="duel-side">
        <Seat duel={duel} side="player" />
        <GameControls session={session} />
        <Pad send={session.send} />
        <WinRecord record={duel.record} />
      </div>
      <div class="duel-stage" onPointerMove={notePointer} onPointerDown={notePointer} onPointerLeave={notePointer}>
        <WellView duel={duel} send={session.send} wellRef={well} />
        <Cards session={session} pointer={pointer.current} />
        {(duel.mode === "why" || duel.mode === "hint") && (
          <button type="button" class="button duel-back" onClick={() => session.send({ kind: "close" })}>
            {t("duel.back")}
            <kbd aria-hidden>Esc</kbd>
          </button>
        )}
      </div>
      <div class="duel-side">
        <Seat duel={duel} side="ai" />
        <TreePanel session={session} />
      </div>
      <p class="visually-hidden" role="status">
        {announcement(duel)}
      </p>
    </div>
  );
}

export function DuelTab() {
  const [session, startSession] = useState<Session | null>(null);
  useEffect(() => {
    const mounted = new AbortController();
    void openSession(Math.random, mounted.signal).then((opened) => {
      listen(opened, mounted.signal);
      startSession(opened);
    });
    return () => mounted.abort();
  }, []);
  return session && <Arena session={session} />;
}
