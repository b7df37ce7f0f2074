// Starting a browser and warming its worker is a quarter of a test's cost, so a plain one is passed on to the next test.
import {
  DEFAULT_VIEWPORT,
  type Extension,
  type ExtensionOptions,
  launchExtension,
} from "../../tools/browser/extension.ts";

/** Leaves one blank tab. Code that a test ran in the worker may have zoomed a site or patched the worker. */
async function tidied(extension: Extension, ranCode: boolean): Promise<Extension> {
  if (ranCode) await extension.evaluate(() => chrome.tabs.setZoom(0).catch(() => {}));
  const used = extension.context.pages();
  const page = await extension.context.newPage();
  await Promise.all(used.map((tab) => tab.close()));
  if (ranCode) await extension.stopWorker();
  return { ...extension, page };
}

async function emptied(extension: Extension, { viewport = DEFAULT_VIEWPORT }: ExtensionOptions): Promise<Extension> {
  await extension.resize(viewport);
  await extension.evaluate(() => Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear()]));
  // Closing the last test's tabs cut off their calls.
  extension.problems.length = 0;
  return extension;
}

export function lendBrowsers() {
  let spare: Extension | null = null;

  /** Only a browser that is `plain`, with no options but its size, is taken from the last test and kept for the next. */
  async function borrow(options: ExtensionOptions, plain: boolean) {
    const extension = plain && spare ? await emptied(spare, options) : await launchExtension(options);
    if (plain) spare = null;
    let ranCode = false;
    const evaluate: Extension["evaluate"] = (work, arg) => {
      ranCode = true;
      return extension.evaluate(work, arg);
    };
    async function giveBack(isSound: boolean): Promise<void> {
      if (plain && isSound) spare = await tidied(extension, ranCode);
      else await extension.close();
    }
    return { extension: { ...extension, evaluate }, giveBack };
  }

  return { borrow, close: () => spare?.close() };
}
