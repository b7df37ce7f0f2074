import { useEffect, useState } from "preact/hooks";
import { t } from "../platform/text.ts";
import { useShortcut } from "./shortcut.tsx";

interface Props {
  /** Sets the choice, or with no argument only reads it. Null when the browser would not even ask. */
  always: (show?: boolean) => Promise<boolean | null>;
}

/** The choice to have the panel appear by itself on one site. */
export function AlwaysShow({ always }: Props) {
  const [state, setState] = useState<boolean | null>(false);
  const keys = useShortcut("solve");
  useEffect(() => void always().then(setState), []);

  function toggle(event: Event) {
    // The box is ticked only once the browser has agreed.
    event.preventDefault();
    void always(!state).then(setState);
  }

  return (
    <div>
      <label class="choice">
        <input type="checkbox" checked={state === true} onClick={toggle} />
        {t("watch.always")}
      </label>
      <p class="muted">{state === null ? t("watch.alwaysRefused") : t("watch.alwaysHint", { keys })}</p>
    </div>
  );
}
