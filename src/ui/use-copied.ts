import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 2000;

/** Whether `text` has just been copied, and the function that says so. */
export function useCopied(text: string): [boolean, () => void] {
  const [copied, setCopied] = useState<{ text: string } | null>(null);
  useEffect(() => {
    const timer = copied && setTimeout(setCopied, SHOWN_MS, null);
    return () => clearTimeout(timer ?? undefined);
  }, [copied]);
  return [copied?.text === text, () => setCopied({ text })];
}
