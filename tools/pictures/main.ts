// Writes labelled pictures: `npx node tools/pictures/main.ts FOLDER [--count 100] [--seed 0] [--scene settled|…|all]`.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { drawGame, SCENES } from "./game.ts";
import { labelOf } from "./label.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "100" },
    seed: { type: "string", default: "0" },
    scene: { type: "string", default: "settled" },
  },
});
const [folder] = positionals;
const [first, count] = [Number(values.seed), Number(values.count)];
const scenes = SCENES.filter((scene) => values.scene === scene || values.scene === "all");
if (!folder || scenes.length === 0 || !Number.isInteger(first) || !Number.isInteger(count)) {
  console.error(`Give a folder, whole numbers for --count and --seed, and a --scene of: ${SCENES.join(", ")}, all.`);
  process.exit(2);
}

await mkdir(folder, { recursive: true });
for (let seed = first; seed < first + count; seed++) {
  const { pixels, truth } = await drawGame(seed, { scene: scenes[seed % scenes.length] });
  const path = join(folder, `${truth.scene}-${seed}`);
  const raw = { width: pixels.width, height: pixels.height, channels: 4 } as const;
  await sharp(pixels.data, { raw }).png({ compressionLevel: 2 }).toFile(`${path}.png`);
  await writeFile(`${path}.json`, JSON.stringify(labelOf(truth)));
}
