import { groupOf } from "../../blast/pieces.ts";
import { mean } from "../../grid/numbers.ts";
import { grown } from "../../grid/rect.ts";
import { cellsOf } from "../../grid/shape.ts";
import { align, boxOf } from "./align.ts";
import { type Candidate, candidateOf } from "./candidates.ts";
import { evidenceFor } from "./evidence.ts";
import { likeness, reliefOf } from "./patch.ts";
import type { TrayScene } from "./scene.ts";
import { cellPatch, type Tracing } from "./trace.ts";
import type { Box } from "./view.ts";

/** How closely the shading of two pieces must match for one to vouch for the other. */
const SIMILAR = 0.8;

/** The tracing has shown that no further cell lies beside these, so any colour there is a shadow or a glow. */
const STANDS_FREE = { outline: 1, clutter: 0, farClutter: 0, emptyContrast: 0, spill: 0 };

/** With room for a pitch that is slightly off. */
export const outlineOf = ({ box, pitch }: Tracing): Box => grown(box, 0.06 * pitch);

/** A tracing taken at its word, if it has a known shape and the model's shading. Dots cannot vouch for each other. */
export function similarPiece(scene: TrayScene, model: Candidate, tracing: Tracing): Candidate | null {
  const { view, blocks } = scene;
  const { shape, spots, pitch } = tracing;
  const isDot = spots.length === 1;
  if (!groupOf(shape) || (isDot && cellsOf(model.shape).length === 1)) return null;
  const similarity = mean(
    spots.map(({ x, y }) => likeness(reliefOf(cellPatch(view, x, y, model.side)), model.relief, 0)),
  );
  if (similarity < SIMILAR) return null;
  const lattice = align(view, outlineOf(tracing), shape, 0.97 * pitch, 1.03 * pitch);
  const evidence = evidenceFor(scene, lattice);
  // A dot is judged by its likeness to the game's blocks, and the model's are the only ones of its size.
  const company = isDot ? { ...scene, blocks: [...blocks, model] } : scene;
  return evidence && candidateOf(company, shape, boxOf(lattice), { ...evidence, ...STANDS_FREE });
}
