import { expect, test } from "../support/extension.ts";

test("errors are noticed on a page, in a frame of another site and in a restarted worker", async ({
  extension,
  page,
  server,
}) => {
  await page.goto(server.url("blank.html"));
  await page.setContent(`<iframe src="${server.otherUrl("blank.html")}"></iframe>`);
  await page.evaluate(() => void Promise.reject(new Error("from the page")));
  await page.frames()[1].evaluate(() => console.error("from the frame"));
  await extension.evaluate(() => Object.assign(globalThis, { firstLife: true }).firstLife);
  await extension.stopWorker();
  expect(await extension.evaluate(() => "firstLife" in globalThis)).toBe(false);
  await extension.evaluate(() => console.error("from the worker"));

  const sources = () => extension.problems.map((problem) => /from the (\w+)/.exec(problem)?.[1]).sort();
  await expect.poll(sources).toEqual(["frame", "page", "worker"]);
  extension.problems.length = 0;
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("a shortcut fires once and grants a capture that matches the page", async ({ extension, page, server }) => {
    await page.goto(server.url("blank.html"));
    await extension.evaluate(() => {
      globalThis.fired = [];
      chrome.commands.onCommand.addListener((command) => fired.push(command));
    });
    await extension.pressShortcut(page, "G");
    await expect.poll(() => extension.evaluate(() => fired)).toEqual(["toggle"]);
    const captured = await extension.evaluate(async () => {
      const picture = await fetch(await chrome.tabs.captureVisibleTab());
      const { width, height } = await createImageBitmap(await picture.blob());
      return { width, height, fired };
    });
    expect(captured).toEqual({ width: 2560, height: 1600, fired: ["toggle"] });
    expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 800]);
  });
});
