import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keyName } from "../../ui/keys.ts";
import type { History } from "./history.ts";

/** Made once for the component, and ended with it. */
export function useWhileMounted<Value>(make: (until: AbortSignal) => Value): Value {
  const [value, mounted] = useMemo(() => {
    const controller = new AbortController();
    return [make(controller.signal), controller] as const;
  }, []);
  // A plain effect would be skipped, with its clean-up, by an unmount before the first paint.
  useLayoutEffect(() => () => mounted.abort(), []);
  return value;
}

/** A ref for a region. When a render removes the focused control from it, focus goes to the first match of `fallback`. */
export function useKeptFocus<Region extends HTMLElement>(fallback: string) {
  const region = useRef<Region>(null);
  const hadFocus = region.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      region.current?.querySelector<HTMLElement>(fallback)?.focus();
  });
  return region;
}

/** Undo, redo and the view's own keys, anywhere but in a field or a dialog. `actionOf` gets letters in lower case. */
export function useKeys(
  history: Pick<History<unknown>, "undo" | "redo">,
  actionOf: (key: string) => (() => void) | undefined,
) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const isTyping =
        event.target instanceof Element && event.target.closest("dialog, select, input:not([type=checkbox])");
      if (isTyping || event.altKey || event.defaultPrevented) return;
      const key = event.key.length === 1 ? keyName(event) : event.key;
      const edits: Record<string, () => void> = { z: event.shiftKey ? history.redo : history.undo, y: history.redo };
      const action = event.ctrlKey || event.metaKey ? edits[key] : actionOf(key);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
