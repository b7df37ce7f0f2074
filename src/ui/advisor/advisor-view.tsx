import { ClipboardType, Eraser, Redo2, Undo2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { PhoneDealer } from "../../blast/dealers.ts";
import { startOf } from "../../blast/position.ts";
import { t } from "../../platform/text.ts";
import { IconButton } from "../controls.tsx";
import { StorageNotice } from "../storage-notice.tsx";
import { StrategySwitch } from "../strategy-switch.tsx";
import { VariantSwitch } from "../variant-switch.tsx";
import type { Advisor } from "./advisor.ts";
import { BoardInput } from "./board-input.tsx";
import { ComboInput } from "./combo-input.tsx";
import { DoubtsView } from "./doubts-view.tsx";
import { shortcutsOf, useChangingControls } from "./input.ts";
import { PlanView } from "./plan-view.tsx";
import { PositionText } from "./position-text.tsx";
import { TrayInput } from "./tray-input.tsx";
import { Why } from "./why.tsx";

interface Props {
  advisor: Advisor;
  /** The position comes from the screen, move by move. */
  following?: boolean;
  /** The surface listens for the shortcuts on its whole page. */
  hearsPage?: boolean;
  /** The dealer of a game that is known to have one. It stands above the setting. */
  dealer?: PhoneDealer;
  /** The surface's own buttons, at the start of the toolbar. */
  tools?: ComponentChildren;
  /** The plan is held back. */
  coached?: boolean;
  /** Stands beside the strategies. */
  coachSwitch?: ComponentChildren;
  /** The surface's own notices, above the tray. */
  children?: ComponentChildren;
}

/** The board, the tray and the plan: the body of both the overlay's panel and the popup. */
export function AdvisorView({
  advisor,
  following = false,
  hearsPage,
  dealer,
  tools,
  coached,
  coachSwitch,
  children,
}: Props) {
  const root = useRef<HTMLDivElement>(null);
  const { typing } = advisor.view.value;
  const controls = useChangingControls(root);
  const focusTray = () => root.current?.querySelector<HTMLElement>(".slot-button")?.focus();

  return (
    <div class="advisor" ref={root} tabIndex={-1} {...controls} {...(hearsPage ? {} : shortcutsOf(advisor))}>
      <div class="stack">
        <div class="toolbar">
          <div class="toolbar-start">{tools}</div>
          <IconButton icon={Undo2} label={t("common.undo")} disabled={!advisor.canUndo.value} onClick={advisor.undo} />
          <IconButton icon={Redo2} label={t("common.redo")} disabled={!advisor.canRedo.value} onClick={advisor.redo} />
          <IconButton
            icon={Eraser}
            label={t("board.clear")}
            onClick={() => advisor.edit(startOf(advisor.variant.value))}
          />
          <IconButton
            icon={ClipboardType}
            label={t("text.open")}
            pressed={typing}
            onClick={() => advisor.show({ typing: !typing, typed: null })}
          />
        </div>
        <VariantSwitch value={advisor.variant.value} onChange={advisor.switchTo} />
        {typing ? <PositionText advisor={advisor} onDone={focusTray} /> : <BoardInput advisor={advisor} />}
      </div>
      <div class="stack">
        <StorageNotice />
        {children}
        <TrayInput advisor={advisor} following={following} />
        {advisor.game.value.doubts ? (
          <DoubtsView advisor={advisor} onChecked={focusTray} />
        ) : (
          <PlanView advisor={advisor} following={following} coached={coached} onContinued={focusTray} />
        )}
        <div class="row strategies">
          <StrategySwitch />
          {coachSwitch}
        </div>
        <div>
          <ComboInput advisor={advisor} />
          <Why advisor={advisor} dealer={dealer} />
        </div>
      </div>
    </div>
  );
}
