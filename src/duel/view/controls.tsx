import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  type IconNode,
  Pause,
  Play,
  Plus,
  RotateCcw,
  RotateCw,
} from "lucide";
import { t } from "../../platform/text.ts";
import { Segmented } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LEVELS } from "../ai/decision.ts";
import { allows } from "../turns/machine.ts";
import { type Control, type Duel, GRAVITIES } from "../turns/state.ts";
import { toggleMode } from "./keys.ts";
import type { Send, Session } from "./session.ts";

const PAD: readonly { control: Control; icon: IconNode }[] = [
  { control: "anticlockwise", icon: RotateCcw },
  { control: "drop", icon: ArrowDownToLine },
  { control: "clockwise", icon: RotateCw },
  { control: "left", icon: ArrowLeft },
  { control: "down", icon: ArrowDown },
  { control: "right", icon: ArrowRight },
];

/** The keys' legend, and buttons that can be held like them. */
export function Pad({ send }: { send: Send }) {
  return (
    <fieldset class="duel-pad" aria-label={t("duel.controls")}>
      {PAD.map(({ control, icon }) => {
        const press = () => send({ kind: "press", control });
        const release = () => send({ kind: "release", control });
        return (
          <button
            key={control}
            type="button"
            class="button"
            aria-label={t(`duel.pad.${control}.name`)}
            onPointerDown={({ button }) => button === 0 && press()}
            onPointerUp={release}
            onPointerLeave={release}
            onClick={({ detail }) => {
              // A click by a key has no pointer events before it.
              if (detail === 0) press();
              release();
            }}
          >
            <Icon of={icon} />
            <kbd>{t(`duel.pad.${control}.key`)}</kbd>
            <span>{t(`duel.pad.${control}.name`)}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

export function GameControls({ session }: { session: Session }) {
  const duel = session.duel.value;
  const isPaused = duel.mode === "paused";
  return (
    <section class="card duel-settings" aria-label={t("duel.game")}>
      <div class="duel-buttons">
        <button
          type="button"
          class="button"
          disabled={!allows(duel, "paused")}
          onClick={() => toggleMode(session, "paused")}
        >
          {isPaused ? <Icon of={Play} /> : <Icon of={Pause} />}
          {isPaused ? t("duel.unpause") : t("duel.pause")}
          <kbd aria-hidden>P</kbd>
        </button>
        <button
          type="button"
          class="button"
          disabled={duel.mode === "welcome"}
          onClick={() => toggleMode(session, "setup")}
        >
          <Icon of={Plus} />
          {t("duel.newGame")}
          <kbd aria-hidden>N</kbd>
        </button>
      </div>
      <h3>{t("duel.gravity")}</h3>
      <Segmented
        label={t("duel.gravity")}
        options={GRAVITIES.map((value) => ({ value, label: t(`duel.gravities.${value}`) }))}
        value={duel.gravity}
        onChange={(gravity) => session.send({ kind: "gravity", gravity })}
      />
    </section>
  );
}

const OUTCOMES = ["player", "ai", "draw"] as const;

export function WinRecord({ record }: Pick<Duel, "record">) {
  return (
    <div class="card duel-record">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("duel.record.title")}</th>
            {OUTCOMES.map((winner) => (
              <th key={winner} scope="col">
                {t(`duel.record.${winner}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{t(`duel.levels.${level}`)}</th>
              {OUTCOMES.map((winner) => (
                <td key={winner}>{record[level][winner].toLocaleString()}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
