import { mkdir } from "node:fs/promises";
import { basename, join } from "node:path";
import sharp from "sharp";
import { defineWxtModule } from "wxt/modules";

/** The clear margin at each size, in pixels. The Chrome Web Store wants 96 px of artwork in the 128 px icon. */
const MARGINS = new Map([
  [16, 0],
  [32, 0],
  [48, 0],
  [96, 0],
  [128, 16],
]);

const pathOf = (size: number) => `icons/${size}.png`;

/** Draws assets/icon.svg at each size. */
export default defineWxtModule((wxt) => {
  wxt.hooks.hook("build:manifestGenerated", (_, manifest) => {
    manifest.icons = Object.fromEntries([...MARGINS.keys()].map((size) => [size, pathOf(size)]));
  });
  wxt.hooks.hook("build:publicAssets", async (_, assets) => {
    const drafts = join(wxt.config.wxtDir, basename(wxt.config.outDir));
    await mkdir(join(drafts, "icons"), { recursive: true });
    for (const [size, margin] of MARGINS) {
      const absoluteSrc = join(drafts, pathOf(size));
      await sharp(join(wxt.config.root, "assets/icon.svg"))
        .resize(size - 2 * margin)
        .extend({ top: margin, right: margin, bottom: margin, left: margin, background: "transparent" })
        .toFile(absoluteSrc);
      assets.push({ absoluteSrc, relativeDest: pathOf(size) });
    }
  });
});
