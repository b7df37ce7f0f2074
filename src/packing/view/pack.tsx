import "../../ui/grid.css";
import "./tokens.css";
import "./pack.css";
import "./board.css";
import "./pieces.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Segmented } from "../../ui/controls.tsx";
import { type Desk, openDesk } from "./desk.ts";
import { useKeptFocus, useWhileMounted } from "./hooks.ts";
import { PlayView } from "./play-view.tsx";
import { SolveView } from "./solve-view.tsx";

export function Pack() {
  const opening = useWhileMounted((until) => openDesk(Math.random, until));
  const [desk, setDesk] = useState<Desk | null>(null);
  useEffect(() => void opening.then(setDesk), []);
  const tab = useKeptFocus<HTMLDivElement>(".pack-mode [aria-pressed=true]");
  if (!desk) return null;
  const { mode } = desk.saved.current.value;
  return (
    <div ref={tab} class="pack">
      <div class="pack-mode">
        <Segmented
          label={t("pack.mode.title")}
          options={(["play", "solve"] as const).map((value) => ({ value, label: t(`pack.mode.${value}`) }))}
          value={mode}
          onChange={(chosen) => desk.saved.change({ mode: chosen })}
        />
      </div>
      {mode === "play" ? <PlayView desk={desk} /> : <SolveView desk={desk} />}
    </div>
  );
}
