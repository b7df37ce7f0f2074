import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { defineWxtModule } from "wxt/modules";
import { compileKernel, enginesWithKernel } from "../kernel/compile.ts";

/** Puts each src/NAME/kernel in the build as NAME.wasm, and the trained weights in weights/. */
export default defineWxtModule((wxt) => {
  wxt.hooks.hook("build:publicAssets", async (_, assets) => {
    for (const engine of await enginesWithKernel()) {
      assets.push({ absoluteSrc: await compileKernel(engine), relativeDest: `${engine}.wasm` });
    }
    const weights = join(wxt.config.root, "assets/weights");
    for (const file of await readdir(weights)) {
      assets.push({ absoluteSrc: join(weights, file), relativeDest: `weights/${file}` });
    }
  });
});
