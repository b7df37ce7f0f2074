import { Frame, ScanLine } from "lucide";
import { t } from "../platform/text.ts";
import { AdvisorView } from "../ui/advisor/advisor-view.tsx";
import { Announcer } from "../ui/advisor/announcer.tsx";
import { IconButton } from "../ui/controls.tsx";
import { Ghosts } from "../ui/ghosts.tsx";
import { Icon } from "../ui/icon.tsx";
import { AligningFrame, AligningHelp, alignByHand } from "./aligning.tsx";
import type { Focus } from "./focus.ts";
import { boxStyle } from "./frame-editor.tsx";
import { Panel } from "./panel.tsx";
import { PieceMarks } from "./piece-marks.tsx";
import { ScanStatus, WatchButton } from "./scan-status.tsx";
import type { Scanner } from "./scanner.ts";
import type { OverlayState } from "./state.ts";

function GameGhosts({ state }: { state: OverlayState }) {
  const board = state.aligning.value?.board ?? state.board.value;
  if (!board || state.outdated.value) return null;
  return (
    <>
      <div class="game-board" style={boxStyle(board)}>
        <Ghosts steps={state.advisor.ghosts.value} onGame />
      </div>
      <PieceMarks marks={state.marks.value} board={board} />
    </>
  );
}

export interface Parts {
  state: OverlayState;
  scanner: Scanner;
  focus: Focus;
}

export function Overlay({ state, scanner, focus }: Parts) {
  const { advisor, shown } = state;
  if (!shown.value) return null;
  const aligning = state.aligning.value;
  const actions = alignByHand(state, (boxesDrawn) => {
    focus.take();
    if (boxesDrawn) void scanner.scan();
  });

  function hide() {
    focus.handBack();
    shown.value = false;
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "Escape") (aligning ? actions.cancel : focus.handBack)();
  }

  const hasNotice = Boolean(
    advisor.game.value.doubts || advisor.failure.value || advisor.steps.value?.length === 0 || scanner.problem.value,
  );

  const { panel, collapsed } = state.site.current.value;
  const toggle = () => state.site.change({ collapsed: !collapsed });
  const status =
    collapsed && hasNotice ? (
      <button type="button" class="watching warn" title={t("watch.checkHint")} onClick={toggle}>
        {t("watch.check")}
      </button>
    ) : (
      <WatchButton state={state} scanner={scanner} />
    );

  const tools = (
    <>
      <button type="button" class="button quiet primary" onClick={scanner.scan}>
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
        viewport={state.viewport.value}
        game={state.game.value}
        place={panel}
        onPlace={(place) => state.site.change({ panel: place })}
        open={!collapsed}
        onToggle={toggle}
        onHide={hide}
        offersAlways
        status={status}
      >
        {aligning ? (
          <AligningHelp aligning={aligning} actions={actions} />
        ) : (
          <AdvisorView advisor={advisor} following={state.watching.value} tools={tools}>
            <ScanStatus state={state} scanner={scanner} onDrawBoxes={() => actions.start(true)} />
          </AdvisorView>
        )}
      </Panel>
      <Announcer advisor={advisor} />
    </div>
  );
}
