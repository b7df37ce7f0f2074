import { CornerDownRight, GitFork, Lightbulb } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Branch } from "../ai/decision.ts";
import type { Side } from "../game.ts";
import type { Pose } from "../pieces.ts";
import { isUnderStack } from "../steering.ts";
import { allows } from "../turns/machine.ts";
import type { Tree } from "../turns/state.ts";
import { fullRows, type Well, wellAfter, withPiece } from "../well.ts";
import { PieceIcon } from "./blocks.tsx";
import { toggleMode } from "./keys.ts";
import type { Session } from "./session.ts";
import { clearName, columnsName, placeName } from "./wording.ts";

function Move({ well, pose, tSpin = false }: { well: Well; pose: Pose; tSpin?: boolean }) {
  const locked = withPiece(well, pose);
  return (
    <>
      <PieceIcon kind={pose.kind} turns={pose.turns} />
      <span aria-hidden>{columnsName(pose)}</span>
      <span class="visually-hidden">{placeName(pose)}</span>
      {fullRows(locked).length > 0 && <em>{clearName({ well: locked, tSpin })}</em>}
    </>
  );
}

interface BranchProps {
  tree: Tree;
  branch: Branch;
  isPlayed: boolean;
}

/**
 * Hard's own values count on the other side to slip, so both sides' searches may expect to win.
 * Only their differences within one tree mean anything to a player.
 */
function valueText({ level, branches: [best] }: Tree, branch: Branch): string {
  if (level === "hard" && branch === best) return t("duel.tree.best");
  const [value, digits] = level === "hard" ? [branch.value - (best?.value ?? 0), 0] : [branch.value, 2];
  const format = { signDisplay: "exceptZero", minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return value.toLocaleString(undefined, format);
}

function tagOf({ tree, branch, isPlayed }: BranchProps): string | null {
  if (isPlayed) return t("duel.tree.played");
  if (branch.tSpin) return t("duel.tree.turnIn");
  return isUnderStack(tree.well, branch.pose) ? t("duel.tree.steerIn") : null;
}

function BranchView(props: BranchProps) {
  const { tree, branch } = props;
  const { pose, tSpin, reply } = branch;
  const tag = tagOf(props);
  return (
    <>
      {tag && <span class="duel-tag">{tag}</span>}
      <span class="duel-move">
        <Move well={tree.well} pose={pose} tSpin={tSpin} />
        <b>{valueText(tree, branch)}</b>
      </span>
      <span class="duel-move muted">
        <Icon of={CornerDownRight} />
        <span class="visually-hidden">{t(`duel.tree.reply.${tree.level}`)}</span>
        {reply ? <Move well={wellAfter(tree.well, pose)} pose={reply} /> : t("duel.tree.noReply")}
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
  if (tree.branches.length === 0) return <p class="muted">{t("duel.tree.noPlace")}</p>;
  return (
    <>
      <h3>{side === "ai" ? t(`duel.tree.ai.${tree.level}`) : t("duel.tree.player")}</h3>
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
export function TreePanel({ session }: { session: Session }) {
  const duel = session.duel.value;
  const isOpen = duel.mode === "why" || duel.mode === "hint";
  const subject = duel.mode === "hint" ? "hint" : "why";
  const tree = duel[subject];
  const choose = (branch: number) => {
    session.send({ kind: "mode", mode: subject });
    session.send({ kind: "choose", branch });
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
            onClick={() => toggleMode(session, mode)}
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
