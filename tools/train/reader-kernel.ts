// Compiles the reader's kernel into the file that the reader imports. A test fails while that file is out of date.
import { readFile } from "node:fs/promises";
import { compileKernel } from "../kernel/compile.ts";
import { writeWeights } from "./files.ts";
import { trainingOptions } from "./options.ts";

const { out } = trainingOptions("src/reader/kernel.json", {});
const wasm = await readFile(await compileKernel("reader", "inline"), "base64");
writeWeights(out, `${JSON.stringify({ wasm }, null, 2)}\n`);
