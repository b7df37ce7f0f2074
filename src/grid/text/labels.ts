// The words and numbers that stand before a drawing, or beside it.

/** What a label says follows: the board, any number of pieces, or one piece. A `name` may be anyone's. */
export type Starts = "board" | "pieces" | "piece" | "name";

export interface Label {
  /** Empty where the line has none. */
  readonly text: string;
  readonly starts?: Starts;
  /** The number or letter of a piece's label. */
  readonly tag?: string;
}

const anyOf = (flags: string, ...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

export const SIZE = /^([1-9]\d*) ?(?:[x×*]|by) ?([1-9]\d*)$/i;
export const SIZES = /(?<![^\s,;|"])[1-9]\d* ?(?:[x×*]|by) ?[1-9]\d*(?![^\s,;|"])/gi;
export const NO_PIECE = /^(?:[-–—]|none|used|empty|null)$/i;

const COUNT = anyOf(
  "",
  /(?<!\b\d+ (?=[x×*] ))(?:[×*] ?\d+|x ?[1-9]\d*)/, // x3, but not the end of "2 x 3"
  /[1-9]\d* ?[x×](?= +[^\s\d/])|(?<=# +)[2-9][x×]/, // 3x
  /(?:\d+|two|three|four) (?:(?:times|copies|pcs)(?: of)?|of(?: these| this)?(?= *(?:[:)]|$)))|twice/,
  /(?:count|qty|quantity|copies) ?[:=]? ?\d+/,
);
export const COPIES = new RegExp(`(?<![^\\s,;("])\\(?(?:${COUNT.source})\\)?(?![^\\s,;:"])`, "giu");

export const isCount = (note: string): boolean => note.search(COPIES) >= 0 || /\d ?[x×]$/i.test(note);

/** The number in a match of `COPIES`. */
export const copiesIn = (note: string): number =>
  Number(/\d+/.exec(note)?.[0] ?? 2 + [/tw/i, /three/i, /four/i].findIndex((word) => word.test(note)));

/** "Piece 1:", also with a size in brackets, or with a dash or an arrow for the colon. */
const PIECE_LABEL =
  /^[\W_]{0,9}?(?:piece|slot|shape|block|tile|p) ?#?(\d+|[a-c])(?: \(\d+ ?[x×] ?\d+\))?(?:["']?\s*(?:[-=]>|[:=)])| [-–—](?= +[#x1.]\S*\s*$)|\.?(?=[\s,;"\]|]|$))/i;
const NUMBER_LABEL =
  /^[\s"'|[]*\(?(\d+|[a-z])(?: ?[:=)](?!\d\d\])|(?<=[\da-c])\.(?= +[^\s./]| +\.+[^\s.]| +\.{3})|(?<=\d)\.(?=\s*$))/i;
/** "#1", "[1]", "1 -" or "1.", where what follows is drawn in "#". */
const LOOSE_NUMBER =
  /^ *(?:[#[]|(?=1|\d[.\]:]|\d [-–—]))(\d)(?:[\]:]?(?: [-–—])? (?=[ #./]*#[ #./]*$)|\.(?=#[#./]*$)|(?<=#[1-9]):?\s*$)/;
const BULLET = /^ *[-*•+](?= +(?:[^\s,;|]{2}|#\s*$))/;
const WORD_LABEL = /^[^#]{0,80}[\p{L}\d][\])"']? *[:=]|^#+ \p{L}[^#]{0,80}[:=]/u;
const BARE_LABEL =
  /^[\W_]{0,9}(?:board|grid|pieces?|shapes?|tray)\b(?= *$| +[^\p{L}\s]| +x)|^ *(?:\p{L}+,? )+(?=#[#./])/iu;

/** Where a line goes on with the next piece. */
export const NEXT_LABEL = anyOf(
  "i",
  /(?<=[^\s:=\w]|[x\d])[\s,;]+(?=(?:piece|slot|shape|p) ?\d+ ?[:=)])/,
  /(?<=[#.])[ ,;]+(?=[2-9][.:)] +[#.])/,
  /(?<= [x×] ?\d)[,;] (?=\S)/,
);

export const hasPieceLabel = (text: string): boolean => PIECE_LABEL.test(text);

/** In a text that `drawsWithOnes`, "1." is a row. */
export function labelIn(line: string, drawsWithOnes: boolean): Label {
  const numbered = drawsWithOnes && /^\W*[01]+\.\s*$/.test(line) ? null : NUMBER_LABEL.exec(line);
  const tagged = PIECE_LABEL.exec(line) ?? numbered ?? LOOSE_NUMBER.exec(line) ?? BULLET.exec(line);
  if (tagged) return { text: tagged[0], starts: "piece", tag: tagged[1] };
  const text = (WORD_LABEL.exec(line) ?? BARE_LABEL.exec(line))?.[0] ?? "";
  if (/pieces|shapes|tray|blocks|tiles|hand\b|ominoe?s/i.test(text)) return { text, starts: "pieces" };
  if (/board|grid|field|\bfill this/i.test(text)) return { text, starts: "board" };
  if (/piece|shape/i.test(text)) return { text, starts: "piece" };
  return text ? { text, starts: "name" } : { text };
}
