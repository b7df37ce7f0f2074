import { existsSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, type CDPSession, chromium } from "@playwright/test";
import { findBrowsers } from "./find.ts";

export const PROJECT_ROOT = join(import.meta.dirname, "../..");
export const BUILD = join(PROJECT_ROOT, ".output/chrome-mv3");

type ContextOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>;

export interface OpenBrowser {
  readonly context: BrowserContext;
  /** Speaks to the browser itself, over its debugging pipe. */
  readonly session: CDPSession;
  readonly extensionId: string;
}

/** The machine's own browsers, then the one that Playwright downloaded. */
export function candidateBrowsers(): string[] {
  const downloaded = process.env.CHROME_PATH ? [] : [chromium.executablePath()];
  return [...findBrowsers(), ...downloaded.filter((path) => existsSync(path))];
}

/**
 * Starts the first browser that can load the build. Branded Chrome ignores `--load-extension`,
 * so the build goes in over the debugging pipe, which all three browsers take.
 */
export async function openBrowser(profile: string, options: ContextOptions, build = BUILD): Promise<OpenBrowser> {
  if (!existsSync(join(build, "manifest.json"))) throw new Error(`There is no build in ${build}. Run "npm run build".`);
  const failures: string[] = [];
  for (const executablePath of candidateBrowsers()) {
    let context: BrowserContext | undefined;
    try {
      context = await chromium.launchPersistentContext(profile, {
        ignoreDefaultArgs: ["--disable-extensions"],
        ...options,
        executablePath,
        // An emulated viewport would differ from what the extension captures.
        viewport: null,
        args: ["--enable-unsafe-extension-debugging", ...(options.args ?? [])],
      });
      const session = await context.browser()?.newBrowserCDPSession();
      if (!session) throw new Error("The browser closed.");
      const { id } = await session.send("Extensions.loadUnpacked", { path: build });
      return { context, session, extensionId: id };
    } catch (error) {
      await context?.close();
      failures.push(
        `${executablePath} could not load the extension: ${error instanceof Error ? error.message : error}`,
      );
    }
  }
  const named = process.env.CHROME_PATH;
  const absent = named ? `CHROME_PATH names ${named}, which is not a file.` : "No Chrome, Chromium or Edge was found.";
  throw new Error(failures.join("\n") || absent);
}
