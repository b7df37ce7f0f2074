import type { ComponentChildren } from "preact";
import type { Tone } from "../../ui/controls.tsx";
import { useKeptFocus } from "./hooks.ts";

export interface StatusLine {
  readonly text: string;
  /** A smaller, second line. */
  readonly detail?: string;
  /** Without one, the line is quiet. */
  readonly tone?: Tone;
  readonly actions?: ComponentChildren;
}

/** The line under the board. It stays mounted, as a live region must, and keeps its height, so the board stays still. */
export function Status({ text, detail, tone, actions }: StatusLine) {
  const line = useKeptFocus<HTMLDivElement>("p");
  return (
    <div ref={line} class={tone ? `pack-status notice ${tone}` : "pack-status muted"}>
      <p role="status" tabIndex={-1}>
        {text} {detail && <small>{detail}</small>}
      </p>
      {actions}
    </div>
  );
}
