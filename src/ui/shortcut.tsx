import { signal } from "@preact/signals";
import { ask } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { type Bindings, COMMANDS, type Command } from "../protocol/commands.ts";
import { Notice } from "./controls.tsx";
import { useOnReturn } from "./on-return.ts";

const bindings = signal<Bindings | null>(null);

async function refresh(): Promise<void> {
  const answer = await ask({ op: "bindings" });
  if ("reply" in answer) bindings.value = answer.reply;
}

/** A command's real keys, which the player may have changed or the browser may have refused. */
export function useShortcut(command: Command): string {
  useOnReturn(refresh);
  return bindings.value ? bindings.value[command] || t("shortcuts.unbound") : "…";
}

export function Shortcut({ command }: { command: Command }) {
  return <kbd>{useShortcut(command)}</kbd>;
}

function ChangeLink() {
  return (
    <button type="button" class="link" onClick={() => ask({ op: "open", page: "shortcuts" })}>
      {t("shortcuts.change")}
    </button>
  );
}

export function ShortcutList() {
  return (
    <div class="shortcuts">
      <dl>
        {COMMANDS.map((command) => (
          <div key={command}>
            <dt>{t(`command.${command}`)}</dt>
            <dd>
              <Shortcut command={command} />
            </dd>
          </div>
        ))}
      </dl>
      <ChangeLink />
    </div>
  );
}

/** A browser says nothing when it keeps a key for itself or for another extension. */
export function UnboundNotice() {
  useOnReturn(refresh);
  const unbound = COMMANDS.filter((command) => bindings.value?.[command] === "");
  if (unbound.length === 0) return null;
  const names = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" }).format(
    unbound.map((command) => `“${t(`command.${command}`)}”`),
  );
  return (
    <Notice tone="warn">
      <p>
        {t("shortcuts.missing", { names })} {unbound.includes("solve") && t("shortcuts.useButton")} <ChangeLink />
      </p>
    </Notice>
  );
}
