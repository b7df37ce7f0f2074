import { ArrowLeftRight, CornerUpLeft, FlipVertical2, RotateCw } from "lucide";
import { t } from "../../platform/text.ts";
import { Button } from "./controls.tsx";
import { emphasisOf, type Play } from "./play-board.tsx";
import { focusSlot, Tray } from "./tray.tsx";

export function PlayPieces({ play }: { play: Play }) {
  const { session, dragging } = play;
  const game = session.game.value;
  const chosen = session.chosen.value;
  const isSwapping = session.partners.value !== null;

  function activate(piece: number) {
    const held = session.held.value;
    if (isSwapping) session.swapWith(piece);
    else if (held?.piece === piece) session.drop(held);
    else session.pickUp(piece);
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
        stateOf={(piece) => `${session.placementOf(piece) ? "used" : ""} ${emphasisOf(play, piece)}`}
        walks={!session.held.value}
        onChoose={(piece) => !session.partners.value && session.choose(piece)}
        onPress={dragging.press}
        onActivate={activate}
      />
      <p class="muted pack-keys">{t("pack.play.keys")}</p>
    </section>
  );
}

/** They act on the chosen piece, and stand under the board so that they are near it at any window size. */
export function PieceButtons({ play: { session } }: { play: Play }) {
  const chosen = session.chosen.value;
  const isPlaced = session.placementOf(chosen) !== undefined;
  const isSwapping = session.partners.value !== null;

  /** Focus returns to the piece, so that Enter and the arrow keys carry on with it. */
  const then = (act: () => void) => () => {
    act();
    const wasTakenBack = isPlaced && !session.placementOf(chosen);
    if (chosen !== null && (session.held.value || session.partners.value || wasTakenBack)) focusSlot(chosen);
  };

  return (
    <div class="pack-piece-buttons">
      <Button
        icon={RotateCw}
        shortcut="R"
        disabled={!session.canTurn("rotate")}
        onClick={then(() => session.turn("rotate"))}
      >
        {t("pack.pieces.rotate")}
      </Button>
      <Button
        icon={FlipVertical2}
        shortcut="M"
        disabled={!session.canTurn("mirror")}
        onClick={then(() => session.turn("mirror"))}
      >
        {t("pack.pieces.mirror")}
      </Button>
      <Button
        icon={ArrowLeftRight}
        shortcut="S"
        disabled={!isPlaced}
        pressed={isSwapping}
        onClick={then(session.toggleSwap)}
      >
        {t("pack.play.swap")}
      </Button>
      <Button
        icon={CornerUpLeft}
        shortcut="Delete"
        disabled={!isPlaced}
        onClick={then(() => session.takeBack(chosen ?? -1))}
      >
        {t("pack.play.takeBack")}
      </Button>
    </div>
  );
}
