import { ClipboardType, Eraser, Redo2, Undo2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PhoneDealer } from "../../blast/dealers.ts";
import { formatPosition } from "../../blast/notation.ts";
import { startOf } from "../../blast/position.ts";
import { t } from "../../platform/text.ts";
import { IconButton, Notice } from "../controls.tsx";
import { keyName } from "../keys.ts";
import { StorageNotice } from "../storage-notice.tsx";
import { StrategySwitch } from "../strategy-switch.tsx";
import { VariantSwitch } from "../variant-switch.tsx";
import type { Advisor } from "./advisor.ts";
import { BoardInput } from "./board-input.tsx";
import { ComboInput } from "./combo-input.tsx";
import { DoubtsView } from "./doubts-view.tsx";
import { PlanView } from "./plan-view.tsx";
import { PositionText, takeText } from "./position-text.tsx";
import { TrayInput } from "./tray-input.tsx";
import { Why } from "./why.tsx";

interface Props {
  advisor: Advisor;
  /** The position comes from the screen, move by move. */
  following?: boolean;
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

/** A text field has its own undo and clipboard. One in a floating window is no `Element` of this one. */
const isTyped = ({ target }: Event) => target !== null && "selectionStart" in target;

/** The board, the tray and the plan: the body of both the overlay's panel and the popup. */
export function AdvisorView({ advisor, following = false, dealer, tools, coached, coachSwitch, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const [typing, setTyping] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  const focusTray = () => root.current?.querySelector<HTMLElement>(".slot-button")?.focus();

  function copy(event: ClipboardEvent) {
    if (isTyped(event) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", formatPosition(advisor.position.value));
  }

  function paste(event: ClipboardEvent) {
    if (isTyped(event) || event.clipboardData?.files.length) return;
    void takeText(advisor, event.clipboardData?.getData("text/plain") ?? "").then(setFault);
  }

  function undoByKey(event: KeyboardEvent) {
    const key = keyName(event);
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyped(event)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? advisor.redo : advisor.undo)();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys belong to the controls inside.
    <div class="advisor" ref={root} onKeyDown={undoByKey} onCopy={copy} onPaste={paste}>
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
          <IconButton icon={ClipboardType} label={t("text.open")} pressed={typing} onClick={() => setTyping(!typing)} />
        </div>
        <VariantSwitch value={advisor.variant.value} onChange={advisor.switchTo} />
        {typing ? (
          <PositionText
            advisor={advisor}
            onDone={() => {
              setTyping(false);
              focusTray();
            }}
          />
        ) : (
          <BoardInput advisor={advisor} />
        )}
      </div>
      <div class="stack">
        <StorageNotice />
        {children}
        {fault && (
          <Notice tone="bad" onDismiss={() => setFault(null)}>
            {fault}
          </Notice>
        )}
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
