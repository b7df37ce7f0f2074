import type { Ref } from "preact";
import { heightOf, widthOf } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { isFinished } from "../game.ts";
import { placementAt, without } from "../moves.ts";
import { cellsBehind } from "../obstacles.ts";
import { colourOfMark, WALL, walledIn } from "../puzzle.ts";
import { BoardArt, LaidPiece } from "./board-art.tsx";
import type { Dragging } from "./drag.ts";
import type { Hints } from "./hints.ts";
import type { Session } from "./session.ts";
import { focusSlot } from "./tray.tsx";

export interface Play {
  readonly session: Session;
  readonly hints: Hints;
  readonly dragging: Dragging;
}

/** Class names for how a piece is picked out, on the board and in the tray alike. */
export function emphasisOf({ session, hints }: Play, piece: number): string {
  const advice = hints.advice.value;
  const partners = session.partners.value;
  const states = {
    chosen: piece === session.chosen.value,
    partner: partners?.includes(piece),
    dimmed: partners && !partners.includes(piece) && piece !== session.chosen.value,
    blamed: advice?.kind === "take-back" && advice.pieces.includes(piece),
    hinted: advice?.kind === "place" && advice.placement.piece === piece,
  };
  return Object.entries(states)
    .flatMap(([name, applies]) => (applies ? [name] : []))
    .join(" ");
}

/** A component of its own, so that a pointer move redraws nothing else. */
function HeldPiece({ session, dragging }: Play) {
  const [held, floating] = [session.held.value, dragging.floating.value];
  if (!held) return null;
  const { puzzle } = session.game.value;
  const fits = session.refusalFor(held) === null;
  if (!floating) return <LaidPiece puzzle={puzzle} placement={held} state={fits ? "held" : "held misfit"} />;
  return (
    <>
      {fits && <LaidPiece puzzle={puzzle} placement={held} state="landing" />}
      <LaidPiece puzzle={puzzle} placement={{ ...held, ...floating }} state="held floating" />
    </>
  );
}

/** The pointer's way to the pieces. The keyboard's is the tray, which holds placed pieces too. */
export function PlayBoard({ play, boardRef }: { play: Play; boardRef: Ref<HTMLDivElement> }) {
  const { session, hints, dragging } = play;
  const game = session.game.value;
  const { puzzle, placed } = game;
  const advice = hints.advice.value;
  const held = session.held.value;

  function press(event: PointerEvent, surface: HTMLElement) {
    const cell = dragging.cellAt(event);
    const under = placementAt([...(held ? [held] : []), ...without(placed, held?.piece ?? -1)], cell);
    const art = surface.querySelector(under === held ? ".held" : `.placed[data-piece="${under?.piece}"]`);
    // Focus goes to the piece's slot, so that the keys carry on from there.
    event.preventDefault();
    if (under && art) dragging.press(under.piece, event, art);
    else if (event.button === 0) session.dropOn(cell);
    if (session.chosen.value !== null) focusSlot(session.chosen.value);
  }

  const emptyRows = walledIn(puzzle.board, placed).map((text, row) => {
    const columns = [...text].flatMap((mark, col) => {
      const colour = puzzle.rules.colours ? colourOfMark(mark) : null;
      return mark === WALL ? [] : [colour ? `${col + 1} ${t(`pack.colour.${colour}`)}` : col + 1];
    });
    return columns.length > 0 ? t("pack.play.row", { row: row + 1, columns: columns.join(", ") }) : "";
  });

  return (
    <BoardArt
      puzzle={puzzle}
      boardRef={boardRef}
      marked={advice?.kind === "impossible" ? cellsBehind(advice.reason) : []}
    >
      <div
        class={isFinished(game) ? "pack-surface finished" : "pack-surface"}
        role="img"
        aria-label={t("pack.play.board", {
          height: heightOf(puzzle.board),
          width: widthOf(puzzle.board),
          rows: emptyRows.join(" "),
        })}
        onPointerDown={(event) => press(event, event.currentTarget)}
      >
        {placed.map((placement) => (
          <LaidPiece
            key={placement.piece}
            puzzle={puzzle}
            placement={placement}
            state={`placed ${placement.piece === held?.piece ? "lifted" : emphasisOf(play, placement.piece)}`}
          />
        ))}
        {advice?.kind === "place" && <LaidPiece puzzle={puzzle} placement={advice.placement} state="ghost" />}
        <HeldPiece {...play} />
      </div>
    </BoardArt>
  );
}
