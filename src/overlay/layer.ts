import { options } from "preact";
import styles from "./overlay.css?inline";

const HOST_TAG = "ghostgrid-overlay";

/** Input that starts in the panel is not the game's. */
const KEPT_EVENTS = [
  "keydown",
  "keyup",
  "keypress",
  "pointerdown",
  "mousedown",
  "touchstart",
  "click",
  "wheel",
  "paste",
];

/**
 * The shadow root is open, so a page can reach every control and even move it elsewhere.
 * The check for real input therefore sits on each handler.
 */
function ignoreSyntheticEvents(until: AbortSignal): void {
  // A script can make the browser send real `input` and `change` events, but not the ones that lead to them.
  let touched: EventTarget | undefined;
  const touch = (event: Event) => {
    if (event.isTrusted) [touched] = event.composedPath();
  };
  for (const type of ["pointerdown", "keydown", "click", "beforeinput"])
    addEventListener(type, touch, { capture: true, signal: until });
  const isReal = ({ isTrusted, type, target }: Event) =>
    isTrusted && (target === touched || (type !== "input" && type !== "change"));

  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const props: Record<string, unknown> = vnode.props;
    for (const [name, handler] of typeof vnode.type === "string" ? Object.entries(props) : []) {
      if (name.startsWith("on") && typeof handler === "function") {
        props[name] = (event: Event) => isReal(event) && handler(event);
      }
    }
    earlier?.(vnode);
  };
  until.addEventListener("abort", () => {
    options.vnode = earlier;
  });
}

export interface Layer {
  readonly host: HTMLElement;
  /** Covers the viewport, above everything, and takes no clicks itself. */
  readonly root: HTMLElement;
  /** Undoes what the page may have done since: removed the host, or zoomed. */
  keepUp(): void;
}

/** A place on the page that the page's styles cannot reach, and whose styles cannot reach the page. */
export function createLayer(until: AbortSignal): Layer {
  for (const orphan of document.querySelectorAll(HOST_TAG)) orphan.remove();
  const host = document.createElement(HOST_TAG);
  const style = Object.assign(document.createElement("style"), { textContent: styles });
  // A popover is in the top layer, where a transformed or clipped ancestor cannot move it.
  const root = Object.assign(document.createElement("div"), { className: "ghostgrid", popover: "manual" });
  host.attachShadow({ mode: "open" }).append(style, root);

  function keepUp(): void {
    if (!host.isConnected) document.documentElement.append(host);
    if (!root.matches(":popover-open")) root.showPopover();
    root.style.zoom = String(1 / (host.currentCSSZoom || 1));
  }

  // The top layer stacks by age, so a new fullscreen element would cover an older popover.
  document.addEventListener(
    "fullscreenchange",
    () => {
      root.togglePopover(false);
      keepUp();
    },
    { signal: until },
  );
  for (const type of KEPT_EVENTS) root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  ignoreSyntheticEvents(until);
  until.addEventListener("abort", () => host.remove());
  keepUp();
  return { host, root, keepUp };
}
