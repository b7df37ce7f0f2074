/** A line of pasted text that holds something. */
export interface TextLine {
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
  readonly afterBlank: boolean;
}

export type RowReading =
  /** `marks` is "#" and "."; `offsets` says where in the text each stood. */
  | { readonly ok: true; readonly marks: string; readonly offsets: readonly number[] }
  | { readonly ok: false; readonly character: string };

const FILLED = "#Xx1";
const EMPTY = ".0";
const SEPARATOR = /[\s,;|"'`“”‘’[\]]/;

const withoutSeparators = (text: string): string[] => [...text].filter((character) => !SEPARATOR.test(character));

/** The stretches of text between separators. */
export const wordsOf = (text: string): string[] => text.split(SEPARATOR).filter((word) => word !== "");

/** Lines of separators alone, such as a spreadsheet's empty rows, count as blank. */
export function linesOf(text: string): TextLine[] {
  // NFKC undoes what keyboards do unasked: "…" for three dots, full-width marks, no-break spaces.
  const lines = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .split(/\r\n|[\r\n\u2028\u2029]/);
  const blank = lines.map((line) => wordsOf(line).length === 0);
  return lines.flatMap((line, index) =>
    blank[index] ? [] : [{ number: index + 1, text: line, afterBlank: blank[index - 1] ?? false }],
  );
}

/** Reads one row of cells as people type it, or gives the first character that is neither mark nor separator. */
export function readRow(text: string): RowReading {
  let marks = "";
  const offsets: number[] = [];
  for (const [offset, character] of [...text].entries()) {
    if (SEPARATOR.test(character)) continue;
    if (!(FILLED + EMPTY).includes(character)) return { ok: false, character };
    marks += FILLED.includes(character) ? "#" : ".";
    offsets.push(offset);
  }
  return { ok: true, marks, offsets };
}

/** Tells a title or a heading from a row, even from a row with a slip in it. */
export function isProse(text: string): boolean {
  const characters = withoutSeparators(text);
  return characters.filter((character) => readRow(character).ok).length * 2 < characters.length;
}
