import "./lesson.css";
import { t } from "../platform/text.ts";
import type { Command } from "../protocol/commands.ts";
import { Shortcut, UnboundNotice } from "../ui/shortcut.tsx";
import { KEYS_HINT_ID } from "./tray.tsx";

const STEPS = ["scan", "play", "correct"] as const;

export function Keys({ command }: { command: Command }) {
  return (
    <p class="lesson-shortcut">
      {t(`command.${command}`)} <Shortcut command={command} />
    </p>
  );
}

export function Lesson() {
  return (
    <section class="lesson card" aria-labelledby="lesson-title">
      <div>
        <h2 id="lesson-title">{t("practice.lesson.title")}</h2>
        <p class="muted">{t("practice.lesson.intro")}</p>
      </div>
      <UnboundNotice />
      <ol>
        {STEPS.map((step) => (
          <li key={step}>
            <h3>{t(`practice.lesson.${step}.title`)}</h3>
            <p class="muted">{t(`practice.lesson.${step}.text`)}</p>
            {step === "scan" && <Keys command="solve" />}
          </li>
        ))}
      </ol>
      <div class="lesson-more">
        <Keys command="next" />
        <Keys command="toggle" />
      </div>
      <p id={KEYS_HINT_ID} class="lesson-keys muted">
        {t("practice.keys")}
      </p>
    </section>
  );
}
