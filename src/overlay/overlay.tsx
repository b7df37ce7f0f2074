import { useComputed } from "@preact/signals";
import { Frame, ScanLine } from "lucide";
import type { PhoneDealer } from "../blast/dealers.ts";
import { sideOf } from "../blast/variant.ts";
import { mayBeDragging, showsAdvice } from "../follow/view.ts";
import { fromBoardUnits } from "../grid/rect.ts";
import { type Cell, isFilled, withCells } from "../grid/shape.ts";
import { isIncognito } from "../platform/sites.ts";
import { t } from "../platform/text.ts";
import { AdvisorView } from "../ui/advisor/advisor-view.tsx";
import { Announcer } from "../ui/advisor/announcer.tsx";
import { IconButton } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import { Icon } from "../ui/icon.tsx";
import { AligningFrame, AligningHelp, alignByHand } from "./aligning.tsx";
import { DoubtfulCells } from "./doubtful-cells.tsx";
import type { Focus } from "./focus.ts";
import { boxStyle } from "./frame-editor.tsx";
import { Panel } from "./panel.tsx";
import type { Opening } from "./panel-opening.ts";
import { PieceMarks } from "./piece-marks.tsx";
import { gameArea } from "./placement.ts";
import { SaveTrace } from "./save-trace.tsx";
import { ScanStatus, WatchButton } from "./scan-status.tsx";
import type { OverlayState } from "./state.ts";

function GameGhosts({ state }: { state: OverlayState }) {
  const { advisor, follower } = state;
  const isDragging = useComputed(() => mayBeDragging(follower.value)).value;
  const isBare = useComputed(() => !showsAdvice(follower.value)).value;
  const rect = state.aligning.value?.board ?? state.frame.board.value;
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
      <PieceMarks {...state.marks.value} board={rect} side={position.board.length} guess={!!doubts} />
    </>
  );
}

export interface Parts {
  state: OverlayState;
  opening: Opening;
  focus: Focus;
  /** The dealer of the page's game, where that is known. */
  dealer?: PhoneDealer;
}

export function Overlay({ state, opening, focus, dealer }: Parts) {
  const { advisor, shown, frame, site } = state;
  const tray = useComputed(() => state.follower.value.watch?.tray ?? null).value;
  if (!shown.value) return null;
  const [aligning, board, viewport] = [state.aligning.value, frame.board.value, frame.viewport.value];
  const scan = () => state.send({ kind: "scan" });
  const actions = alignByHand(state, (boxesDrawn) => {
    focus.take();
    if (boxesDrawn) scan();
  });

  function hide() {
    focus.handBack();
    shown.value = false;
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "Escape") (aligning ? actions.cancel : focus.handBack)();
  }

  const tools = (
    <>
      <button type="button" class="button quiet primary" onClick={scan}>
        <Icon of={ScanLine} />
        {t("scan.button")}
      </button>
      <IconButton icon={Frame} label={t("align.open")} onClick={() => actions.start(false)} />
    </>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys belong to the controls inside.
    <div onKeyDown={onKeyDown}>
      <GameGhosts state={state} />
      {aligning && <AligningFrame state={state} aligning={aligning} actions={actions} />}
      <Panel
        viewport={viewport}
        game={
          board ? gameArea(board, tray && fromBoardUnits(tray, board), viewport, sideOf(advisor.variant.value)) : []
        }
        place={site.current.value.panel}
        onPlace={(panel) => site.change({ panel })}
        open={opening.open.value || aligning !== null}
        onToggle={() => opening.set(!opening.open.value)}
        onHide={hide}
        offersAlways={!isIncognito()}
        help={state.following.value && <SaveTrace trace={state.trace} />}
        status={<WatchButton state={state} />}
      >
        {aligning ? (
          <AligningHelp state={state} aligning={aligning} actions={actions} />
        ) : (
          <AdvisorView advisor={advisor} following={state.following.value} dealer={dealer} tools={tools}>
            <ScanStatus state={state} onDrawBoxes={() => actions.start(true)} />
          </AdvisorView>
        )}
      </Panel>
      <Announcer advisor={advisor} />
    </div>
  );
}
