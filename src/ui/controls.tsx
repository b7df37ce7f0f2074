import { type IconNode, X } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../platform/text.ts";
import { Icon } from "./icon.tsx";

interface IconButtonProps {
  icon: IconNode;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, pressed }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      // A button that is really disabled drops the focus, and the keys would then go to the game.
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon of={icon} />
    </button>
  );
}

interface SegmentedProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; title?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice of a few options, each one click away. */
export function Segmented<Value>({ label, options, value, onChange }: SegmentedProps<Value>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          title={option.title}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

export type Tone = "info" | "good" | "warn" | "bad";

interface NoticeProps {
  tone: Tone;
  children: ComponentChildren;
  onDismiss?: () => void;
}

export function Notice({ tone, children, onDismiss }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <div>{children}</div>
      {onDismiss && <IconButton icon={X} label={t("common.dismiss")} onClick={onDismiss} />}
    </div>
  );
}
