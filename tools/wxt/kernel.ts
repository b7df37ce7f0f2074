import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { defineWxtModule } from "wxt/modules";
import { compileKernel, kernelNames } from "../kernel/compile.ts";

/** Puts each src/NAME/kernel in the build as NAME.wasm, and the trained weights in weights/. */
export default defineWxtModule((wxt) => {
  wxt.hooks.hook("build:publicAssets", async (_, assets) => {
    for (const name of await kernelNames()) {
      assets.push({ absoluteSrc: await compileKernel(name), relativeDest: `${name}.wasm` });
    }
    const weights = join(wxt.config.root, "assets/weights");
    for (const file of await readdir(weights)) {
      assets.push({ absoluteSrc: join(weights, file), relativeDest: `weights/${file}` });
    }
  });
});
