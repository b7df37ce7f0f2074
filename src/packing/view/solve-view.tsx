import { FilePlus, Gamepad2, Hash, Sparkles, Square } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { drawRows, heightOf, widthOf } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { IconButton, Segmented } from "../../ui/controls.tsx";
import { type Paint, PaintGrid } from "../../ui/paint-grid.tsx";
import type { Edit } from "../edit.ts";
import { startGame } from "../game.ts";
import { cellsBehind } from "../obstacles.ts";
import { COLOURS, faultOf, markOf, OPEN, openBoard, type Solution, WALL, withMarks } from "../puzzle.ts";
import { BoardArt, LaidPiece } from "./board-art.tsx";
import { BoardForm } from "./board-form.tsx";
import { Button, Switch, UndoRedo } from "./controls.tsx";
import { DraftPieces } from "./draft-pieces.tsx";
import { Earlier } from "./earlier.tsx";
import { useWhileMounted } from "./hooks.ts";
import { NEW_PUZZLE_RULES, TIME_LIMITS } from "./saved.ts";
import { startSearcher } from "./searcher.ts";
import { SolutionBar } from "./solution-bar.tsx";
import { SolveStatus } from "./solve-status.tsx";
import type { Store } from "./store.ts";
import { TextDialog } from "./text-dialog.tsx";
import { puzzleName } from "./wording.ts";

function SearchOptions({ store }: { store: Store }) {
  const { limitSeconds, watchesSearch } = store.saved.current.value;
  return (
    <section class="card">
      <h2>{t("pack.solve.limit")}</h2>
      <Segmented
        label={t("pack.solve.limit")}
        options={TIME_LIMITS.map((value) => ({
          value,
          label:
            value < 60 ? t("pack.solve.seconds", { count: value }) : t("pack.solve.minutes", { count: value / 60 }),
        }))}
        value={limitSeconds}
        onChange={(value) => store.saved.change({ limitSeconds: value })}
      />
      <Switch
        label={t("pack.solve.watch")}
        on={watchesSearch}
        onChange={(on) => store.saved.change({ watchesSearch: on })}
      />
    </section>
  );
}

export function SolveView({ store }: { store: Store }) {
  const searcher = useWhileMounted((until) => startSearcher(store, until));
  const [wantedBrush, setBrush] = useState(WALL);
  // The slider belongs to one solution, so any other is shown whole.
  const [slider, setSlider] = useState<{ solution: Solution; revealed: number } | null>(null);
  const puzzle = store.draft.current.value;
  const { board, rules } = puzzle;
  const brush = rules.colours ? wantedBrush : WALL;
  const search = searcher.search.value;
  const reason = search.kind === "impossible" ? search.reason : null;
  const [isBusy, findings, whole] = [searcher.isBusy.value, searcher.findings.value, searcher.shown.value];
  const shown = slider?.solution === whole ? whole.slice(0, slider.revealed) : whole;
  // A click on the board must not end a search or wipe its answer.
  const canPaint = !isBusy && whole.length === 0;

  const edit = (made: Edit) => (made.ok ? store.draft.change(made.puzzle) : searcher.refuse(made.fault));
  function paint({ cells, filled, continues }: Paint) {
    const now = store.draft.current.value;
    const touched = filled ? cells : cells.filter(({ row, col }) => now.board[row]?.[col] === brush);
    store.draft.change({ ...now, board: withMarks(now.board, touched, filled ? brush : OPEN) }, continues);
  }
  function playIt() {
    const fault = faultOf(puzzle);
    if (fault) return searcher.refuse(fault);
    store.replaceLevel({ game: startGame(puzzle, findings ? whole : null), recipe: null });
    store.saved.change({ mode: "play" });
  }
  const newPuzzle = () =>
    store.replaceDraft({ board: openBoard(heightOf(board), widthOf(board)), pieces: [], rules: NEW_PUZZLE_RULES });
  const brushes = [
    { value: WALL, label: t("pack.board.wall") },
    ...COLOURS.map((colour) => ({ value: markOf(colour), label: t(`pack.colour.${colour}`) })),
  ];
  // Its hundreds of buttons stay as they are while a search reports.
  const paintGrid = useMemo(
    () => (
      <PaintGrid
        label={t("pack.board.paint", { brush: brushes.find(({ value }) => value === brush)?.label ?? "" })}
        rows={drawRows(heightOf(board), widthOf(board), ({ row, col }) => board[row]?.[col] === brush)}
        onPaint={paint}
      />
    ),
    [board, brush],
  );

  return (
    <>
      <div class="pack-side">
        <BoardForm puzzle={puzzle} onEdit={edit} />
        <SearchOptions store={store} />
        <div class="card">
          <TextDialog game={startGame(puzzle)} onImport={(game) => store.replaceDraft(game.puzzle)} />
          <Button icon={Gamepad2} onClick={playIt}>
            {t("pack.solve.toPlay")}
          </Button>
        </div>
        <Earlier values={store.earlierDrafts.value} nameOf={puzzleName} onChoose={store.replaceDraft} />
      </div>
      <section class="card pack-stage">
        <header>
          <div class="pack-title">
            {rules.colours ? (
              <Segmented label={t("pack.board.brush")} options={brushes} value={brush} onChange={setBrush} />
            ) : (
              <h2>{t("pack.solve.title", { height: heightOf(board), width: widthOf(board) })}</h2>
            )}
          </div>
          <UndoRedo history={store.draft} />
          <IconButton icon={FilePlus} label={t("pack.board.new")} onClick={newPuzzle} />
          <Button icon={Hash} onClick={searcher.count}>
            {t("pack.solve.count")}
          </Button>
          <Button primary icon={isBusy ? Square : Sparkles} onClick={isBusy ? searcher.cancel : searcher.solve}>
            {isBusy ? t("common.cancel") : t("pack.solve.start")}
          </Button>
        </header>
        <BoardArt puzzle={puzzle} marked={reason ? cellsBehind(reason) : []}>
          <div class="pack-surface passive">
            {shown.map((placement) => (
              <LaidPiece key={placement.piece} puzzle={puzzle} placement={placement} />
            ))}
          </div>
          {canPaint && paintGrid}
        </BoardArt>
        {findings && (
          <SolutionBar
            puzzle={puzzle}
            findings={findings}
            onShow={searcher.showSolution}
            revealed={shown.length}
            onReveal={(revealed) => setSlider({ solution: whole, revealed })}
          />
        )}
        <SolveStatus store={store} searcher={searcher} />
      </section>
      <DraftPieces
        puzzle={puzzle}
        onEdit={edit}
        history={store.draft}
        placed={isBusy && !findings ? [] : shown}
        blamed={reason?.kind === "fits-nowhere" ? reason.piece : null}
      />
    </>
  );
}
