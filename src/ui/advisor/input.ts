// Keys, the clipboard and the focus, for the whole view.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatPosition } from "../../blast/notation.ts";
import { pastedPicture } from "../clipboard.ts";
import { keyName } from "../keys.ts";
import type { Advisor } from "./advisor.ts";
import { pasteText } from "./position-text.tsx";

/** An element in a floating window is no `Element` of this one, so `instanceof` cannot tell. */
const elementOf = ({ target }: Event) => target as Element;

/** A text field has its own undo and clipboard. */
const isTyped = (event: Event) => "selectionStart" in elementOf(event);

export const shortcutsOf = (advisor: Advisor) => ({
  onCopy(event: ClipboardEvent) {
    if (isTyped(event) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", formatPosition(advisor.position.value));
  },
  onPaste(event: ClipboardEvent) {
    if (isTyped(event) || pastedPicture(event)) return;
    void pasteText(advisor, event.clipboardData?.getData("text/plain") ?? "");
  },
  onKeyDown(event: KeyboardEvent) {
    const key = keyName(event);
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyped(event)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? advisor.redo : advisor.undo)();
  },
});

/**
 * Handlers for a view whose controls come and go. The focus stays in it when the control that held it goes,
 * and the second half of a double click does not press what has taken that control's place.
 */
export function useChangingControls(root: RefObject<HTMLElement | null>) {
  const focused = useRef<Node | null>(null);
  const clicked = useRef<EventTarget | null>(null);
  useEffect(() => {
    const observer = new MutationObserver(() => {
      if (focused.current?.isConnected === false) root.current?.focus({ preventScroll: true });
    });
    if (root.current) observer.observe(root.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return {
    onFocusIn(event: FocusEvent) {
      focused.current = elementOf(event);
    },
    onFocusOut({ target }: FocusEvent) {
      // Some browsers also send this just before they remove the control.
      queueMicrotask(() => {
        if (focused.current === target && focused.current?.isConnected) focused.current = null;
      });
    },
    onClickCapture(event: MouseEvent) {
      const button = elementOf(event).closest("button, summary");
      if (event.detail === 2 && button !== clicked.current) {
        event.stopPropagation();
        event.preventDefault();
      }
      clicked.current = button;
    },
  };
}
