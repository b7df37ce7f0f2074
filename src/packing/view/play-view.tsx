import { Eraser, Lightbulb, ScanSearch } from "lucide";
import { useRef } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { IconButton } from "../../ui/controls.tsx";
import { isFinished } from "../game.ts";
import { RULES } from "../puzzle.ts";
import { startCoach } from "./coach.ts";
import { Button, Switch, UndoRedo } from "./controls.tsx";
import type { Desk } from "./desk.ts";
import { startDragging } from "./drag.ts";
import { Earlier } from "./earlier.tsx";
import { useKeys, useWhileMounted } from "./hooks.ts";
import { LevelForm } from "./level-form.tsx";
import { type Play, PlayBoard } from "./play-board.tsx";
import { PieceButtons, PlayPieces } from "./play-pieces.tsx";
import { PlayStatus } from "./play-status.tsx";
import type { Level } from "./saved.ts";
import { setTable } from "./table.ts";
import { TextDialog } from "./text-dialog.tsx";
import { focusSlot } from "./tray.tsx";
import { puzzleName, recipeName } from "./wording.ts";

const levelName = ({ game, recipe }: Level): string =>
  t("pack.earlier.level", { name: recipe ? recipeName(recipe) : puzzleName(game.puzzle), placed: game.placed.length });

function askHint({ table, coach }: Play) {
  table.putDown();
  coach.ask();
}

function actionOf(play: Play, key: string): (() => void) | undefined {
  const { table, coach } = play;
  const step = ARROWS[key];
  if (step) return table.held.value ? () => table.steer(step) : undefined;
  const takeBack = () => table.takeBack(table.chosen.value ?? -1);
  const actions: Record<string, () => void> = {
    r: () => table.turn("rotate"),
    m: () => table.turn("mirror"),
    s: table.toggleSwap,
    h: () => askHint(play),
    Delete: takeBack,
    Backspace: takeBack,
    Escape: () => (table.held.value || table.partners.value ? table.putDown() : coach.dismiss()),
  };
  return actions[key];
}

export function PlayView({ desk }: { desk: Desk }) {
  const board = useRef<HTMLDivElement>(null);
  const play = useWhileMounted((until): Play => {
    const table = setTable(desk, until);
    const boardBox = () => board.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return { table, coach: startCoach(desk, until), dragging: startDragging(table, boardBox, until) };
  });
  useKeys(desk.level, (key) => actionOf(play, key));
  const { game, recipe } = desk.level.current.value;
  const rules = RULES.filter((rule) => game.puzzle.rules[rule]).map((rule) => t(`pack.rules.${rule}.name`));

  function nextLevel() {
    desk.newLevel();
    focusSlot(0);
  }
  function openInSolver() {
    desk.replaceDraft(game.puzzle, recipe !== null);
    desk.saved.change({ mode: "solve" });
  }

  return (
    <>
      <div class="pack-side">
        <LevelForm desk={desk} />
        <div class="card">
          <Switch
            label={t("pack.play.flag")}
            on={desk.saved.current.value.flagsDeadEnds}
            onChange={(flagsDeadEnds) => desk.saved.change({ flagsDeadEnds })}
          />
          <TextDialog game={game} onImport={(imported) => desk.replaceLevel({ game: imported, recipe: null })} />
          <Button icon={ScanSearch} onClick={openInSolver}>
            {t("pack.play.toSolver")}
          </Button>
        </div>
        <Earlier values={desk.earlierLevels.value} nameOf={levelName} onChoose={desk.replaceLevel} />
      </div>
      <section class="card pack-stage">
        <header>
          <div class="pack-title">
            <h2>{recipe ? recipeName(recipe) : t("pack.level.own")}</h2>
            <p class="muted">{rules.join(" · ") || t("pack.rules.none")}</p>
          </div>
          <UndoRedo history={desk.level} />
          <IconButton
            icon={Eraser}
            label={t("pack.play.restart")}
            disabled={game.placed.length === 0}
            onClick={() => play.table.takeBack(...game.placed.map(({ piece }) => piece))}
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
