import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_VIEWPORT } from "./extension.ts";
import { connectMarionette, type Marionette } from "./marionette.ts";
import type { ShortcutKey } from "./shortcut.ts";
import { waitFor } from "./wait.ts";

// Playwright drives only its own build of Firefox, and no toolbar. Marionette drives any build, and the window too.

const PREFERENCES = {
  // Any free port. Firefox writes it into the profile.
  "marionette.port": 0,
  // Leaves only loopback.
  "network.dns.disabled": true,
  "dom.ipc.processPrelaunch.enabled": false,
  // Sends the mouse through the window, so that it reaches frames of other sites.
  "remote.events.async.mouse.enabled": true,
  // A prompt otherwise ignores a click that comes at once.
  "security.notification_enable_delay": 0,
};

/** WebDriver's codes. */
const [ALT, SHIFT] = ["\uE00A", "\uE008"];

/** Run in the browser's window, this gives what takes commands for the open popup's document. */
const POPUP = `document.querySelector(".webextension-popup-browser:not(.webextension-preload-browser)")
  ?.browsingContext?.currentWindowGlobal?.getActor("MarionetteCommands")`;

/** Firefox logs this itself whenever a page unloads, or enters the back/forward cache, before a reply comes. */
const UNANSWERED = "Promise (resolved|rejected) (after context unloaded|while context is inactive)";

export interface Point {
  readonly x: number;
  readonly y: number;
}

function controlsOf(send: Marionette, addon: string) {
  const run = <Value>(script: string, ...args: unknown[]) => send<Value>("WebDriver:ExecuteScript", { script, args });
  const act = (source: object) => send("WebDriver:PerformActions", { actions: [source] });

  async function inWindow<Value>(work: () => Promise<Value>): Promise<Value> {
    await send("Marionette:SetContext", { value: "chrome" });
    return work().finally(() => send("Marionette:SetContext", { value: "content" }));
  }
  const runInWindow = <Value>(script: string, ...args: unknown[]) => inWindow(() => run<Value>(script, ...args));

  /** WebDriver's own click does not reach a prompt. A script of the window is trusted as the player is. */
  async function clickInWindow(selector: string): Promise<void> {
    const click = `const found = document.querySelector(arguments[0]);
      if (!found?.checkVisibility() || (found.closest("panel")?.state ?? "open") !== "open") return false;
      found.click();
      return true;`;
    await waitFor(selector, () => runInWindow<boolean>(click, selector));
  }

  /** Null while no popup is open. */
  function inPopup<Value>(work: () => Value | Promise<Value>): Promise<Value | null> {
    const script = `return ${POPUP}?.executeScript(arguments[0], [], {}).catch(() => null);`;
    return runInWindow(script, `return (${work})();`);
  }

  const tabs = () => runInWindow<string[]>("return gBrowser.tabs.map((tab) => tab.linkedBrowser.currentURI.spec);");

  return {
    send,
    runInWindow,
    clickInWindow,
    /** The addresses of the open tabs. */
    tabs,
    /** Later commands go to this tab. */
    async switchTo(part: string) {
      const index = await waitFor(`a tab at ${part}`, async () => {
        const found = (await tabs()).findIndex((address) => address.includes(part));
        return found >= 0 && found;
      });
      const handles = await send<string[]>("WebDriver:GetWindowHandles");
      await send("WebDriver:SwitchToWindow", { handle: handles[index] });
    },
    async openTab() {
      const { handle } = await send<{ handle: string }>("WebDriver:NewWindow", { type: "tab" });
      await send("WebDriver:SwitchToWindow", { handle });
    },
    goto: (url: string) => send("WebDriver:Navigate", { url }),
    /** Runs a function in the page, or in one of its frames. The result travels as JSON. */
    async evaluate<Value>(work: () => Value, frame?: number): Promise<Value> {
      if (frame === undefined) return run(`return (${work})();`);
      await send("WebDriver:SwitchToFrame", { id: frame });
      return run<Value>(`return (${work})();`).finally(() => send("WebDriver:SwitchToParentFrame"));
    },
    /** With the real mouse. A drag to the same point is a click. */
    drag(from: Point, to: Point) {
      const move = ({ x, y }: Point) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
      const actions = [move(from), { type: "pointerDown", button: 0 }, move(to), { type: "pointerUp", button: 0 }];
      return act({ type: "pointer", id: "mouse", actions });
    },
    /** Fires the real command, with its `activeTab` grant. */
    pressShortcut(key: ShortcutKey) {
      const keys = [ALT, SHIFT, key];
      const actions = ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value })));
      return inWindow(() => act({ type: "key", id: "keyboard", actions }));
    },
    /** Clicks the toolbar button, which Firefox first keeps in a menu. */
    async openPopup() {
      const widget = `${addon.replace(/[^\w-]/g, "_")}-browser-action`;
      await runInWindow(`CustomizableUI.addWidgetToArea(arguments[0], "nav-bar");`, widget);
      await clickInWindow(`[id="${widget}"] .unified-extensions-item-action-button`);
      const isOpen = `return document.getElementById("customizationui-widget-panel")?.state === "open";`;
      await waitFor("the popup", () => runInWindow<boolean>(isOpen));
      await waitFor("its view", async () => (await inPopup(() => document.querySelector("main") !== null)) ?? false);
      // A view's effects run after its first frame, sooner than a hand could click.
      await inPopup(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
    },
    inPopup,
    async clickInPopup(xpath: string) {
      const click = `const popup = ${POPUP};
        return popup?.findElement("xpath", arguments[0], {}).then((elem) => {
          const capabilities = { "moz:webdriverClick": true };
          // A click that closes the popup is never answered.
          return popup.sendQuery("MarionetteCommandsParent:clickElement", { elem, capabilities }).catch(() => {}).then(() => true);
        }, () => false);`;
      await waitFor(`${xpath} in the popup`, async () => (await runInWindow<boolean | null>(click, xpath)) ?? false);
    },
    /** The extension's uncaught errors so far, from every surface. */
    problems: () =>
      runInWindow<string[]>(
        `return Services.console.getMessageArray()
        .filter((one) => one instanceof Ci.nsIScriptError && one.flags === one.errorFlag)
        .map(String).filter((text) => text.includes("moz-extension:") && !text.match(arguments[0]));`,
        UNANSWERED,
      ),
  };
}

export type Firefox = ReturnType<typeof controlsOf> & { close(): Promise<void> };

/** A package in a headless Firefox, with a new profile. */
export async function launchFirefox(executable: string, zip: string): Promise<Firefox> {
  const profile = await mkdtemp(join(tmpdir(), "ghostgrid-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(profile, "user.js"), lines.join(""));
  const args = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access", "--profile", profile];
  const browser = spawn(executable, args, { stdio: "ignore" });
  const exited = once(browser, "exit");
  const close = async () => {
    browser.kill();
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const port = () => readFile(join(profile, "MarionetteActivePort"), "utf8").catch(() => "");
    const send = await connectMarionette(await waitFor("Firefox to start", async () => Number(await port()) || false));
    await send("WebDriver:NewSession");
    // The toolbars take part of the height.
    await send("WebDriver:SetWindowRect", { width: DEFAULT_VIEWPORT.width, height: DEFAULT_VIEWPORT.height + 100 });
    return { ...controlsOf(send, await send<string>("Addon:Install", { path: zip, temporary: true })), close };
  } catch (error) {
    await close();
    throw error;
  }
}
