import type { Layer } from "./layer.ts";

export interface Focus {
  /** Only on the player's request. */
  take(): void;
  handBack(): void;
}

/** Remembers what had the keyboard before the overlay, however the overlay came to have it. */
export function trackFocus({ host, root }: Layer): Focus {
  let lender: Element | null = null;
  const noteLender = () => {
    if (document.activeElement !== host) lender = document.activeElement;
  };
  root.addEventListener("pointerdown", noteLender, { capture: true });
  root.addEventListener("focusin", ({ relatedTarget }) => {
    if (relatedTarget instanceof Element && !root.contains(relatedTarget)) lender = relatedTarget;
  });
  return {
    take() {
      noteLender();
      // After the render that shows the panel.
      setTimeout(() => {
        const stops = root.querySelectorAll<HTMLElement>(
          '.panel-grip, .panel-body:not([hidden]) .board-input [tabindex="0"]',
        );
        [...stops].at(-1)?.focus({ preventScroll: true });
      });
    },
    handBack() {
      const held = host.shadowRoot?.activeElement;
      if (!(held instanceof HTMLElement)) return;
      held.blur();
      if (lender instanceof HTMLElement) lender.focus({ preventScroll: true });
    },
  };
}
