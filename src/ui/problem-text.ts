import { keyed } from "../platform/keyed.ts";
import { t } from "../platform/text.ts";
import type { PictureFault } from "../protocol/scan.ts";
import type { GridSize, ReadFailure, Trouble } from "../reader/reading.ts";

/** A board with no tray is no problem: its pieces can be picked. */
type Problem = ReadFailure | Exclude<Trouble, "no-tray"> | "not-in-front" | "paused" | "error";

export const problemText = (problem: Problem, size?: GridSize): string =>
  problem === "not-8x8" && size
    ? t("scan.problem.size", { rows: size.rows, cols: size.cols })
    : t(`scan.problem.${keyed(problem)}`);
export const pictureFaultText = (fault: PictureFault): string => t(`picture.fault.${keyed(fault)}`);
