import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ask } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { type Bindings, COMMANDS, type Command } from "../protocol/commands.ts";

const bindings = signal<Bindings | null>(null);

async function refresh(): Promise<void> {
  const answer = await ask({ op: "bindings" });
  if ("reply" in answer) bindings.value = answer.reply;
}

/** A command's real keys, which the player may have changed or the browser may have refused. */
export function useShortcut(command: Command): string {
  useEffect(() => {
    void refresh();
    // Keys are changed in another tab.
    const onFocus = () => void refresh();
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, []);
  return bindings.value ? bindings.value[command] || t("shortcuts.unbound") : "…";
}

export function Shortcut({ command }: { command: Command }) {
  return <kbd>{useShortcut(command)}</kbd>;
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
      <button type="button" class="link" onClick={() => ask({ op: "open", page: "shortcuts" })}>
        {t("shortcuts.change")}
      </button>
    </div>
  );
}
