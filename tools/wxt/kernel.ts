import { defineWxtModule } from "wxt/modules";
import { compileKernel, enginesWithKernel } from "../kernel/compile.ts";

/** Puts each src/NAME/kernel in the build as NAME.wasm. */
export default defineWxtModule((wxt) => {
  wxt.hooks.hook("build:publicAssets", async (_, assets) => {
    for (const engine of await enginesWithKernel()) {
      assets.push({ absoluteSrc: await compileKernel(engine), relativeDest: `${engine}.wasm` });
    }
  });
});
