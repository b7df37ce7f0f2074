import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { type Devtools, devtoolsOverSocket } from "./devtools.ts";
import { type Loading, type OpenBrowser, openBrowser } from "./open.ts";
import { openPopup } from "./popup.ts";
import { watchProblems } from "./problems.ts";
import { pressShortcut } from "./shortcut.ts";
import { waitFor } from "./wait.ts";
import { controlWorker, type WorkerControl } from "./worker.ts";

export interface ExtensionOptions extends Loading {
  /** In CSS pixels. The window really has this size, so a capture of the tab matches the page. */
  readonly viewport?: { readonly width: number; readonly height: number };
  readonly colorScheme?: "light" | "dark";
  readonly hasTouch?: boolean;
  readonly deviceScaleFactor?: number;
  /** Playwright turns this cache off, as it cannot drive a page that comes back from it. */
  readonly backForwardCache?: boolean;
  /** More switches for the browser. */
  readonly args?: readonly string[];
}

export interface Extension extends WorkerControl {
  readonly context: BrowserContext;
  /** A blank tab, in front. */
  readonly page: Page;
  /** The address of the tab that opened on install. That tab has been closed. */
  readonly openedOnInstall: string;
  /** Errors and outside requests so far, from every surface. */
  readonly problems: string[];
  url(path: string): string;
  pressShortcut: typeof pressShortcut;
  /** Really resizes the first window. `page.setViewportSize` only emulates, and a capture would not match. */
  resize(size: { width: number; height: number }): Promise<void>;
  /** Reaches the tabs that Playwright cannot. */
  readonly devtools: Devtools;
  openPopup(page: Page): Promise<Page>;
  close(): Promise<void>;
}

export const DEFAULT_VIEWPORT = { width: 1280, height: 800 };

/**
 * This list replaces Playwright's. The address bar's own pages would cost over a second of CPU at each start. The rest
 * would talk to the network, keep an old picture on the screen, or upset a test's navigation, fullscreen or exit.
 */
const UNUSED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PaintHolding", "SuppressFullscreenFromUnfocusedView"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"],
  ...["HttpsUpgrades", "LensOverlay", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"],
];

/** The built extension in a headless browser, with a new profile and no way out to the network. */
export async function launchExtension(options: ExtensionOptions = {}): Promise<Extension> {
  const { colorScheme = "light", hasTouch = false, deviceScaleFactor = 1 } = options;
  const profile = await mkdtemp(join(tmpdir(), "ghostgrid-"));
  let browser: OpenBrowser | undefined;
  const close = async () => {
    await browser?.context.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  const args = [
    "--remote-debugging-port=0",
    `--disable-features=${UNUSED_FEATURES.join()}`,
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    `--force-device-scale-factor=${deviceScaleFactor}`,
    `--screen-info={${2560 * deviceScaleFactor}x${1600 * deviceScaleFactor}}`,
    ...(options.args ?? []),
  ];
  const ignoreDefaultArgs = options.backForwardCache ? ["--disable-back-forward-cache"] : [];
  try {
    browser = await openBrowser(profile, { headless: true, colorScheme, hasTouch, args, ignoreDefaultArgs }, options);
    return { ...(await takeControl(browser, await devtoolsEndpoint(profile), options)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function devtoolsEndpoint(profile: string): Promise<string> {
  const [port, path] = (await readFile(join(profile, "DevToolsActivePort"), "utf8")).split(/\r?\n/);
  return `ws://127.0.0.1:${port}${path}`;
}

async function takeControl(browser: OpenBrowser, endpoint: string, options: ExtensionOptions) {
  const { context, session, extensionId } = browser;
  const url = (path: string) => `chrome-extension://${extensionId}/${path}`;
  const page = context.pages()[0] ?? (await context.newPage());

  // Left to come when it likes, this tab would take the front and with it the first shortcut.
  const installTab = await waitFor("the tab that opens on install", () =>
    context.pages().find((other) => other !== page && other.url() !== "about:blank"),
  );
  const openedOnInstall = installTab.url();
  // Closed while it reads the locale files, the tab would leave the whole extension without its text.
  await installTab.waitForLoadState();
  await installTab.evaluate(`chrome.i18n.getMessage("extension_name")`);
  await installTab.close();

  const { targetInfo } = await (await context.newCDPSession(page)).send("Target.getTargetInfo");
  const { windowId } = await session.send("Browser.getWindowForTarget", { targetId: targetInfo.targetId });
  const resize: Extension["resize"] = async (size) => {
    await session.send("Browser.setContentsSize", { windowId, ...size });
  };
  await resize(options.viewport ?? DEFAULT_VIEWPORT);

  const devtools = await devtoolsOverSocket(endpoint);
  return {
    context,
    page,
    openedOnInstall,
    problems: await watchProblems(devtools),
    ...(await controlWorker(devtools, url(""))),
    url,
    pressShortcut,
    resize,
    devtools,
    async openPopup(over: Page) {
      const popup = await openPopup(browser, endpoint, over);
      await popup.emulateMedia({ colorScheme: options.colorScheme ?? "light" });
      return popup;
    },
  };
}
