import {
  DEFAULT_VIEWPORT,
  type Extension,
  type ExtensionOptions,
  launchExtension,
} from "../../tools/browser/extension.ts";

/** Closes every tab but a new blank one, and empties the extension's storage. */
async function cleared(extension: Extension, { viewport = DEFAULT_VIEWPORT }: ExtensionOptions): Promise<Extension> {
  const used = extension.context.pages();
  const page = await extension.context.newPage();
  await Promise.all(used.map((tab) => tab.close()));
  await extension.resize(viewport);
  // Closing a tab cuts off its calls.
  extension.problems.length = 0;
  await extension.evaluate(() => Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()]));
  return { ...extension, page };
}

/**
 * Starting a browser and warming its worker is a quarter of a test's cost, so one is passed on to the next test that
 * wants the same options. Code that a test runs in the worker can change anything, so that browser is closed.
 */
export function lendBrowsers() {
  let spare: { readonly key: string; readonly extension: Extension } | null = null;

  async function close(): Promise<void> {
    const last = spare;
    spare = null;
    await last?.extension.close();
  }

  async function borrow(options: ExtensionOptions) {
    const key = JSON.stringify({ ...options, viewport: null });
    if (spare?.key !== key) await close();
    const extension = spare ? await cleared(spare.extension, options) : await launchExtension(options);
    spare = { key, extension };
    let isChanged = false;
    const evaluate: Extension["evaluate"] = (work, arg) => {
      isChanged = true;
      return extension.evaluate(work, arg);
    };
    return {
      extension: { ...extension, evaluate },
      giveBack: (isSound: boolean) => (isSound && !isChanged ? undefined : close()),
    };
  }

  return { borrow, close };
}
