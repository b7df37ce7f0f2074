import { type Colour, contrasting, distance, hsl, isLight, mix, shade } from "./colour.ts";
import type { Dice } from "./dice.ts";

export const BLOCK_STYLES = [
  "flat",
  "bevel",
  "gloss",
  "gradient",
  "outlined",
  "gem",
  "framed",
  "stud",
  "wood",
  "neon",
  "raised",
  "emblem",
  "pillow",
  "ball",
  "bricks",
  "toy",
  "layered",
] as const;
/** Blocks with no solid body, through which the ground shows. */
export const CLEAR_STYLES = ["glass", "emoji"] as const;
export type BlockStyle = (typeof BLOCK_STYLES)[number] | (typeof CLEAR_STYLES)[number];

const COMMON_STYLES = [
  "flat",
  "flat",
  "flat",
  "bevel",
  "bevel",
  "bevel",
  "bevel",
  "gloss",
  "layered",
  "layered",
  "layered",
  "layered",
] as const;
const WELLS = ["tiles", "lines", "outlines", "sunken", "dotted", "shaded", "bevelled"] as const;

/** One coat of paint on a block. Lengths are in blocks, and lights run from -1 (black) to 1 (white). */
export interface Layer {
  readonly inset: number;
  /** How much is taken off its bottom, or below 0 off its top. */
  readonly trim: number;
  readonly lights: readonly [top: number, bottom: number];
  readonly outline: boolean;
}

/** How a game looks. Lengths are in cells. */
export interface Skin {
  readonly backdrop: Colour;
  /** What shows between the cells. */
  readonly plate: Colour;
  readonly empty: Colour;
  readonly palette: readonly Colour[];
  readonly block: BlockStyle;
  readonly trayBlock: BlockStyle;
  /** Width of a bevel or rim. */
  readonly rim: number;
  /** Strength of highlights and shadows, from 0 to 1. */
  readonly relief: number;
  /** The light on a bevel's top, right, bottom and left side. */
  readonly lights: readonly number[];
  /** What a "layered" block is made of, so that no list of styles limits what is drawn. */
  readonly layers: readonly Layer[];
  readonly gap: number;
  readonly radius: number;
  readonly well: (typeof WELLS)[number];
  /** How far every other empty cell is shaded; 0 for a plain board. */
  readonly checker: number;
  /** How much the board's brightness drifts from top to bottom. */
  readonly sheen: number;
  readonly grain: boolean;
  /** Whether what drifts behind the board shows through it. */
  readonly seeThrough: boolean;
  /** How far a block's colour glows around it; 0 for none. */
  readonly halo: number;
  readonly padding: number;
  readonly border: number;
  readonly shadows: boolean;
  readonly cards: "none" | "each" | "dashed" | "shelf";
  /** Whether the gaps in a tray piece's box are drawn as tiles. */
  readonly trayTiles: boolean;
  /** What a faint piece in the tray means. */
  readonly dims: "nothing" | "unfit" | "used";
}

/** The least distance in RGB at which a player still tells a block from what is behind it. */
const TELLING_DISTANCE = 48;

function chooseGrounds(dice: Dice): { backdrop: Colour; empty: Colour; hue: number } {
  const hue = dice.chance(0.45) ? dice.between(205, 270) : dice.between(0, 360);
  const saturation = dice.chance(0.2) ? dice.between(0, 0.08) : dice.between(0.2, 0.65);
  const tone = (low: number, high: number) => hsl(hue + dice.between(-10, 10), saturation, dice.between(low, high));
  const [backdrop, empty] = dice.pick([
    [tone(0.02, 0.16), tone(0.04, 0.24)],
    [tone(0.02, 0.16), tone(0.12, 0.3)],
    [tone(0.3, 0.55), tone(0.1, 0.22)],
    [tone(0.3, 0.55), tone(0.12, 0.4)],
    [tone(0.65, 0.85), tone(0.2, 0.45)],
    [tone(0.88, 1), tone(0.76, 0.98)],
    [tone(0.35, 0.8), tone(0.8, 0.97)],
  ]);
  return { backdrop, empty, hue };
}

