import type { ComponentChildren } from "preact";
import type { NotationFault } from "../blast/notation.ts";
import type { Reading } from "../grid/text/readings.ts";
import { t } from "../platform/text.ts";
import { Notice } from "./controls.tsx";
import { keyed } from "./keyed.ts";

/** Why a position's text is refused, or a puzzle's where the cause is one that they share. */
export function textFault(fault: NotationFault): string {
  switch (fault.kind) {
    case "empty":
    case "no-board":
      return t(`text.fault.${keyed(fault.kind)}`);
    case "too-long":
      return t("text.fault.too_long", fault);
    case "newer-version":
      return t("text.fault.newer_version", fault);
    case "bad-mark":
      return t("text.fault.bad_mark", fault);
    case "bad-word":
      return t("text.fault.bad_word", fault);
    case "board-size":
      return t("text.fault.board_size", fault);
    case "row-length":
      return t("text.fault.row_length", fault);
    case "missing-rows":
      return t("text.fault.missing_rows", fault);
    case "extra-row":
      return t("text.fault.extra_row", fault);
    default:
      return t(`text.fault.${keyed(fault.kind)}`, fault);
  }
}

interface Props<Value> {
  readings: readonly Reading<Value>[];
  /** Where the readings part. */
  line: number;
  draw: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
}

/** What a text was understood to mean. Where it can mean several things, each is a button. */
export function TextPreview<Value>({ readings, line, draw, onChoose }: Props<Value>) {
  const skipped = readings[0]?.skipped ?? [];
  return (
    <div class="text-preview">
      {readings.length > 1 && <Notice tone="warn">{t("text.fault.two_readings", { line })}</Notice>}
      {readings.map(({ value }, index) =>
        readings.length > 1 ? (
          <button key={index} type="button" class="button reading" onClick={() => onChoose(value)}>
            {draw(value)}
          </button>
        ) : (
          <div key={index} class="reading">
            {draw(value)}
          </div>
        ),
      )}
      {skipped.length > 0 && (
        <Notice tone="info">{t("text.skipped", skipped.length, { list: skipped.join(", ") })}</Notice>
      )}
    </div>
  );
}
