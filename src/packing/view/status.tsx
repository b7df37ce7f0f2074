import type { ComponentChildren } from "preact";
import type { Tone } from "../../ui/controls.tsx";

export interface StatusLine {
  readonly text: string;
  /** Without one, the line is quiet. */
  readonly tone?: Tone;
  readonly actions?: ComponentChildren;
}

/** The line under the board. It stays mounted, as a live region must, and keeps its height, so the board stays still. */
export function Status({ text, tone, actions }: StatusLine) {
  return (
    <div class={tone ? `pack-status notice ${tone}` : "pack-status muted"}>
      <p role="status">{text}</p>
      {actions}
    </div>
  );
}
