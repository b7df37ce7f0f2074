import { useState } from "preact/hooks";
import { t } from "../platform/text.ts";
import { useOnReturn } from "./on-return.ts";
import { useShortcut } from "./shortcut.tsx";

interface Props {
  /** Sets the choice, or with no argument only reads it. */
  always: (show?: boolean) => Promise<boolean>;
}

/** The choice to have the panel appear by itself on one site. */
export function AlwaysShow({ always }: Props) {
  const [state, setState] = useState(false);
  const keys = useShortcut("solve");
  useOnReturn(() => always().then(setState));

  function toggle(event: Event) {
    // The box is ticked only once the browser has agreed.
    event.preventDefault();
    void always(!state).then(setState);
  }

  return (
    <div>
      <label class="choice">
        <input type="checkbox" checked={state} onClick={toggle} />
        {t("watch.always")}
      </label>
      <p class="muted">{t("watch.alwaysHint", { keys })}</p>
    </div>
  );
}
