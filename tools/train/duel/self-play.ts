import { beginSearch, type Kernel } from "../../../src/duel/ai/kernel.ts";
import { FOR_LAST_MOVE } from "../../../src/duel/ai/searches.ts";
import { INPUTS } from "../../../src/duel/ai/weights.ts";
import type { Position } from "../../../src/duel/game.ts";
import { KINDS, type Kind } from "../../../src/duel/pieces.ts";
import {
  AIMS,
  HEIGHT,
  isInside,
  landing,
  type Well,
  WIDTH,
  wellAfter,
  withoutFullRows,
} from "../../../src/duel/well.ts";
import { clamp } from "../../../src/grid/numbers.ts";
import { drawRows, mirrored, withCells } from "../../../src/grid/shape.ts";
import { below, pick, type Random } from "../../../src/random/random.ts";
import { searching, wary } from "../../bench/duel/match.ts";
import type { Lesson } from "./learn.ts";

/** How often either seat tries a move at random, and how often the rival's otherwise plays at a glance. */
const CURIOSITY = 0.15;
const GLANCES = 0.7;
const LONGEST_GAME = 40;

/** Each piece's mirror image, by index in KINDS. */
const MIRRORS = [..."IOTZSLJ"].map((mirror) => KINDS.indexOf(mirror as Kind));

/** Games start part of the way up, tidy or rough, as the network sees nothing of a low stack. */
function opening(random: Random): Well {
  const [least, roughness] = [6 + below(random, 4), 1 + below(random, 4)];
  const free = Array.from({ length: WIDTH }, () => least + below(random, roughness));
  const rows = drawRows(HEIGHT, WIDTH, ({ row, col }) => row >= (free[col] ?? 0));
  const holes = rows.flatMap((_, row) => {
    const col = below(random, WIDTH);
    return row > (free[col] ?? 0) ? [{ row, col }] : [];
  });
  return withoutFullRows(withCells(rows, holes, false));
}

const levelPosition = (well: Well, piece: Kind = "I", next: Kind = "I"): Position => ({
  well,
  piece,
  next,
  drawn: [],
  scores: [0, 0],
  chains: [0, 0],
  placed: 0,
});

/** Sets up the well, and gives its features. */
function show(kernel: Kernel, well: Well): Int32Array {
  beginSearch(kernel, levelPosition(well), FOR_LAST_MOVE, FOR_LAST_MOVE.nodes);
  return new Int32Array(kernel.memory.buffer, kernel.describePosition(), INPUTS).slice();
}

/** Plays one game with the kernel's network in both seats. Each position and its mirror image are lessons. */
export function* playGame(kernel: Kernel, random: Random): Generator<Lesson> {
  const [best, hasty] = [searching(kernel, () => ({ ...FOR_LAST_MOVE, depth: 1, lines: 1 })), wary(kernel)];
  let well = opening(random);
  for (let isRival = random() < 0.5, placed = 0; placed < LONGEST_GAME; isRival = !isRival, placed++) {
    const reflection = show(kernel, mirrored(well));
    const features = show(kernel, well);
    const targets = KINDS.map((_, piece) => clamp(kernel.searchOdds(piece, isRival), -1, 1));
    yield { features, isRival, targets };
    yield { features: reflection, isRival, targets: MIRRORS.map((piece) => targets[piece] ?? 0) };

    // Only pieces that fit are dealt, so that games reach the rare, crowded wells.
    const playable = KINDS.filter((_, piece) => !Number.isNaN(targets[piece]));
    if (playable.length === 0) return;
    const piece = pick(random, playable);
    const whim = random() < CURIOSITY && landing(well, pick(random, AIMS[piece]));
    const seat = isRival && random() < GLANCES ? hasty : best;
    const pose = whim && isInside(whim) ? whim : seat(levelPosition(well, piece, pick(random, KINDS)));
    if (pose) well = wellAfter(well, pose);
  }
}
