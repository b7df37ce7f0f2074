import "../../ui/grid.css";
import "./tokens.css";
import "./pack.css";
import "./board.css";
import "./pieces.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Segmented } from "../../ui/controls.tsx";
import { useKeptFocus, useWhileMounted } from "./hooks.ts";
import { PlayView } from "./play-view.tsx";
import { SolveView } from "./solve-view.tsx";
import { openStore, type Store } from "./store.ts";

export function Pack() {
  const opening = useWhileMounted((until) => openStore(Math.random, until));
  const [store, setDesk] = useState<Store | null>(null);
  useEffect(() => void opening.then(setDesk), []);
  const tab = useKeptFocus<HTMLDivElement>(".pack-mode [aria-pressed=true]");
  if (!store) return null;
  const { mode } = store.saved.current.value;
  return (
    <div ref={tab} class="pack">
      <div class="pack-mode">
        <Segmented
          label={t("pack.mode.title")}
          options={(["play", "solve"] as const).map((value) => ({ value, label: t(`pack.mode.${value}`) }))}
          value={mode}
          onChange={(chosen) => store.saved.change({ mode: chosen })}
        />
      </div>
      {mode === "play" ? <PlayView store={store} /> : <SolveView store={store} />}
    </div>
  );
}
