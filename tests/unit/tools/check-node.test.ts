import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function checkAs(version: string) {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const script = `${pretend}; require("./tools/check-node.cjs")`;
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
  return { status, stderr };
}

test.each(["20.19.0", "22.12.0", "24.0.0"])("Node %s is let through", (version) => {
  expect(checkAs(version)).toEqual({ status: 0, stderr: "" });
});

test.each(["18.20.4", "20.18.3", "21.7.3", "22.11.0"])("Node %s is refused in one line", (version) => {
  expect(checkAs(version)).toEqual({ status: 1, stderr: expect.stringMatching(`^[^\n]+ is Node ${version}.\n$`) });
});
