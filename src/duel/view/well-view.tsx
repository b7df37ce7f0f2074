import type { Ref } from "preact";
import { t } from "../../platform/text.ts";
import { type Lock, pieceOf, rivalOf, type Side } from "../game.ts";
import { cellsAt } from "../pieces.ts";
import { PIECE_LIMIT } from "../scoring.ts";
import { dropped } from "../steering.ts";
import type { Duel, Steering, Tree } from "../turns/state.ts";
import { lockDelayOf } from "../turns/waits.ts";
import { entryOf, fullRows, HEADROOM, HEIGHT, heightsOf, isInside, WIDTH, withPiece } from "../well.ts";
import { Outline, Piece, Stack } from "./blocks.tsx";
import { usePointer } from "./pointer.ts";
import type { Send } from "./session.ts";
import { clearName, seatedSide } from "./wording.ts";

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count - 1 }, (_, index) => line(index + 1)).join("");
const GRID = lines(WIDTH, (col) => `M${col} 0v${HEIGHT}`) + lines(HEIGHT, (row) => `M0 ${row}h${WIDTH}`);

/** A branch in the well that it was chosen for. Rows that the move clears stay, so the reply is drawn around them. */
function Preview({ tree, side }: { tree: Tree; side: Side }) {
  const branch = tree.branches[tree.chosen];
  if (!branch) return <Stack well={tree.well} />;
  const { pose, reply } = branch;
  const cleared = fullRows(withPiece(tree.well, pose));
  const kept = tree.well.flatMap((_, row) => (cleared.includes(row) ? [] : [row]));
  const replyCells =
    reply && cellsAt(reply).map(({ row, col }) => ({ row: kept[row - cleared.length] ?? row - cleared.length, col }));
  return (
    <g class="duel-preview">
      <Stack well={tree.well} />
      {cleared.map((row) => (
        <rect key={row} class="duel-full" y={row} width={WIDTH} height={1} />
      ))}
      <Piece pose={pose} look="shown" />
      {replyCells && <Outline cells={replyCells} side={rivalOf(side)} label="2" />}
      <Outline cells={cellsAt(pose)} side={side} label="1" />
    </g>
  );
}

function Steered({ duel, phase }: { duel: Duel; phase: Steering }) {
  const ghost = dropped(duel.game.well, phase.piece);
  const hinted = duel.hint?.branches[duel.hint.chosen]?.pose;
  const delay = duel.mode === "playing" ? lockDelayOf(duel, phase) : null;
  return (
    <>
      <Piece key={`${ghost.col} ${ghost.turns}`} pose={ghost} look={isInside(ghost) ? "ghost" : "doomed"} />
      {hinted && <Outline cells={cellsAt(hinted)} side="player" />}
      <Piece pose={phase.piece} look="falling" />
      {delay !== null && (
        <rect
          key={`${phase.lowest} ${phase.resets}`}
          class="duel-fuse"
          y={-0.08}
          width={WIDTH}
          height={0.16}
          style={{ animationDuration: `${delay}ms` }}
        />
      )}
    </>
  );
}

function Landed({ lock }: { lock: Lock }) {
  return (
    <>
      <Stack well={lock.well} />
      <Piece pose={lock.pose} look="locked" />
      {fullRows(lock.well).map((row) => (
        <rect key={row} class="duel-flash" y={row} width={WIDTH} height={1} />
      ))}
    </>
  );
}

function Scene({ duel }: { duel: Duel }) {
  const { game, phase, mode, why, hint } = duel;
  if (mode === "why" && why) return <Preview tree={why} side="ai" />;
  if (mode === "hint" && hint) return <Preview tree={hint} side="player" />;
  if (phase.kind === "landed") return <Landed lock={phase.lock} />;
  const isWaiting = phase.kind === "thinking" || (phase.kind === "over" && game.ending !== "limit");
  const other = phase.kind === "moving" ? phase.piece : isWaiting && entryOf(pieceOf(game, seatedSide(duel)));
  return (
    <>
      <Stack well={game.well} />
      {phase.kind === "steering" && <Steered duel={duel} phase={phase} />}
      {other && <Piece pose={other} look={phase.kind === "over" ? "doomed" : "falling"} />}
    </>
  );
}

export function WellView({ duel, send, wellRef }: { duel: Duel; send: Send; wellRef: Ref<HTMLDivElement> }) {
  const { game, phase } = duel;
  const scored = phase.kind === "landed" && phase.lock.points > 0 && phase.lock;
  return (
    <div
      ref={wellRef}
      class="duel-well"
      role="application"
      aria-label={t("duel.well", { heights: heightsOf(game.well).join(", ") })}
      data-phase={phase.kind}
      data-side={seatedSide(duel)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, so that its keys reach it.
      tabIndex={0}
      {...usePointer(send, phase.kind === "steering")}
    >
      <svg aria-hidden="true" viewBox={`0 ${-HEADROOM} ${WIDTH} ${HEIGHT + HEADROOM}`}>
        <rect class="duel-floor" width={WIDTH} height={HEIGHT} />
        <path class="duel-grid" d={GRID} />
        <path class="duel-rim" d={`M0 0h${WIDTH}`} />
        <Scene duel={duel} />
      </svg>
      {duel.mode !== "welcome" && (
        <p class="muted duel-placed">{t("duel.placed", { placed: game.placed, limit: PIECE_LIMIT })}</p>
      )}
      {scored && (
        <p class="duel-points" style={{ "--row": HEADROOM + (fullRows(scored.well)[0] ?? 0) }}>
          {clearName(scored)} <b>+{scored.points.toLocaleString()}</b>
        </p>
      )}
    </div>
  );
}
