import "./tokens.css";
import "./practice.css";
import "./blocks.css";
import { useEffect, useState } from "preact/hooks";
import { mountOverlay } from "../overlay/mount.tsx";
import { t } from "../platform/text.ts";
import { Notice } from "../ui/controls.tsx";
import { MAX_SEED, parseSeed } from "./game.ts";
import { Keys, Lesson } from "./lesson.tsx";
import { Stage } from "./stage.tsx";
import { openTable, type Table } from "./table.ts";

/** The seed leaves the address once it is read, so that a reload resumes the game. */
function takeSeedText(): string | null {
  const url = new URL(location.href);
  const text = url.searchParams.get("seed");
  url.searchParams.delete("seed");
  history.replaceState(null, "", url);
  return text;
}

export function Practice() {
  const [table, setTable] = useState<Table | null>(null);
  const [badSeed, setBadSeed] = useState(false);

  useEffect(() => {
    const mounted = new AbortController();
    const text = takeSeedText();
    const seed = text === null ? null : parseSeed(text);
    setBadSeed(text !== null && seed === null);
    void openTable(seed, Math.random, mounted.signal).then(setTable);
    return () => mounted.abort();
  }, []);

  useEffect(() => mountOverlay({ shown: true }), []);

  return (
    table && (
      <div class="practice">
        <div class="practice-side">
          {badSeed && (
            <Notice tone="warn" onDismiss={() => setBadSeed(false)}>
              {t("practice.badSeed", { most: MAX_SEED })}
            </Notice>
          )}
          <Lesson />
        </div>
        <Keys command="solve" />
        <Stage table={table} />
      </div>
    )
  );
}
