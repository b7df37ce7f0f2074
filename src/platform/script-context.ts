import { browser } from "wxt/browser";

/**
 * The one part of wxt's context that the overlay uses, at a tenth of its size: a script ends when a newer copy starts.
 * The build puts it in the place of wxt's, whose name for the event it keeps.
 */
export class ContentScriptContext {
  private readonly started: string;

  constructor(name: string) {
    this.started = `${browser.runtime.id}:${name}:wxt:content-script-started`;
    document.dispatchEvent(new CustomEvent(this.started, { detail: { contentScriptName: name } }));
  }

  onInvalidated(end: () => void): void {
    document.addEventListener(this.started, end, { once: true });
  }
}
