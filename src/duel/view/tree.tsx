import { CornerDownRight, GitFork, Lightbulb } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Branch } from "../ai/thought.ts";
import type { Side } from "../game.ts";
import type { Pose } from "../pieces.ts";
import { allows } from "../turns/machine.ts";
import type { Tree } from "../turns/state.ts";
import { fullRows, type Well, wellAfter, withPiece } from "../well.ts";
import { PieceIcon } from "./blocks.tsx";
import { toggleMode } from "./keys.ts";
import type { Table } from "./table.ts";
import { columnsName, placeName, rowsName } from "./wording.ts";

function Move({ well, pose }: { well: Well; pose: Pose }) {
  const rows = fullRows(withPiece(well, pose)).length;
  return (
    <>
      <PieceIcon kind={pose.kind} turns={pose.turns} />
      <span aria-hidden>{columnsName(pose)}</span>
      <span class="visually-hidden">{placeName(pose)}</span>
      {rows > 0 && <em>{rowsName(rows)}</em>}
    </>
  );
}

interface BranchProps {
  tree: Tree;
  branch: Branch;
  isPlayed: boolean;
}

function BranchView({ tree: { position, level }, branch: { pose, value, reply }, isPlayed }: BranchProps) {
  const digits = level === "hard" ? 0 : 2;
  const format = { signDisplay: "exceptZero", minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return (
    <>
      {isPlayed && <span class="duel-played">{t("duel.tree.played")}</span>}
      <span class="duel-move">
        <Move well={position.well} pose={pose} />
        <b>{value.toLocaleString(undefined, format)}</b>
      </span>
      <span class="duel-move muted">
        <Icon of={CornerDownRight} />
        <span class="visually-hidden">{t("duel.tree.reply")}</span>
        {reply ? <Move well={wellAfter(position.well, pose)} pose={reply} /> : t("duel.tree.noReply")}
      </span>
    </>
  );
}

interface BranchesProps {
  tree: Tree;
  side: Side;
  isOpen: boolean;
  choose: (branch: number) => void;
}

function Branches({ tree, side, isOpen, choose }: BranchesProps) {
  const chosen = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isOpen) chosen.current?.focus({ preventScroll: true });
  }, [isOpen, tree]);
  const onKeyDown = (event: KeyboardEvent) => {
    const step = isOpen && ARROWS[event.key]?.row;
    if (!step) return;
    event.preventDefault();
    choose(tree.chosen + step);
  };
  if (tree.branches.length === 0) return <p class="muted">{t("duel.tree.noDrop")}</p>;
  return (
    <>
      <h3>{t(`duel.tree.${side}`)}</h3>
      <ol class="duel-branches" data-side={side}>
        {tree.branches.map((branch, index) => (
          <li key={index}>
            <button
              ref={index === tree.chosen ? chosen : undefined}
              type="button"
              aria-pressed={isOpen && index === tree.chosen}
              onClick={() => choose(index)}
              onPointerMove={() => isOpen && index !== tree.chosen && choose(index)}
              onKeyDown={onKeyDown}
            >
              <BranchView tree={tree} branch={branch} isPlayed={side === "ai" && index === 0} />
            </button>
          </li>
        ))}
      </ol>
      <p class="muted duel-small">
        {t(`duel.tree.values.${tree.level}`)}{" "}
        {t("duel.tree.work", { depth: tree.depth, nodes: tree.nodes.toLocaleString() })}
      </p>
    </>
  );
}

/** The decision tree behind the AI's latest move, or the same for the player's piece. */
export function TreePanel({ table }: { table: Table }) {
  const duel = table.duel.value;
  const isOpen = duel.mode === "why" || duel.mode === "hint";
  const subject = duel.mode === "hint" ? "hint" : "why";
  const tree = duel[subject];
  const choose = (branch: number) => {
    table.send({ kind: "mode", mode: subject });
    table.send({ kind: "choose", branch });
  };
  return (
    <section class="card duel-tree" aria-label={t("duel.tree.title")}>
      <div class="duel-buttons">
        {(["why", "hint"] as const).map((mode) => (
          <button
            key={mode}
            type="button"
            class="button"
            aria-pressed={duel.mode === mode}
            // Not `disabled`, which would blink and throw the focus off with every turn.
            aria-disabled={!allows(duel, mode)}
            disabled={duel.mode === "welcome"}
            onClick={() => toggleMode(table, mode)}
          >
            {mode === "why" ? <Icon of={GitFork} /> : <Icon of={Lightbulb} />}
            {t(`duel.tree.${mode}`)}
            <kbd aria-hidden>{mode === "why" ? "W" : "H"}</kbd>
          </button>
        ))}
      </div>
      {tree && <Branches tree={tree} side={subject === "why" ? "ai" : "player"} isOpen={isOpen} choose={choose} />}
      {!tree && (isOpen ? <p class="muted">{t("duel.tree.thinking")}</p> : <Rules />)}
    </section>
  );
}

function Rules() {
  return (
    <>
      <h3>{t("duel.rules.title")}</h3>
      <ul class="muted duel-rules">
        {(["turns", "points", "end", "mouse"] as const).map((rule) => (
          <li key={rule}>{t(`duel.rules.${rule}`)}</li>
        ))}
      </ul>
    </>
  );
}
