import { clamp, mean } from "../../src/grid/numbers.ts";
import { type Colour, contrasting, distance, hsl, mix, shade, vivid } from "./colour.ts";
import type { Dice } from "./dice.ts";
import { chooseDoodle, type Doodle } from "./doodle.ts";
import { chooseMarking, type Marking } from "./markings.ts";
import { BLOCK_STYLES, CLEAR_STYLES, chooseLayers, type Skin } from "./skin.ts";

/** The ways in which a varied tray departs from a plain one. Lengths are in tray cells. */
export interface TrayStyle {
  /** The blocks and their colours. */
  readonly skin: Skin;
  /** What the pieces lie on. */
  readonly ground: Colour;
  /** "snug" cards are only a little larger than their pieces. */
  readonly cards: "none" | "each" | "snug" | "shelf";
  readonly grain: boolean;
  /** A light behind each slot, or none. */
  readonly glow: Colour | null;
  /** The space between pieces that follow each other with no slots; null where each has a slot. */
  readonly flow: number | null;
  /** Where a piece lies across the tray, from 0 (its top) to 1. */
  readonly hang: number;
  /** One scale for all, each piece as large as its slot allows, or only the long ones shrunk. */
  readonly scaling: "one" | "fitted" | "shrunk";
  /** Whether the lines of a piece move apart to fill its slot. */
  readonly stretches: boolean;
  /** Whether the pieces share a row of cells, and not their middles. */
  readonly sharesRow: boolean;
  /** How far a row moves for each gap at its start, as when a page makes empty cells narrower than blocks. */
  readonly shear: number;
  /** Of the whole tray, whose pieces can still be played. */
  readonly opacity: number;
  /** Whether blocks lie on whole pixels, so that small ones and their gaps are uneven. */
  readonly snaps: boolean;
  readonly shadow: { readonly across: number; readonly down: number; readonly opacity: number } | null;
  /** Faint tiles in the gaps of a piece's box, or all over its slot. */
  readonly tiles: "none" | "gaps" | "slot";
  /** Whether each block of a piece has a colour of its own. */
  readonly manyColours: boolean;
  /** The share of blocks that carry a gem or a number. */
  readonly badges: number;
  /** A drawing on every block. */
  readonly doodle: Doodle;
  readonly marking: Marking | null;
  /** The width of a line around each piece as a whole, or 0. */
  readonly outline: number;
  /** A cell's height over its width. */
  readonly squash: number;
  /** How far a piece may lie from its place, as when it bobs. */
  readonly wobble: number;
}

/** In RGB: a player sees shaded blocks on a ground of nearly their colour, and needs more for flat ones. */
const LEAST_DISTANCE = { shaded: 14, flat: 30 };

/** The same hue, further from grey. */
function deepened(colour: Colour, amount: number): Colour {
  const grey = mean(colour);
  const [red = 0, green = 0, blue = 0] = colour.map((level) => clamp(level + amount * (level - grey) + 10, 0, 255));
  return [red, green, blue];
}

function chooseBlocks(dice: Dice, skin: Skin, ground: Colour): Skin {
  const seamless = dice.chance(0.03);
  const block = seamless
    ? "flat"
    : dice.pick([...BLOCK_STYLES, ...CLEAR_STYLES, "glass", "bevel", "bevel", "framed", "framed", "gloss"]);
  const trayBlock = seamless || dice.chance(0.7) ? block : skin.block;
  const [gap, radius] = [dice.pick([skin.gap, skin.gap, dice.between(0.03, 0.26)]), dice.between(0, 0.5)];
  const near = () =>
    dice.pick([
      shade(ground, dice.between(-0.5, 0.5)),
      mix(ground, vivid(dice), dice.between(0.15, 0.5)),
      deepened(ground, dice.between(0.1, 1.2)),
    ]);
  const least = LEAST_DISTANCE[trayBlock === "flat" || trayBlock === "glass" ? "flat" : "shaded"];
  const palette = [...skin.palette, ...(dice.chance(0.4) ? [near(), near(), near()] : [])].filter(
    (colour) => distance(colour, ground) > least,
  );
  return {
    ...skin,
    block: dice.chance(0.9) ? trayBlock : skin.block,
    trayBlock,
    palette: palette.length > 0 ? palette : [contrasting(ground, 0.6)],
    gap: seamless ? 0 : gap,
    radius: seamless ? 0 : dice.pick([skin.radius, skin.radius, radius]),
    rim: dice.pick([skin.rim, dice.between(0.04, 0.26)]),
    relief: dice.between(0.15, 1),
    lights: dice.chance(0.3) ? skin.lights.map(() => dice.between(-0.8, 0.8)) : skin.lights,
    layers: chooseLayers(dice),
  };
}