function choosePalette(dice: Dice, hue: number, grounds: readonly Colour[]): Colour[] {
  const kind = dice.pick(["rainbow", "rainbow", "rainbow", "rainbow", "pastel", "single", "kindred", "mixed"]);
  const draw = (): Colour => {
    if (kind === "mixed") return hsl(dice.between(0, 360), dice.between(0, 0.9), dice.between(0.25, 0.97));
    if (kind === "pastel") return hsl(dice.between(0, 360), dice.between(0.5, 0.9), dice.between(0.68, 0.82));
    if (kind === "kindred") return hsl(hue + dice.between(-25, 25), dice.between(0.45, 0.9), dice.between(0.35, 0.8));
    return hsl(dice.between(0, 360), dice.between(0.55, 0.95), dice.between(0.4, 0.64));
  };
  const wanted = kind === "single" ? 1 : dice.whole(4, 8);
  const shows = (colour: Colour) => grounds.every((ground) => distance(colour, ground) > TELLING_DISTANCE);
  return Array.from({ length: 200 }, draw).filter(shows).slice(0, wanted);
}

export function chooseLayers(dice: Dice): Layer[] {
  const light = () => dice.between(-0.55, 0.6) * dice.pick([0.3, 1]);
  return Array.from({ length: dice.whole(1, 4) }, (_, depth) => ({
    inset: depth * dice.between(0.03, 0.1),
    trim: dice.pick([0, 0, dice.between(-0.2, 0.5)]),
    lights: [light(), light()],
    outline: dice.chance(0.25),
  }));
}

export function chooseSkin(dice: Dice): Skin {
  const { backdrop, empty, hue } = chooseGrounds(dice);
  const block = dice.pick([...BLOCK_STYLES, ...COMMON_STYLES]);
  const tight = dice.chance(0.4);
  const lineContrast = dice.chance(0.25) ? dice.between(0.025, 0.05) : dice.between(0.05, 0.3);
  const darker = shade(empty, isLight(empty) ? -lineContrast : -Math.min(0.7, 4 * lineContrast));
  const plate = dice.chance(0.6) && distance(darker, empty) > 9 ? darker : contrasting(empty, lineContrast);
  return {
    backdrop,
    plate,
    empty,
    palette: choosePalette(dice, hue, [empty, backdrop, mix(backdrop, empty, 0.5)]),
    block,
    trayBlock: dice.chance(0.08) ? "flat" : block,
    rim: dice.between(0.06, 0.22),
    relief: dice.between(0.3, 1),
    lights: [dice.between(0.3, 0.8), dice.between(-0.45, 0.15), dice.between(-0.7, -0.3), dice.between(-0.2, 0.5)],
    layers: chooseLayers(dice),
    gap: tight ? dice.pick([0, 0.02, 0.035]) : dice.between(0.04, 0.15),
    radius: tight ? dice.pick([0, 0, 0.06]) : dice.between(0, 0.27),
    well: dice.pick([...WELLS, "tiles", "tiles", "tiles", "tiles", "lines", "lines", "lines", "outlines"]),
    checker: dice.chance(0.15) ? dice.between(0.025, 0.08) : 0,
    sheen: dice.chance(0.25) ? dice.between(-0.1, 0.1) : 0,
    grain: block === "wood" || dice.chance(0.06),
    seeThrough: dice.chance(0.12),
    halo: dice.chance(0.15) ? dice.between(0.08, 0.3) : 0,
    padding: dice.pick([0, 0.06, 0.12, 0.2, 0.3]),
    border: dice.chance(0.45) ? dice.between(0.03, 0.16) : 0,
    shadows: dice.chance(0.4),
    cards: dice.pick(["none", "none", "none", "none", "each", "each", "each", "dashed", "shelf", "shelf"]),
    trayTiles: dice.chance(0.05),
    dims: dice.pick(["nothing", "nothing", "nothing", "nothing", "unfit", "unfit", "unfit", "used"]),
  };
}
