import { existsSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, type CDPSession, chromium } from "@playwright/test";
import { ALLOW_LOADING, BUILD } from "./build.ts";
import { findBrowsers, firstThatWorks } from "./find.ts";

type ContextOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]> & {
  ignoreDefaultArgs?: string[];
};

export interface Loading {
  /** The folder to load in place of the project's build. */
  readonly build?: string;
  /** Allows the extension in incognito windows. */
  readonly incognito?: boolean;
}

export interface OpenBrowser {
  readonly context: BrowserContext;
  /** Speaks to the browser itself, over its debugging pipe. */
  readonly session: CDPSession;
  readonly extensionId: string;
}

/** The machine's own browsers, then the one that Playwright downloaded. */
function candidateBrowsers(): string[] {
  const downloaded = process.env.CHROME_PATH ? [] : [chromium.executablePath()];
  return [...findBrowsers(), ...downloaded.filter((path) => existsSync(path))];
}

/** Starts the first browser that can load the build and has every DevTools command that the tests use. */
export async function openBrowser(
  profile: string,
  options: ContextOptions,
  { build = BUILD, incognito = false }: Loading = {},
): Promise<OpenBrowser> {
  if (!existsSync(join(build, "manifest.json"))) throw new Error(`There is no build in ${build}. Run "npm run build".`);
  return firstThatWorks(candidateBrowsers(), async (executablePath) => {
    const context = await chromium.launchPersistentContext(profile, {
      ...options,
      executablePath,
      // An emulated screen would differ from what the extension captures. Left out, the test runner fills these in.
      viewport: null,
      deviceScaleFactor: undefined,
      ignoreDefaultArgs: ["--disable-extensions", ...(options.ignoreDefaultArgs ?? [])],
      args: [ALLOW_LOADING, ...(options.args ?? [])],
    });
    try {
      const session = await context.browser()?.newBrowserCDPSession();
      if (!session) throw new Error("The browser closed.");
      await refuseOldBrowser(session);
      const { id } = await session.send("Extensions.loadUnpacked", { path: build, enableInIncognito: incognito });
      return { context, session, extensionId: id };
    } catch (error) {
      await context.close();
      throw error;
    }
  });
}

/** `triggerAction` is the newest command in use. A browser that knows it objects to the empty id instead. */
async function refuseOldBrowser(session: CDPSession): Promise<void> {
  const objection = await session.send("Extensions.triggerAction", { id: "", targetId: "" }).catch(String);
  if (String(objection).includes("wasn't found")) throw new Error("It is too old to open a popup for the tests.");
}
