import { type IconNode, Redo2, Undo2 } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../../platform/text.ts";
import { IconButton } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Rule, Rules } from "../puzzle.ts";
import type { History } from "./history.ts";

interface ButtonProps {
  icon?: IconNode;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

export function Button({ icon, primary, disabled, pressed, shortcut, onClick, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      // Unlike `disabled`, this keeps the focus.
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

interface SwitchProps {
  label: string;
  title?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, title, on, onChange }: SwitchProps) {
  return (
    <label class="pack-switch" title={title}>
      {label}
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        aria-description={title}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface RuleSwitchesProps {
  offered: readonly Rule[];
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function RuleSwitches({ offered, rules, onChange }: RuleSwitchesProps) {
  return (
    <fieldset class="pack-switches" aria-label={t("pack.rules.title")}>
      {offered.map((rule) => (
        <Switch
          key={rule}
          label={t(`pack.rules.${rule}.name`)}
          title={t(`pack.rules.${rule}.meaning`)}
          on={rules[rule] ?? false}
          onChange={(on) => onChange({ ...rules, [rule]: on })}
        />
      ))}
    </fieldset>
  );
}

export function UndoRedo({ history }: { history: Omit<History<unknown>, "change"> }) {
  return (
    <>
      <IconButton icon={Undo2} label={t("common.undo")} disabled={!history.canUndo.value} onClick={history.undo} />
      <IconButton icon={Redo2} label={t("common.redo")} disabled={!history.canRedo.value} onClick={history.redo} />
    </>
  );
}
