import { type Board, placesFor } from "../../blast/board.ts";
import { type Colour, chromaOf, distance } from "../colour.ts";
import type { Candidate } from "./candidates.ts";
import type { Scene } from "./scene.ts";

/** What a piece's strength says about whether it can still be played. */
export interface Presence {
  readonly live: boolean;
  readonly dim: boolean;
  readonly certain: boolean;
}

/** Below `trace` a piece is a leftover or a decoration, and above `full` it is merely of a quiet colour. */
const OPACITY = { trace: 0.17, faint: 0.3, full: 0.5 };

/** With no block to compare it with, a piece is held against one of this strength. */
const MODEST_STRENGTH = 110;

export function presenceOf(scene: Scene, board: Board, piece: Candidate, tray: readonly Candidate[]): Presence {
  const others = tray.filter((other) => other !== piece);
  const opacity = opacityOf(piece, others);
  if (opacity < OPACITY.trace) return { live: false, dim: true, certain: true };
  const isGrey =
    !piece.onBoard && isGreyed(piece) && [...others, ...scene.blocks].some(({ colour }) => chromaOf(colour) > 70);
  if (opacity > OPACITY.full && !isGrey) return { live: true, dim: false, certain: true };
  if (scene.dimMeans === "used") return { live: false, dim: true, certain: true };
  if (placesFor(board, piece.shape).length === 0) return { live: true, dim: true, certain: opacity > 0.22 };
  if (scene.dimMeans === "live") return { live: opacity > 0.22, dim: true, certain: true };
  return { live: opacity > OPACITY.faint, dim: true, certain: opacity < 0.22 || opacity > 0.8 };
}

function opacityOf(piece: Candidate, others: readonly Candidate[]): number {
  if (piece.onBoard) return 1;
  const strongest = Math.max(0, ...others.map(({ strength }) => strength));
  const byTray = piece.strength / Math.max(strongest, piece.opacity === null ? MODEST_STRENGTH : 1);
  return Math.max(Math.min(byTray, piece.opacity ?? 1), piece.leastOpacity);
}

/** A grey piece that is also see-through takes on some of the ground's hue, and no other. */
function isGreyed({ colour, ground }: Candidate): boolean {
  const share = chromaOf(colour) / Math.max(1, chromaOf(ground));
  const tint = (one: Colour, by: number): Colour => [0, by * (one[1] - one[0]), by * (one[2] - one[0])];
  return chromaOf(colour) < 16 || (share < 0.7 && distance(tint(colour, 1), tint(ground, share)) < 8);
}
