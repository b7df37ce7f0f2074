import { t } from "../platform/text.ts";
import type { PictureFault } from "../protocol/scan.ts";
import type { GridSize, ReadFailure, Trouble } from "../reader/reading.ts";

/** Message keys cannot hold a hyphen. */
type Keyed<Name extends string> = Name extends `${infer Head}-${infer Tail}` ? `${Head}_${Keyed<Tail>}` : Name;
const keyed = <Name extends string>(name: Name) => name.replaceAll("-", "_") as Keyed<Name>;

/** A board with no tray is no problem: its pieces can be picked. */
type Problem = ReadFailure | Exclude<Trouble, "no-tray"> | "not-in-front" | "paused" | "error";

export const problemText = (problem: Problem, size?: GridSize): string =>
  problem === "not-8x8" && size
    ? t("scan.problem.size", { rows: size.rows, cols: size.cols })
    : t(`scan.problem.${keyed(problem)}`);
export const pictureFaultText = (fault: PictureFault): string => t(`picture.fault.${keyed(fault)}`);
