import { groupOf } from "../blast/pieces.ts";
import { type Cell, cellsOf, heightOf, type Shape, widthOf } from "../grid/shape.ts";
import { t } from "../platform/text.ts";

/** For screen readers: the group, the size, and which cells of each row are filled. */
export function pieceName(shape: Shape): string {
  const name = t("piece.name", {
    group: t(`piece.group.${groupOf(shape) ?? "other"}`),
    width: widthOf(shape),
    height: heightOf(shape),
  });
  if (!shape.some((row) => row.includes("."))) return name;
  const rows = shape.map((row) =>
    cellsOf([row])
      .map(({ col }) => col + 1)
      .join(" "),
  );
  return t("piece.detailed", { name, rows: rows.join("; ") });
}

/** Small pieces are drawn in a box of this many cells, so that all have about the same scale. */
const LEAST_BOX = 4;

export function Piece({ shape, dotted }: { shape: Shape; dotted?: Cell }) {
  const [width, height] = [widthOf(shape), heightOf(shape)];
  const box = Math.max(LEAST_BOX, width, height);
  return (
    <svg
      class="piece"
      aria-hidden="true"
      viewBox={`${(width - box) / 2} ${(height - box) / 2} ${box} ${box}`}
      fill={`var(--piece-${groupOf(shape) ?? "other"})`}
    >
      {cellsOf(shape).map(({ row, col }) => (
        <rect key={`${row},${col}`} x={col + 0.06} y={row + 0.06} width={0.88} height={0.88} rx={0.16} />
      ))}
      {dotted && <circle cx={dotted.col + 0.5} cy={dotted.row + 0.5} r={0.27} fill="var(--ghost-edge)" />}
    </svg>
  );
}
