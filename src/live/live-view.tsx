import { useComputed } from "@preact/signals";
import { ChartLine, Frame, ScanLine } from "lucide";
import type { ComponentChildren } from "preact";
import type { PhoneDealer } from "../blast/dealers.ts";
import { sideOf } from "../blast/variant.ts";
import { mayBeDragging, showsAdvice } from "../follow/view.ts";
import { type CssRect, fromBoardUnits } from "../grid/rect.ts";
import { type Cell, isFilled, withCells } from "../grid/shape.ts";
import { t } from "../platform/text.ts";
import { AdvisorView } from "../ui/advisor/advisor-view.tsx";
import { Announcer } from "../ui/advisor/announcer.tsx";
import { IconButton } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import { Icon } from "../ui/icon.tsx";
import { AligningHelp, AligningOutline, alignByHand } from "./aligning.tsx";
import { CoachFlag, CoachNote, CoachSwitch, openReview } from "./coach-view.tsx";
import { DoubtfulCells } from "./doubtful-cells.tsx";
import type { LiveState } from "./follower.ts";
import { boxStyle } from "./outline-editor.tsx";
import { Panel } from "./panel.tsx";
import type { Opening } from "./panel-opening.ts";
import { PieceMarks } from "./piece-marks.tsx";
import { gameArea, type Place } from "./placement.ts";
import { SaveTrace } from "./save-trace.tsx";
import { ScanStatus, WatchButton } from "./scan-status.tsx";

function GameGhosts({ state }: { state: LiveState }) {
  const { advisor, follower } = state;
  const isDragging = useComputed(() => mayBeDragging(follower.value)).value;
  const isBare = useComputed(() => !showsAdvice(follower.value)).value;
  const rect = state.aligning.value?.board ?? state.placing.board.value;
  if (!rect || isBare) return null;
  const { position, doubts } = advisor.game.value;
  const flip = (cell: Cell) =>
    advisor.edit({ board: withCells(position.board, [cell], !isFilled(position.board, cell)) });
  return (
    <>
      <div class="game-board" style={boxStyle(rect)}>
        <Ghosts steps={state.ghosts.value} onGame guess={!!doubts} />
        {doubts && <DoubtfulCells board={position.board} cells={doubts.cells} onFlip={flip} passive={isDragging} />}
      </div>
      <PieceMarks {...state.marksAround(rect)} board={rect} side={position.board.length} guess={!!doubts} />
    </>
  );
}

interface Props {
  state: LiveState;
  opening: Opening;
  /** The game's dealer, where that is known. */
  dealer?: PhoneDealer;
  /** The surface's own parts of the panel. */
  help: ComponentChildren;
  closer: ComponentChildren;
  /** What the panel must not cover, and where it goes until it is moved. Left out, it keeps off the game. */
  layout?: { readonly keepClear: readonly CssRect[]; readonly home: Place };
  /** Aligning by hand has ended, and its outline has gone with the keyboard's focus. */
  onAligned?: () => void;
  onEscape?: () => void;
}

/** The ghosts and marks on a followed game, and the panel beside it. Its parent covers the viewport. */
export function LiveView({ state, opening, dealer, help, closer, layout, onAligned, onEscape }: Props) {
  const { advisor, placing, site } = state;
  const tray = useComputed(() => state.follower.value.watch?.tray ?? null).value;
  const [aligning, board, viewport] = [state.aligning.value, placing.board.value, placing.viewport.value];
  const scan = () => state.send({ kind: "scan" });
  const actions = alignByHand(state, (boxesDrawn) => {
    onAligned?.();
    if (boxesDrawn) scan();
  });

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "Escape") (aligning ? actions.cancel : onEscape)?.();
  }

  const tools = (
    <>
      <button type="button" class="button quiet primary" onClick={scan}>
        <Icon of={ScanLine} />
        {t("scan.button")}
      </button>
      <IconButton icon={Frame} label={t("align.open")} onClick={() => actions.start(false)} />
      <IconButton icon={ChartLine} label={t("coach.reviewGame")} onClick={openReview} />
    </>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys belong to the controls inside.
    <div onKeyDown={onKeyDown}>
      <GameGhosts state={state} />
      {aligning && <AligningOutline state={state} aligning={aligning} actions={actions} />}
      <Panel
        viewport={viewport}
        game={
          layout?.keepClear ??
          (board ? gameArea(board, tray && fromBoardUnits(tray, board), viewport, sideOf(advisor.variant.value)) : [])
        }
        place={site.current.value.panel ?? layout?.home ?? null}
        onPlace={(panel) => site.change({ panel })}
        open={opening.open.value || aligning !== null}
        onToggle={() => opening.set(!opening.open.value)}
        closer={closer}
        help={
          <>
            {help}
            {state.following.value && <SaveTrace trace={state.trace} />}
          </>
        }
        status={<WatchButton state={state} />}
        note={state.hasNote.value && <CoachNote state={state} />}
        flag={<CoachFlag state={state} />}
      >
        {aligning ? (
          <AligningHelp state={state} aligning={aligning} actions={actions} />
        ) : (
          <AdvisorView
            advisor={advisor}
            following={state.following.value}
            dealer={dealer}
            tools={tools}
            coached={state.coach.on.value}
            coachSwitch={<CoachSwitch state={state} />}
          >
            <ScanStatus state={state} onDrawBoxes={() => actions.start(true)} />
          </AdvisorView>
        )}
      </Panel>
      <Announcer advisor={advisor} />
    </div>
  );
}
