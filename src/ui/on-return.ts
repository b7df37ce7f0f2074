import { useEffect } from "preact/hooks";

/** Reads a setting at first, and again whenever the player comes back from the tab where it is changed. */
export function useOnReturn(read: () => unknown): void {
  useEffect(() => {
    read();
    // A page gets no focus event when the keyboard goes back to a frame inside it.
    const events = ["focus", "visibilitychange"];
    const onChange = () => document.hidden || read();
    for (const type of events) addEventListener(type, onChange);
    return () => {
      for (const type of events) removeEventListener(type, onChange);
    };
  }, []);
}
