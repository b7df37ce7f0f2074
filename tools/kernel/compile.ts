import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join, relative } from "node:path";

const ROOT = join(import.meta.dirname, "../..");

// Kernels keep their data in static memory, so they need no allocator and import nothing.
const FLAGS = "-O3 --converge --noAssert --uncheckedBehavior always --runtime stub --use abort= --enable simd".split(
  " ",
);

const kernelFolder = (engine: string): string => join(ROOT, "src", engine, "kernel");

/** The folders of src/ that have a kernel. */
export async function enginesWithKernel(): Promise<string[]> {
  return (await readdir(join(ROOT, "src"))).filter((engine) => existsSync(join(kernelFolder(engine), "index.ts")));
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
 * The path of the engine's kernel as WebAssembly. It is compiled only when its sources have changed.
 * A `variant` is a subfolder of the kernel with an index.ts of its own.
 */
export async function compileKernel(engine: string, variant = ""): Promise<string> {
  const folder = kernelFolder(engine);
  const cache = join(ROOT, ".cache/kernels");
  const compiled = join(cache, `${engine}${variant}-${await fingerprint(folder)}.wasm`);
  if (existsSync(compiled)) return compiled;

  await mkdir(cache, { recursive: true });
  const { main } = await import("assemblyscript/asc");
  // Renamed when whole, as parallel test files may compile the same kernel.
  const draft = `${compiled}.${process.pid}.wasm`;
  const entry = relative(ROOT, join(folder, variant, "index.ts"));
  const { error, stderr } = await main([entry, "--baseDir", ROOT, "--outFile", draft, ...FLAGS]);
  if (error) throw new Error(`The ${engine} kernel does not compile:\n${stderr.toString()}`);
  await rename(draft, compiled);
  return compiled;
}
