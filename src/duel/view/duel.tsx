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
import { openTable, type Table } from "./table.ts";
import { TreePanel } from "./tree.tsx";
import { WellView } from "./well-view.tsx";
import { announcement } from "./wording.ts";

function Arena({ table }: { table: Table }) {
  const duel = table.duel.value;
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
    const { mode, phase } = table.duel.value;
    if (detail > 0 && mode === "playing" && phase.kind !== "over") focusWell();
  };

  return (
    // biome-ignore lint/a11y: this only follows up the clicks of real buttons.
    <div class="duel" data-mode={duel.mode} onClick={onClick}>
      <div class="duel-side">
        <Seat duel={duel} side="player" />
        <GameControls table={table} />
        <Pad send={table.send} />
        <WinRecord record={duel.record} />
      </div>
      <div class="duel-stage" onPointerMove={notePointer} onPointerDown={notePointer} onPointerLeave={notePointer}>
        <WellView duel={duel} send={table.send} wellRef={well} />
        <Cards table={table} pointer={pointer.current} />
        {(duel.mode === "why" || duel.mode === "hint") && (
          <button type="button" class="button duel-back" onClick={() => table.send({ kind: "close" })}>
            {t("duel.back")}
            <kbd aria-hidden>Esc</kbd>
          </button>
        )}
      </div>
      <div class="duel-side">
        <Seat duel={duel} side="ai" />
        <TreePanel table={table} />
      </div>
      <p class="visually-hidden" role="status">
        {announcement(duel)}
      </p>
    </div>
  );
}

export function DuelTab() {
  const [table, setTable] = useState<Table | null>(null);
  useEffect(() => {
    const mounted = new AbortController();
    void openTable(Math.random, mounted.signal).then((opened) => {
      listen(opened, mounted.signal);
      setTable(opened);
    });
    return () => mounted.abort();
  }, []);
  return table && <Arena table={table} />;
}
