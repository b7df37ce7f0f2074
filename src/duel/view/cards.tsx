import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Notice, Segmented } from "../../ui/controls.tsx";
import { LEVELS } from "../ai/decision.ts";
import { SIDES } from "../game.ts";
import { useLateInputGuard } from "./late-input.ts";
import type { Session } from "./session.ts";
import { endingName, resultName } from "./wording.ts";

interface Action {
  readonly label: string;
  readonly run: () => void;
}

interface CardProps {
  title: string;
  main: Action;
  other?: Action;
  guard?: ReturnType<typeof useLateInputGuard>;
  children?: ComponentChildren;
}

/** Lies over the foot of the well, as games are decided at its top. */
function Card({ title, main, other, guard, children }: CardProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Someone who is arrowing through the page's tabs keeps the focus.
    if (!document.activeElement?.matches("[role=tab]:focus-visible")) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="card duel-card" aria-label={title} {...guard}>
      <h2>{title}</h2>
      {children}
      <button ref={button} type="button" class="button primary" onClick={main.run}>
        {main.label}
      </button>
      {other && (
        <button type="button" class="button" onClick={other.run}>
          {other.label}
        </button>
      )}
    </section>
  );
}

function Setup({ session }: { session: Session }) {
  const duel = session.duel.value;
  const [level, setLevel] = useState(duel.level);
  const [first, setFirst] = useState(duel.game.first);
  return (
    <Card
      title={t("duel.newGame")}
      main={{ label: t("duel.start"), run: () => session.restart(level, first) }}
      other={
        duel.mode === "welcome" ? undefined : { label: t("common.cancel"), run: () => session.send({ kind: "close" }) }
      }
    >
      <h3>{t("duel.level")}</h3>
      <Segmented
        label={t("duel.level")}
        options={LEVELS.map((value) => ({ value, label: t(`duel.levels.${value}`) }))}
        value={level}
        onChange={setLevel}
      />
      <p class="muted duel-about">{t(`duel.about.${level}`)}</p>
      <h3>{t("duel.first")}</h3>
      <Segmented
        label={t("duel.first")}
        options={SIDES.map((value) => ({ value, label: value === "player" ? t("duel.you") : t("duel.ai") }))}
        value={first}
        onChange={setFirst}
      />
    </Card>
  );
}

interface CardsProps {
  session: Session;
  /** The pointer's last event on the well. */
  pointer: PointerEvent | null;
}

function Result({ session, pointer }: CardsProps) {
  const { game, level } = session.duel.value;
  return (
    <Card
      title={resultName(game)}
      main={{ label: t("duel.playAgain"), run: () => session.restart(level, game.first) }}
      other={{ label: t("duel.changeLevel"), run: () => session.send({ kind: "mode", mode: "setup" }) }}
      guard={useLateInputGuard(pointer)}
    >
      <p class="duel-final">
        <b data-side="player">{game.scores.player.toLocaleString()}</b> –{" "}
        <b data-side="ai">{game.scores.ai.toLocaleString()}</b>
      </p>
      <p class="muted">{endingName(game)}</p>
    </Card>
  );
}

export function Cards({ session, pointer }: CardsProps) {
  const { mode, phase, failure } = session.duel.value;
  if (mode === "welcome" || mode === "setup") return <Setup session={session} />;
  if (mode === "why" || mode === "hint") return null;
  if (phase.kind === "over") return <Result session={session} pointer={pointer} />;
  if (mode === "playing") return null;
  return (
    <Card title={t("duel.paused")} main={{ label: t("duel.resume"), run: () => session.send({ kind: "close" }) }}>
      {failure !== null && <Notice tone="bad">{t("duel.failure", { cause: failure })}</Notice>}
    </Card>
  );
}
