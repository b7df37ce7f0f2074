// Which sentences can be skipped. One that may state a piece or a count is refused instead.
import { isCount } from "./labels.ts";
import { type Attempt, Refusal } from "./readings.ts";
import type { Line } from "./sheet.ts";

const DRAWS = /#[#/]|[./]#|xx|[▀-▟■-◿⬛⬜🟥-🟫]/iu;
const DRAWS_IN_LETTERS = /(?:^|[\s.])([A-Z])\1+\.|\.([A-Z])\2|([A-Z])\3{3}/;
const NAMES_SHAPE =
  /\d ?[x×] ?\d|\b(?:vertical|horizontal|upright|\w*omino(?:es|s)?\b)|\b[ILJTSZ][ -](?:[Ss]hape|[Pp]iece|[Bb]lock)|\ban? (?:[LJTSZ]\b|square|bar|dot|corner)/;
const LISTS_LETTERS_OR_PLACES = /^\W*(?:\p{Lu}\W+)+\p{Lu}\W*$|\(\d+, ?\d+\)/u;
/** Everyday words, which mean pieces only in a text that draws none. */
const MAY_NAME_SHAPE = /\b(?:squares?|bars?|single|line of|long line|a line$)\b/i;
/** "2 dominoes" or "Domino (2)", but not "3 pieces", which counts the drawings. */
const COUNTS =
  /^(?!.*\b(?:pieces|shapes|blocks|tiles|more|(?:tetr|pent|hex)omino\w*)\b)(?:\W*(?:[2-9]|two|three|four) +\p{L}|.*\p{L} \([2-9]\))/iu;

const unclearLine = ({ number }: Line) => new Refusal({ kind: "unclear-line", line: number });

export const hasCount = ({ notes }: Line): boolean => notes.some(isCount);

/** Refuses a caption whose number may be a count of copies. */
export function checkCaption(line: Line): void {
  if (!hasCount(line) && COUNTS.test(line.text)) throw unclearLine(line);
}

/** Skips a sentence among the pieces, unless it draws one, or names one and is no caption to a drawing. */
export function skipRemark(line: Line, attempt: Attempt, isCaption = false): void {
  if (DRAWS.test(line.body)) {
    const text = /\p{L}*[^\P{L}xo]\p{L}*/iu.exec(line.body)?.[0].slice(0, 30);
    throw text ? new Refusal({ kind: "bad-word", line: line.number, text }) : unclearLine(line);
  }
  if (line.starts === "piece" || (line.starts === "pieces" && !line.text.includes("?"))) {
    throw new Refusal({ kind: "unclear-piece", line: line.number });
  }
  const statesPiece = NAMES_SHAPE.test(line.text) || hasCount(line);
  if ((statesPiece && !isCaption) || [LISTS_LETTERS_OR_PLACES, DRAWS_IN_LETTERS].some((form) => form.test(line.text)))
    throw unclearLine(line);
  attempt.skip(line.number);
}

/** For a text with no piece drawn: refuses the first sentence that names one. A board's size names none. */
export function refusePiecesInWords(lines: readonly Line[]): void {
  const named = lines.find(({ kind, text }) => {
    const words = text.replace(/(?:8|9|10) ?[x×] ?(?:8|9|10)/g, "");
    return kind === "prose" && (NAMES_SHAPE.test(words) || MAY_NAME_SHAPE.test(words));
  });
  if (named) throw unclearLine(named);
}
