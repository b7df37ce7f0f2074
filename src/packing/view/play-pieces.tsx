import { ArrowLeftRight, CornerUpLeft, FlipVertical2, RotateCw } from "lucide";
import { t } from "../../platform/text.ts";
import { Button } from "./controls.tsx";
import { emphasisOf, type Play } from "./play-board.tsx";
import { focusSlot, Tray } from "./tray.tsx";

export function PlayPieces({ play }: { play: Play }) {
  const { table, dragging } = play;
  const game = table.game.value;
  const chosen = table.chosen.value;
  const isSwapping = table.partners.value !== null;

  function activate(piece: number) {
    const held = table.held.value;
    if (isSwapping) table.swapWith(piece);
    else if (held?.piece === piece) table.drop(held);
    else table.pickUp(piece);
  }

  return (
    <section class="card pack-pieces">
      <header>
        <h2>{t("pack.pieces.title")}</h2>
        <span class="muted">
          {t("pack.play.count", { placed: game.placed.length, pieces: game.puzzle.pieces.length })}
        </span>
      </header>
      <Tray
        game={game}
        chosen={chosen}
        stateOf={(piece) => `${table.placementOf(piece) ? "used" : ""} ${emphasisOf(play, piece)}`}
        walks={!table.held.value}
        onChoose={(piece) => !table.partners.value && table.choose(piece)}
        onPress={dragging.press}
        onActivate={activate}
      />
      <p class="muted pack-keys">{t("pack.play.keys")}</p>
    </section>
  );
}

/** They act on the chosen piece, and stand under the board so that they are near it at any window size. */
export function PieceButtons({ play: { table } }: { play: Play }) {
  const chosen = table.chosen.value;
  const isPlaced = table.placementOf(chosen) !== undefined;
  const isSwapping = table.partners.value !== null;

  /** Focus returns to the piece, so that Enter and the arrow keys carry on with it. */
  const then = (act: () => void) => () => {
    act();
    const wasTakenBack = isPlaced && !table.placementOf(chosen);
    if (chosen !== null && (table.held.value || table.partners.value || wasTakenBack)) focusSlot(chosen);
  };

  return (
    <div class="pack-piece-buttons">
      <Button
        icon={RotateCw}
        shortcut="R"
        disabled={!table.canTurn("rotate")}
        onClick={then(() => table.turn("rotate"))}
      >
        {t("pack.pieces.rotate")}
      </Button>
      <Button
        icon={FlipVertical2}
        shortcut="M"
        disabled={!table.canTurn("mirror")}
        onClick={then(() => table.turn("mirror"))}
      >
        {t("pack.pieces.mirror")}
      </Button>
      <Button
        icon={ArrowLeftRight}
        shortcut="S"
        disabled={!isPlaced}
        pressed={isSwapping}
        onClick={then(table.toggleSwap)}
      >
        {t("pack.play.swap")}
      </Button>
      <Button
        icon={CornerUpLeft}
        shortcut="Delete"
        disabled={!isPlaced}
        onClick={then(() => table.takeBack(chosen ?? -1))}
      >
        {t("pack.play.takeBack")}
      </Button>
    </div>
  );
}
