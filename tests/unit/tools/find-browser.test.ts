import { expect, test } from "vitest";
import { findBrowsers, firstThatWorks } from "../../../tools/browser/find.ts";

const found = (platform, env, files) => findBrowsers({ platform, env, isFile: (path) => files.includes(path) });

test.each([
  ["linux", { PATH: "/bin:/snap/bin" }, ["/bin/google-chrome", "/snap/bin/chromium", "/bin/microsoft-edge"]],
  ["darwin", { HOME: "/Users/me" }, ["/Users/me/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"]],
  ["win32", { LOCALAPPDATA: "C:\\Local" }, ["C:\\Local\\Google\\Chrome\\Application\\chrome.exe"]],
])("finds the browsers on %s", (platform, env, files) => expect(found(platform, env, files)).toEqual(files));

test("CHROME_PATH rules out every other browser, even when it is wrong", () => {
  const env = { PATH: "/bin", CHROME_PATH: "/opt/mine" };
  expect(found("linux", env, ["/bin/chromium", "/opt/mine"])).toEqual(["/opt/mine"]);
  expect(found("linux", env, ["/bin/chromium"])).toEqual([]);
});

test("passes over a browser that fails, and says why when none is left", async () => {
  const attempt = async (name) => (name === "old" ? Promise.reject(new Error("Too old.")) : name);
  expect(await firstThatWorks(["old", "new"], attempt)).toBe("new");
  await expect(firstThatWorks(["old"], attempt)).rejects.toThrow("old could not load the extension. Too old.");
});
