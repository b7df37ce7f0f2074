import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

const runs = (path) => `import { thing } from "${path}";\nexport const used = thing;\n`;
const types = (path) => `import type { Thing } from "${path}";\nexport type Used = Thing;\n`;
const touches = (name) => `export const used = ${name}.name;\n`;

const REFUSED = [
  ["src/grid", runs("../blast/x.ts")],
  ["src/random", types("../solver/x.ts")],
  ["src/blast", types("../solver/x.ts")],
  ["src/blast", runs("preact")],
  ["src/blast", types("../advice/x.ts")],
  ["src/advice", types("../follow/x.ts")],
  ["src/advice", runs("@preact/signals")],
  ["src/coach", types("../solver/x.ts")],
  ["src/review", runs("../solver/x.ts")],
  ["src/solver", runs("../reader/x.ts")],
  ["src/solver", types("../protocol/x.ts")],
  ["src/solver", runs("node:fs")],
  ["src/solver/kernel", runs("../../ui/x")],
  ["src/reader/tray", runs("../../platform/x.ts")],
  ["src/packing", runs("./view/x.ts")],
  ["src/packing/view", runs("../../duel/x.ts")],
  ["src/protocol", runs("../solver/x.ts")],
  ["src/protocol", runs("../platform/x.ts")],
  ["src/platform", runs("../ui/x.ts")],
  ["src/ui", types("../overlay/x.ts")],
  ["src/ui", runs("../play/x.ts")],
  ["src/ui", runs("wxt/browser")],
  ["src/background", runs("webextension-polyfill")],
  ["src/background", runs("../ui/x.ts")],
  ["src/overlay", runs("../solver/x.ts")],
  ["src/overlay", runs("../background/x.ts")],
  ["src/overlay", runs("../../tools/x.ts")],
  ["src/overlay", 'import "../reader/x.ts";\n'],
  ["src/overlay", runs("../follow/x.ts")],
  ["src/live", types("../overlay/x.ts")],
  ["src/ui", runs("../live/x.ts")],
  ["src/mirror", runs("../reader/x.ts")],
  ["src/popup", runs("../follow/x.ts")],
  ["src/popup", 'export * from "../solver/x.ts";\n'],
  ["src/popup", 'export { thing } from "../solver/x.ts";\n'],
  ["src/play", 'export const later = import("../solver/x.ts");\n'],
  ["entrypoints/popup", runs("../../src/solver/x.ts")],
  ["entrypoints/popup", touches("chrome")],
  ["src/duel/view", touches("browser")],
  ["src/blast", touches("window")],
  ["src/reader", touches("document")],
  ["src/reader", touches("chrome")],
  ["src/solver/kernel", "export function unused(board: u64): u64 {\n  const left: u64 = 1;\n  return board;\n}\n"],
];

const ALLOWED = [
  ["src/grid", runs("../random/x.ts")],
  ["src/blast", runs("../grid/x.ts")],
  ["src/solver", runs("../blast/x.ts")],
  ["src/follow", types("../reader/x.ts")],
  ["src/protocol", runs("../blast/x.ts")],
  ["src/protocol", types("../reader/x.ts")],
  ["src/protocol", 'export type { Thing } from "../reader/x.ts";\n'],
  ["src/platform", runs("wxt/browser")],
  ["src/platform", touches("chrome")],
  ["src/ui", runs("../platform/x.ts")],
  ["src/background", runs("../solver/x.ts")],
  ["src/background", runs("../reader/x.ts")],
  ["src/live", runs("../follow/x.ts")],
  ["src/overlay", runs("../live/x.ts")],
  ["src/mirror/workers", runs("../../reader/x.ts")],
  ["src/overlay", types("../solver/x.ts")],
  ["src/practice", runs("../overlay/x.ts")],
  ["src/play", runs("../duel/view/x.ts")],
  ["src/packing/view", runs("../x.ts")],
  ["src/packing/view", runs("../../ui/x.ts")],
  ["src/duel/view", touches("document")],
  ["entrypoints/background", runs("../../src/background/x.ts")],
  ["tools/engine", runs("../../src/solver/x.ts")],
];

const planted = (cases, name) => cases.map(([folder, code], index) => ({ file: `${folder}/${name}${index}.ts`, code }));
const refused = planted(REFUSED, "refused");
const allowed = planted(ALLOWED, "allowed");
const cycle = [
  { file: "src/ui/hen.ts", code: 'import { egg } from "./egg.ts";\nexport const hen = () => egg;\n' },
  { file: "src/ui/egg.ts", code: 'import { hen } from "./hen.ts";\nexport const egg = () => hen;\n' },
];

let copy: string;
let status: number | null;
let faulted: string[];

beforeAll(() => {
  copy = mkdtempSync(join(tmpdir(), "ghostgrid-lint-"));
  for (const path of ["biome.json", ".gitignore", "tools/lint"]) cpSync(path, join(copy, path), { recursive: true });
  for (const { file, code } of [...refused, ...allowed, ...cycle]) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);
  }
  const args = [BIOME, "lint", "--error-on-warnings", "--reporter=json", "--max-diagnostics=none"];
  const lint = spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" });
  status = lint.status;
  faulted = JSON.parse(lint.stdout)
    .diagnostics.filter(({ severity }) => severity !== "info")
    .map(({ location }) => location.path.replaceAll("\\", "/"));
}, 60_000);

afterAll(() => rmSync(copy, { recursive: true }));

test("lint fails on the planted files", () => expect(status).toBe(1));
test.each([...refused, ...cycle])("lint refuses $file: $code", ({ file }) => expect(faulted).toContain(file));
test.each(allowed)("lint allows $file: $code", ({ file }) => expect(faulted).not.toContain(file));
