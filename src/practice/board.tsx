import { type Board, cellsIn, inLines } from "../blast/board.ts";
import type { Step } from "../blast/plan.ts";
import { boxOf } from "../blast/variant.ts";
import { type Cell, cellsOf, keyOf } from "../grid/shape.ts";
import { t } from "../platform/text.ts";
import { Block } from "./blocks.tsx";
import { colourAt, colourOf, type Game, tryMove } from "./game.ts";
import type { Hand } from "./hand.ts";

const cellKey = ({ row, col }: Cell): string => `${row},${col}`;

/** The board in words, for screen readers. */
function describeRows(rows: Board): string {
  const columnsOf = (text: string) => cellsOf([text]).map(({ col }) => col + 1);
  return rows
    .map((text, row) => t("practice.row", { row: row + 1, columns: columnsOf(text).join(", ") || t("practice.none") }))
    .join(" ");
}

/** Where the held piece would land. The lines that it would clear take its colour. */
function Preview({ game, hand }: { game: Game; hand: Hand }) {
  const step = tryMove(game, hand.move);
  if (!step && hand.kind === "dragged") return null;
  const colour = colourOf(hand.shape);
  const clearing = cellsIn(game.position.board).filter(
    (cell) => step && colourAt(game, cell) && inLines(step.cleared, cell),
  );
  return (
    <div class="practice-layer">
      {clearing.map((cell) => (
        <Block key={cellKey(cell)} cell={cell} colour={colour} look="clearing" />
      ))}
      {cellsOf(hand.shape, hand.move).map((cell) => (
        <Block key={cellKey(cell)} cell={cell} colour={colour} look={step ? "preview" : "blocked"} />
      ))}
    </div>
  );
}

function ClearedLines({ step }: { step: Step }) {
  return (
    <div class="practice-layer">
      {cellsIn(step.after.board)
        .filter((cell) => inLines(step.cleared, cell))
        .map((cell) => (
          <Block key={cellKey(cell)} cell={cell} colour={colourOf(step.shape)} look="cleared" />
        ))}
    </div>
  );
}

export function BoardView({ game, hand, lastStep }: { game: Game; hand: Hand | null; lastStep: Step | null }) {
  const { board, boxes } = game.position;
  return (
    <div
      class="practice-board"
      role="img"
      aria-label={t("practice.board", { rows: describeRows(board) })}
      data-rows={keyOf(board)}
    >
      <div class="practice-layer">
        {cellsIn(board).map((cell) => {
          const colour = colourAt(game, cell);
          return (
            <span key={cellKey(cell)} class={boxes && boxOf(cell) % 2 ? "practice-cell shaded" : "practice-cell"}>
              {colour && <Block cell={{ row: 0, col: 0 }} colour={colour} />}
            </span>
          );
        })}
      </div>
      {lastStep && <ClearedLines key={game.score} step={lastStep} />}
      {hand && <Preview game={game} hand={hand} />}
    </div>
  );
}
