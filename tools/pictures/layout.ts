import { TRAY_SLOTS } from "../../src/blast/position.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import type { Dice } from "./dice.ts";
import { around, enclosing, inset, square } from "./pen.ts";

const TRAY_PLACES = ["above", "left", "right", "row-beside", "wrapped", "far-below", "spread"] as const;

/** The choices that place a game in its picture. */
export interface Arrangement {
  /** A phone's screenshot, a game that has the window to itself, one framed in a busy page, or board and tray alone. */
  readonly page: "phone" | "window" | "portal" | "close-up";
  /** In CSS pixels. One that suits the page is chosen if this is left out. */
  readonly screen?: readonly [width: number, height: number];
  /** Picture pixels per CSS pixel. */
  readonly zoom: number;
  readonly trayPlace: "below" | (typeof TRAY_PLACES)[number];
  /** A tray cell over a board cell. */
  readonly trayScale: number;
  /** Whether each piece is scaled to fill its slot. */
  readonly fitsSlots: boolean;
  /** Whether the pieces close the gap that a used one leaves. */
  readonly reflows: boolean;
  /** A slot with a padlock or a "hold" sign after the three. */
  readonly spareSlot: boolean;
}

export interface Layout extends Arrangement {
  readonly width: number;
  readonly height: number;
  /** The game's own area: all of the picture but on a portal. */
  readonly stage: ImageRect;
  readonly board: ImageRect;
  readonly pitch: number;
  readonly slots: readonly ImageRect[];
  /** Free for the score. */
  readonly header: ImageRect;
  /** Free for boosters or an advertisement. */
  readonly footer: ImageRect;
}

const LONGEST_PIECE = 5;
const WINDOWS = [
  [1280, 800],
  [1280, 800],
  [1366, 680],
  [1536, 760],
  [1024, 700],
  [900, 900],
] as const;
const PHONES = [
  [390, 844],
  [360, 780],
  [412, 892],
  [375, 667],
] as const;

const SCREENS = { phone: PHONES, window: WINDOWS, portal: WINDOWS, "close-up": [[400, 560]] } as const;

export function chooseArrangement(dice: Dice): Arrangement {
  const page = dice.pick(["phone", "phone", "window", "window", "window", "portal", "portal"]);
  const isPhone = page === "phone";
  const large = !isPhone && dice.chance(0.18);
  return {
    page,
    zoom: dice.pick(isPhone ? [1, 1, 1.5, 2] : [1, 1, 1, 1, 1, 0.67, 0.8, 1.25]),
    trayPlace: isPhone || dice.chance(0.68) ? "below" : dice.pick([...TRAY_PLACES, "right"]),
    trayScale: large ? dice.between(0.62, 1) : dice.between(0.35, isPhone ? 0.52 : 0.62),
    fitsSlots: dice.chance(0.1),
    reflows: dice.chance(0.15),
    spareSlot: dice.chance(0.06),
  };
}

/** In cells from the board's top left. */
function placeSlots(dice: Dice, { trayPlace, trayScale, spareSlot, page }: Arrangement, size: number): ImageRect[] {
  const count = TRAY_SLOTS + Number(spareSlot);
  const side = (LONGEST_PIECE + dice.between(0.15, page === "phone" ? 0.4 : 0.9)) * trayScale;
  const step = Math.max(side + dice.between(0.03, 0.25), dice.chance(0.7) ? size / count - 0.03 : 0);
  const away = side / 2 + dice.between(0.4, 1.3);
  return Array.from({ length: count }, (_, slot) => {
    const along = size / 2 + (slot - (count - 1) / 2) * step;
    const middles = {
      below: [along, size + away],
      "far-below": [along, size + away + 3.5],
      spread: [size / 2 + 2.2 * (along - size / 2), size + away],
      above: [along, -away],
      left: [-away, along],
      right: [size + away, along],
      "row-beside": [size + away + slot * step, size / 2],
      wrapped: [size / 2 + (slot === 2 && !spareSlot ? 0 : (slot % 2) - 0.5) * step, size + away + (slot >> 1) * step],
    } as const;
    return around(middles[trayPlace], side, side);
  });
}

function placeStage(dice: Dice, page: Arrangement["page"], width: number, height: number): ImageRect {
  if (page !== "portal") return { x: 0, y: 0, width, height };
  const size = { width: width * dice.between(0.45, 0.72), height: height * dice.between(0.66, 0.88) };
  return {
    x: (width - size.width) * dice.between(0.1, 0.9),
    y: (height - size.height) * dice.between(0.5, 0.9),
    ...size,
  };
}

/** `size` is the board's side in cells. */
export function layOut(dice: Dice, arrangement: Arrangement, size: number): Layout {
  const { page, zoom } = arrangement;
  const usual = dice.pick<readonly [number, number]>(SCREENS[page]);
  const { screen = usual } = arrangement;
  const [width, height] = [Math.round(screen[0] * zoom), Math.round(screen[1] * zoom)];
  const stage = placeStage(dice, page, width, height);
  const slots = placeSlots(dice, arrangement, size);
  const play = enclosing([inset(square(0, 0, size), -0.4), ...slots]);
  const header = { x: 0, y: play.y - 1.9, width: size, height: 1.7 };
  const footer = { x: 0, y: play.y + play.height + 0.25, width: size, height: 1 };
  const all = page === "close-up" ? inset(play, -0.4) : inset(enclosing([play, header, footer]), -0.1);
  const room = Math.min(stage.width / all.width, stage.height / all.height);
  const exact = room * (page === "window" ? dice.between(0.68, 1) : dice.between(0.94, 1));
  // DOM games lie on whole pixels; scaled canvases do not.
  const snap = dice.chance(0.5) ? Math.floor : (length: number) => length;
  const pitch = snap(exact);
  const across = page === "window" && dice.chance(0.3) ? dice.random() : 0.5;
  const left = snap(stage.x + (stage.width - all.width * pitch) * across - all.x * pitch);
  const top = snap(stage.y + (stage.height - all.height * pitch) * dice.between(0.2, 0.7) - all.y * pitch);
  const inPixels = (box: ImageRect): ImageRect => ({
    x: left + box.x * pitch,
    y: top + box.y * pitch,
    width: box.width * pitch,
    height: box.height * pitch,
  });
  const boxes = { board: inPixels(square(0, 0, size)), header: inPixels(header), footer: inPixels(footer) };
  return { ...arrangement, ...boxes, width, height, stage, pitch, slots: slots.map(inPixels) };
}
