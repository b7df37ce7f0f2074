import { Refusal } from "./readings.ts";

export interface TextLine {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

const SEPARATORS = /[\s,;|"'`[\]]+/;

/** The stretches of text between separators. */
export const wordsOf = (text: string): string[] => text.split(SEPARATORS).filter((word) => word !== "");

/** The text with single spaces for separators of any kind. */
export const plain = ({ text }: TextLine): string => wordsOf(text).join(" ");

export const LINE_END = /\r\n|[\r\n\u2028\u2029]/;

/** What editors, chat programs and Markdown make of typed text, and how to undo it. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[│┃║]/g, "|"],
  [/^ *```\w*$/, ""],
  [/^(?: {0,8}(?:>|\/\/) ?)+/, ""],
  [/\*\*(\p{L}[^*]*)\*\*/gu, "$1"],
  [/(?<=^|\\[#.*_-]\.{0,9}|\d)\\(?=[#.-])|\\(?=[*_])/g, ""],
  [/<br ?\/?>$/, ""],
  [/^( *)\(((?:\d, ?){2,}\d)\),?$/, "$1$2"],
  [/\[ \]/g, "[.]"],
  [/:white_large_square:/g, "⬜"],
  [/:black_large_square:/g, "⬛"],
  [/:[a-z]+_square:/g, "🟦"],
];

/** Programs print 1.0 or "1." for 1. */
function withoutDecimals(line: string): string {
  const words = wordsOf(line);
  const isDecimals = words.length > 3 && words.every((word) => /^[01]\.0*(?:e\+?0+)?$/i.test(word));
  return isDecimals ? line.replace(/\.0*(?:e\+?0+)?/gi, "") : line;
}

/** Every line, blank ones too: a spreadsheet's empty row is one. */
export function linesOf(text: string): TextLine[] {
  // NFKC undoes what keyboards do unasked: "…" for three dots, full-width marks, no-break spaces.
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Me}\p{Variation_Selector}]/gu, "")
    .split(LINE_END)
    .map((line, index) => ({
      number: index + 1,
      text: REWRITES.reduce((rewritten, [from, to]) => rewritten.replace(from, to), withoutDecimals(line)),
    }));
}

/** Whether the line is a title such as "Ghostgrid pack v1". One of a version above `latest` is refused. */
export function isVersionTitle(line: TextLine, form: "position" | "pack", latest: number): boolean {
  const [, name, digits] = /ghostgrid (\w+) v(\d+)/i.exec(plain(line)) ?? [];
  if (name?.toLowerCase() !== form) return false;
  const version = Number(digits);
  if (version > latest) throw new Refusal({ kind: "newer-version", line: line.number, version });
  return true;
}
