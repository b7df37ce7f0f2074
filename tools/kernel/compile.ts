import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";

const ROOT = join(import.meta.dirname, "../..");

// Kernels keep their data in static memory, so they need no allocator and import no functions.
// Warning 112 is about handing a v128 to JavaScript, and is given for every function that a file exports.
const FLAGS =
  "-O3 --converge --noAssert --uncheckedBehavior always --runtime stub --use abort= --enable simd --disableWarning 112".split(
    " ",
  );

/** Trainers run only in Node. */
const TRAINING_FLAGS = ["--enable", "relaxed-simd"];

const kernelFolder = (engine: string): string => join(ROOT, "src", engine, "kernel");

/** A kernel's wide build reads NAME.wide.ts in place of NAME.ts wherever there is one. */
const WIDE = ".wide";

/** The builds of the kernels in src/: each folder's name, and NAME.wide where it has a wide build too. */
export async function kernelNames(): Promise<string[]> {
  const names: string[] = [];
  for (const engine of await readdir(join(ROOT, "src"))) {
    if (!existsSync(join(kernelFolder(engine), "index.ts"))) continue;
    names.push(engine);
    if ((await readdir(kernelFolder(engine))).some((file) => file.endsWith(`${WIDE}.ts`))) names.push(engine + WIDE);
  }
  return names;
}

async function readWide(file: string, folder: string): Promise<string | null> {
  const path = resolve(folder, file);
  const found = [path.replace(/\.ts$/, `${WIDE}.ts`), path].find(existsSync);
  return found ? readFile(found, "utf8") : null;
}

async function fingerprint(folder: string): Promise<string> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".ts"));
  const sources = files.sort().map((file) => join(folder, file));
  const hash = createHash("sha256").update(FLAGS.join(" "));
  for (const file of [join(ROOT, "node_modules/assemblyscript/package.json"), ...sources]) {
    hash.update(await readFile(file));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * The path of one of `kernelNames` as WebAssembly. It is compiled only when its sources have changed.
 * An `entry` is a subfolder of the kernel with an index.ts of its own.
 */
export async function compileKernel(name: string, entry = ""): Promise<string> {
  const folder = kernelFolder(basename(name, WIDE));
  const cache = join(ROOT, ".cache/kernels");
  const compiled = join(cache, `${name}${entry}-${await fingerprint(folder)}.wasm`);
  if (existsSync(compiled)) return compiled;

  await mkdir(cache, { recursive: true });
  const { main } = await import("assemblyscript/asc");
  // Renamed when whole, as the same kernel may be compiled twice at once.
  const draft = `${compiled}.${randomUUID()}.wasm`;
  const index = relative(ROOT, join(folder, entry, "index.ts"));
  const { error, stderr } = await main(
    [index, "--baseDir", ROOT, "--outFile", draft, ...FLAGS, ...(entry === "training" ? TRAINING_FLAGS : [])],
    name.endsWith(WIDE) ? { readFile: readWide } : {},
  );
  if (error) throw new Error(`The ${name} kernel does not compile:\n${stderr.toString()}`);
  await rename(draft, compiled);
  return compiled;
}
