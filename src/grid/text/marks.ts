// Which characters are cells, and which of those are filled.
import type { TextLine } from "./lines.ts";
import { type Attempt, Refusal } from "./readings.ts";

/** From the lightest. Every other mark is heavier than these. */
const WEIGHTS = [/[.。·∙⋅\-–—_]/u, /[0oO•□○◯☐░▢◻◽▫⬜⚪🔲🔳]/u, /[⬛⚫◼◾▪]/u];
const HEAVIEST = 3;
const SOLID = /[#xX×1*@▀-▟■-◿☑☒✅❌✖✓✔🔴🔵🟠-🟫]/u;
const ANY_MARK = /[a-zA-Z\d+%&$\p{So}]/u;

export function weightOf(mark: string): number {
  const weight = WEIGHTS.findIndex((marks) => marks.test(mark));
  return weight < 0 ? HEAVIEST : weight;
}

export const isLight = (mark: string): boolean => weightOf(mark) < HEAVIEST;

/** A character that people draw grids with. Letters, digits and other symbols are cells only among such. */
export const isUsualMark = (mark: string): boolean => isLight(mark) || SOLID.test(mark);
export const isMark = (mark: string): boolean => isUsualMark(mark) || ANY_MARK.test(mark);

/** Whether each mark is filled. */
export type Key = ReadonlyMap<string, boolean>;

const MEANING = /(filled|full|occupied|taken|blocked|blocks?|walls?|solid)|empty|open|free|blank|playable/.source;
const LEGENDS = [
  `(?<![^\\s,;(])["']?(?<mark>[^\\s"'])["']?(?:'?s)? ?(?:=|:|(?:is|are|means|marks|for) )\\s?(?:an? |the )?(?:${MEANING})\\b`,
  `\\b(?:${MEANING})(?: cells?)? ?(?:=|:|is |are )\\s?["']?(?<mark>[^\\s"'])["']?(?![^\\s,;)])`,
];

const MARK_NAMES = new Map(Object.entries({ zeros: "0", zeroes: "0", ones: "1", dots: ".", white: "⬜", black: "⬛" }));

/** What a line such as "X = filled, O = empty" says. "1: empty" is a slot, and says nothing of marks. */
export function legendIn(line: TextLine): [string, boolean][] {
  const text = line.text.replace(/\b[a-z]+\b/gi, (word) => MARK_NAMES.get(word.toLowerCase()) ?? word);
  if (/^\W*(?:(?:piece|slot|shape|p) ?\w|[1-3a-c]) ?: ?empty\W*$/i.test(text)) return [];
  return (
    LEGENDS.map((legend) =>
      [...text.matchAll(new RegExp(legend, "giu"))].flatMap(({ groups, 1: first, 2: second }): [string, boolean][] => {
        const mark = groups?.mark ?? "";
        return isMark(mark) ? [[mark, (first === mark ? second : first) !== undefined]] : [];
      }),
    ).sort((a, b) => b.length - a.length)[0] ?? []
  );
}

/** A mark and the line that it stands on. */
export interface Marked {
  readonly mark: string;
  readonly line: number;
}

export const badMark = ({ mark, line }: Marked) => new Refusal({ kind: "bad-mark", line, character: mark });

/** The lightest marks of a drawing are its empty cells, unless a legend says otherwise. */
export function keyFor(cells: readonly Marked[], legend: Key, attempt: Attempt): Key {
  const stray = cells.find(({ mark }) => !isMark(mark));
  if (stray) throw badMark(stray);
  const marks = [...new Set(cells.map(({ mark }) => mark))];
  const weights = marks.map(weightOf);
  const either = () => attempt.either("marks", cells[0]?.line ?? 1);
  const isRarer = (mark: string) => cells.filter((cell) => cell.mark === mark).length * 2 < cells.length;
  function isFilled(mark: string): boolean {
    const told = legend.get(mark);
    const other = marks.length === 2 ? legend.get(marks.find((one) => one !== mark) ?? "") : undefined;
    if (told !== undefined || other !== undefined) return told ?? !other;
    const weight = weightOf(mark);
    // Of dots and dashes alone, the rarer may be the filled ones.
    if (marks.length === 2 && Math.max(...weights) === 0) return isRarer(mark) && either();
    if (weight === 0 || weight === HEAVIEST) return weight > 0;
    // White and black squares change places with the writer's theme.
    if (marks.length === 2 && weights.includes(1) && weights.includes(2)) return (weight === 2) !== either();
    if (weight === Math.min(...weights)) return false;
    return weight === Math.max(...weights) || either();
  }
  return new Map(marks.map((mark) => [mark, isFilled(mark)]));
}