/** Mostly less than a cell, and now and then nothing, if colours can tell the pieces apart. */
const chooseFlow = (dice: Dice, { palette, gap }: Skin): number =>
  palette.length > 2 && dice.chance(0.18)
    ? 0
    : dice.pick([gap / 2 + dice.between(0.2, 0.45), gap + dice.between(0.2, 0.6), gap + dice.between(0.3, 1.5)]);

/** `scale` is a tray cell over a board cell. Large pieces have less room, so more often do without slots. */
export function chooseTrayStyle(dice: Dice, skin: Skin, scale: number): TrayStyle {
  const isCrowded = dice.chance(scale - 0.25);
  const cards = isCrowded
    ? dice.pick(["none", "none", "shelf"])
    : dice.pick(["none", "none", "none", "each", "each", "each", "snug", "shelf"]);
  const grain = dice.chance(0.12);
  const wood = hsl(dice.between(10, 40), dice.between(0.2, 0.6), dice.between(0.15, 0.7));
  const card = dice.pick([shade(skin.backdrop, dice.between(-0.4, 0.3)), contrasting(skin.backdrop, 0.07), skin.empty]);
  const ground = cards === "none" ? skin.backdrop : grain ? wood : card;
  const down = dice.between(0.04, 0.3);
  const across = dice.pick([0, down, dice.between(-0.1, 0.28)]);
  const stretches = dice.chance(0.05);
  const blocks = chooseBlocks(dice, skin, ground);
  return {
    skin: blocks,
    ground,
    cards,
    grain,
    glow: dice.chance(0.1) ? dice.pick([shade(ground, 0.3), mix(ground, vivid(dice), 0.4)]) : null,
    flow: isCrowded || (cards === "snug" && dice.chance(0.7)) ? chooseFlow(dice, blocks) : null,
    hang: dice.pick([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0, 1]),
    scaling: stretches ? "shrunk" : dice.pick(["one", "one", "one", "one", "one", "fitted", "shrunk"]),
    stretches,
    sharesRow: dice.chance(0.05),
    shear: dice.chance(0.07) ? dice.between(0.08, 0.2) : 0,
    opacity: dice.chance(0.07) ? dice.between(0.35, 0.7) : 1,
    snaps: dice.chance(0.4),
    shadow: dice.chance(0.45) ? { across, down, opacity: dice.between(0.1, 0.45) } : null,
    tiles: dice.chance(0.08) ? dice.pick(["gaps", "slot"]) : "none",
    manyColours: dice.chance(0.015),
    badges: dice.chance(0.1) ? dice.between(0.1, 0.6) : 0,
    doodle: dice.chance(0.4) ? chooseDoodle(dice, dice.pick([0, 0, 0.6])) : [],
    marking: dice.chance(0.14) ? chooseMarking(dice) : null,
    outline: dice.chance(0.06) ? dice.between(0.03, 0.12) : 0,
    squash: dice.chance(0.06) ? dice.between(0.88, 1.12) : 1,
    wobble: dice.chance(0.08) ? dice.between(0.1, 0.6) : 0,
  };
}
