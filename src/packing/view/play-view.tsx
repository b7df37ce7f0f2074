import { Eraser, Lightbulb, ScanSearch } from "lucide";
import { useRef } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { IconButton } from "../../ui/controls.tsx";
import { isFinished } from "../game.ts";
import { RULES } from "../puzzle.ts";
import { Button, Switch, UndoRedo } from "./controls.tsx";
import { startDragging } from "./drag.ts";
import { Earlier } from "./earlier.tsx";
import { startHints } from "./hints.ts";
import { useKeys, useWhileMounted } from "./hooks.ts";
import { LevelForm } from "./level-form.tsx";
import { type Play, PlayBoard } from "./play-board.tsx";
import { PieceButtons, PlayPieces } from "./play-pieces.tsx";
import { PlayStatus } from "./play-status.tsx";
import type { Level } from "./saved.ts";
import { startSession } from "./session.ts";
import type { Store } from "./store.ts";
import { TextDialog } from "./text-dialog.tsx";
import { focusSlot } from "./tray.tsx";
import { puzzleName, recipeName } from "./wording.ts";

const levelName = ({ game, recipe }: Level): string =>
  t("pack.earlier.level", { name: recipe ? recipeName(recipe) : puzzleName(game.puzzle), placed: game.placed.length });

function askHint({ session, hints }: Play) {
  session.putDown();
  hints.ask();
}

function actionOf(play: Play, key: string): (() => void) | undefined {
  const { session, hints } = play;
  const step = ARROWS[key];
  if (step) return session.held.value ? () => session.steer(step) : undefined;
  const takeBack = () => session.takeBack(session.chosen.value ?? -1);
  const actions: Record<string, () => void> = {
    r: () => session.turn("rotate"),
    m: () => session.turn("mirror"),
    s: session.toggleSwap,
    h: () => askHint(play),
    Delete: takeBack,
    Backspace: takeBack,
    Escape: () => (session.held.value || session.partners.value ? session.putDown() : hints.dismiss()),
  };
  return actions[key];
}

export function PlayView({ store }: { store: Store }) {
  const board = useRef<HTMLDivElement>(null);
  const play = useWhileMounted((until): Play => {
    const session = startSession(store, until);
    const boardBox = () => board.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return { session, hints: startHints(store, until), dragging: startDragging(session, boardBox, until) };
  });
  useKeys(store.level, (key) => actionOf(play, key));
  const { game, recipe } = store.level.current.value;
  const rules = RULES.filter((rule) => game.puzzle.rules[rule]).map((rule) => t(`pack.rules.${rule}.name`));

  function nextLevel() {
    store.newLevel();
    focusSlot(0);
  }
  function openInSolver() {
    store.replaceDraft(game.puzzle, recipe !== null);
    store.saved.change({ mode: "solve" });
  }

  return (
    <>
      <div class="pack-side">
        <LevelForm store={store} />
        <div class="card">
          <Switch
            label={t("pack.play.flag")}
            on={store.saved.current.value.flagsDeadEnds}
            onChange={(flagsDeadEnds) => store.saved.change({ flagsDeadEnds })}
          />
          <TextDialog game={game} onImport={(imported) => store.replaceLevel({ game: imported, recipe: null })} />
          <Button icon={ScanSearch} onClick={openInSolver}>
            {t("pack.play.toSolver")}
          </Button>
        </div>
        <Earlier values={store.earlierLevels.value} nameOf={levelName} onChoose={store.replaceLevel} />
      </div>
      <section class="card pack-stage">
        <header>
          <div class="pack-title">
            <h2>{recipe ? recipeName(recipe) : t("pack.level.own")}</h2>
            <p class="muted">{rules.join(" · ") || t("pack.rules.none")}</p>
          </div>
          <UndoRedo history={store.level} />
          <IconButton
            icon={Eraser}
            label={t("pack.play.restart")}
            disabled={game.placed.length === 0}
            onClick={() => play.session.takeBack(...game.placed.map(({ piece }) => piece))}
          />
          <Button icon={Lightbulb} shortcut="H" disabled={isFinished(game)} onClick={() => askHint(play)}>
            {t("pack.hint.ask")}
          </Button>
        </header>
        <PlayBoard play={play} boardRef={board} />
        <PieceButtons play={play} />
        <PlayStatus play={play} onNext={nextLevel} />
      </section>
      <PlayPieces play={play} />
    </>
  );
}
