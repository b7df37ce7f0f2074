import type { NotationFault } from "../blast/notation.ts";
import { keyed } from "./keyed.ts";
import { t } from "./text.ts";

/** Why a position's text is refused, or a puzzle's where the cause is one that they share. */
export function textFault(fault: NotationFault): string {
  switch (fault.kind) {
    case "empty":
    case "no-board":
      return t(`text.fault.${keyed(fault.kind)}`);
    case "too-long":
      return t("text.fault.too_long", fault);
    case "long-line":
      return t("text.fault.long_line", fault);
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
