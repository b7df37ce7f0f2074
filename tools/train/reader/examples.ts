import { cellsOfSide } from "../../../src/blast/board.ts";
import { variantFor } from "../../../src/blast/variant.ts";
import { sum } from "../../../src/grid/numbers.ts";
import { type ImageRect, overlapArea } from "../../../src/grid/rect.ts";
import { type Cell, isFilled } from "../../../src/grid/shape.ts";
import { type Clues, surroundOf, trayBlockOf } from "../../../src/reader/cells/clues.ts";
import { type Patch, patchesOf } from "../../../src/reader/cells/patch.ts";
import { type Lattice, latticeIn, type MaskedPicture, masked } from "../../../src/reader/lattice/lattice.ts";
import { type Dice, diceFor } from "../../pictures/dice.ts";
import { drawGame, type SceneKind, type Truth } from "../../pictures/game.ts";
import { chooseBoard } from "../../pictures/position.ts";
import { boxOfCell } from "../../pictures/sheet.ts";

/** Whether a cell is filled, moving, another game's and under a dialog; null where either answer will do. */
export type Answers = readonly [
  filled: boolean | null,
  moving: boolean | null,
  otherGame: boolean,
  hidden: boolean | null,
];

/** One drawn board as the reader samples it, and the truth about its cells. */
export interface Example {
  readonly source: MaskedPicture;
  readonly lattice: Lattice;
  readonly patches: readonly Patch[];
  readonly clues: Clues;
  readonly answers: readonly Answers[];
}

const times = (count: number, scene: SceneKind): SceneKind[] => Array.from({ length: count }, () => scene);
const SCENES = [
  ...times(16, "settled"),
  ...times(7, "mid-drag"),
  ...times(2, "mid-clear"),
  ...times(2, "other-game"),
  ...times(2, "dialog"),
];
/** Most games are 8×8, and the side hardly changes how a cell looks. */
const SIDES = [8, 8, 8, 8, 9, 9, 10];

/** A cell counts as moving once this share of it lies under something that moves. */
const UNDER = 0.15;

function answersFor({ board, moving, dialog, layout }: Truth, cell: Cell): Answers {
  if (!board) return [null, null, true, false];
  const shareUnder = (box: ImageRect) => overlapArea(box, boxOfCell(layout, cell)) / layout.pitch ** 2;
  if (dialog) return [null, null, false, shareUnder(dialog) > 0.5 || null];
  const under = sum(moving.map(shareUnder));
  return under > UNDER
    ? [null, true, false, false]
    : [isFilled(board, cell), under > 0.01 ? null : false, false, false];
}

/** The lattice is never found exactly, so each edge is moved by up to `most` cells. */
function jittered(dice: Dice, { boardRect: { x, y, width, height }, layout }: Truth, most: number): ImageRect {
  const off = (share: number) => share * dice.between(-most, most) * layout.pitch;
  return { x: x + off(1), y: y + off(1), width: width + off(0.5), height: height + off(0.5) };
}

export async function drawExample(seed: number): Promise<Example> {
  // Seeds are spaced so that these choices share no dice with a picture.
  const dice = diceFor(2 * seed + 1, "finish");
  const [scene, side, ghosts] = [dice.pick(SCENES), dice.pick(SIDES), dice.chance(0.25)];
  const { pixels, truth } = await drawGame(2 * seed, {
    scene,
    side,
    ghosts,
    board: chooseBoard(dice, side, variantFor(side, true) !== undefined, dice.pick([0, 0, 0, 0, 0, 1, 2, 3])),
    skin: { seeThrough: dice.chance(0.25) },
    popUps: dice.chance(scene === "settled" ? 0.55 : 0.1),
    arrangement: {
      page: "close-up",
      zoom: dice.between(0.055, 0.13) * side,
      trayPlace: "below",
      trayScale: 0.45,
      spareSlot: false,
    },
  });
  const astray = scene === "other-game" && dice.chance(0.3) ? 0.5 : dice.pick([0.01, 0.02, 0.03, 0.07]);
  const lattice = latticeIn(jittered(dice, truth, astray), side);
  const pieces = dice.chance(0.3) ? [] : truth.drawn.filter((piece) => piece !== null);
  const tray = pieces.map((piece) => trayBlockOf(pixels, { ...piece, dim: piece.look !== "plain" }));
  const source = masked(pixels, []);
  return {
    source,
    lattice,
    patches: patchesOf(source, lattice).filter((patch) => patch !== null),
    clues: { side, surround: surroundOf(pixels, lattice), tray, look: undefined, ghosts },
    answers: cellsOfSide(side).map((cell) => answersFor(truth, cell)),
  };
}
