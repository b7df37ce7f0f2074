// What boards of every game share.
import { wordsOf } from "./lines.ts";
import { badMark, isUsualMark, type Key, keyFor, type Marked } from "./marks.ts";
import type { Attempt } from "./readings.ts";
import type { Line } from "./sheet.ts";

/** The rows of a board that is written on one line, with "/" between them. Any other line is one row. */
export function rowsOn(line: Line): Line[] {
  const parts = line.body.split("/").filter((part) => wordsOf(part).length > 0);
  return parts.length > 1 ? parts.map((body) => ({ ...line, body: body.trim(), starts: undefined })) : [line];
}

/** The key to a board's marks. `hasGaps` says that some cells are left blank. */
export function boardKey(cells: readonly Marked[], legend: Key, hasGaps: boolean, attempt: Attempt): Key {
  const key = keyFor(cells, legend, attempt);
  const filled = [...key.keys()].filter((mark) => key.get(mark));
  const isOdd = ({ mark }: Marked) => !isUsualMark(mark) && !legend.has(mark);
  if (!hasGaps && filled.length === key.size && filled.some((mark) => !/[#x1]/i.test(mark))) {
    // Nothing looks empty, as in "T" and "F". Of two marks either may be.
    const [first = "", second] = filled;
    const odd = cells.find(isOdd);
    if (filled.length > 2 && odd) throw badMark(odd);
    const isSwapped = second !== undefined && attempt.either("marks", cells[0]?.line ?? 1);
    return filled.length === 2 ? new Map(filled.map((mark) => [mark, (mark === first) === isSwapped])) : key;
  }
  // A letter among the usual marks is a slip.
  const slip = cells.find(isOdd);
  if (slip && filled.some((mark) => mark === "#" || (filled.length === 2 && /[x1]/i.test(mark)))) {
    if (key.has("#") || cells.filter(isOdd).length === 1) throw badMark(slip);
  }
  return key;
}
