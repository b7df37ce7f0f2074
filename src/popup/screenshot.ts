import { batch, computed, signal } from "@preact/signals";
import { doubtsOf } from "../advice/doubts.ts";
import { comboOn } from "../advice/game.ts";
import { hasFullLine } from "../blast/board.ts";
import { formatPosition } from "../blast/notation.ts";
import { countPieces, EMPTY_TRAY, type Position } from "../blast/position.ts";
import { hasBoxes, sideOf, type Variant } from "../blast/variant.ts";
import { around, grown, type ImageRect } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { MAX_PICTURE_BYTES } from "../protocol/picture-limits.ts";
import type { GameReading } from "../reader/reading.ts";
import type { Advisor } from "../ui/advisor/advisor.ts";
import { pictureFaultText, problemText } from "../ui/problem-text.ts";
import { readWith } from "../ui/read-file.ts";
import { settings } from "../ui/settings.ts";

/** The game's part of a picture that was read. It never reaches the disk. */
export interface Screenshot {
  /** A data URL of the part inside `crop`. */
  readonly url: string;
  readonly crop: ImageRect;
  readonly board: ImageRect;
  readonly pieces: readonly ImageRect[];
}

interface Left {
  readonly screenshot: Screenshot | null;
  /** As text: the position that was read from it, and those that corrections and moves made of that. */
  readonly pictured: readonly string[];
}

/** Around the board and tray, in board widths. */
const MARGIN = 0.07;
/** In pixels. Sharp on a dense screen, and far below what the browser lets an extension hold in memory. */
const LONGEST_SIDE = 1400;

async function cropped(file: Blob, { x, y, width, height }: ImageRect): Promise<string> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const picture = await createImageBitmap(file);
  canvas.getContext("2d")?.drawImage(picture, x, y, width, height, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL("image/webp", 0.92);
}

/** A correction leaves the board or the tray as it was, and a move leaves the other pieces. */
const isSameDeal = (before: Position, { board, pieces }: Position): boolean =>
  board === before.board ||
  pieces === before.pieces ||
  (countPieces(pieces) > 0 && pieces.every((shape, slot) => !shape || shape === before.pieces[slot]));

/** A box that stands full does not clear. Otherwise the player's choice of a 9×9 variant stands above the reader's guess. */
function boxesClear({ board, boxes }: GameReading, chosen: Variant | null | undefined): boolean {
  if (boxes === undefined || hasFullLine(board, true)) return false;
  return chosen && sideOf(chosen) === board.length ? hasBoxes(chosen) : boxes;
}

/** Takes the advisor's position from picture files. A file that cannot be read leaves the position alone. */
export function createScreenshots(advisor: Advisor, chosen: () => Variant | null | undefined, left: Left) {
  const latest = signal(left.screenshot);
  const pictured = signal<ReadonlySet<string>>(new Set(left.pictured));
  const problem = signal<string | null>(null);
  const opening = signal<Blob | null>(null);

  // Ghosts of another deal would lie on the wrong board, so the picture is shown only with its own.
  const shown = computed(() => (pictured.value.has(formatPosition(advisor.position.value)) ? latest.value : null));
  let before = advisor.position.peek();
  advisor.position.subscribe((now) => {
    const goesOn = pictured.peek().has(formatPosition(before)) && isSameDeal(before, now);
    if (goesOn) pictured.value = new Set(pictured.peek()).add(formatPosition(now));
    before = now;
    problem.value = null;
  });

  /** The result is what is wrong, or null. */
  async function read(file: Blob): Promise<string | null> {
    if (file.size > MAX_PICTURE_BYTES) return pictureFaultText("too-many-bytes");
    const base64 = file.size > 0 && (await readWith("readAsDataURL", file))?.split(",").at(-1);
    if (!base64) return pictureFaultText("not-a-picture");
    const answer = await ask({ op: "picture", base64 });
    if (opening.value !== file) return null;
    if ("error" in answer) return t("picture.failed", { cause: answer.error });
    if (answer.reply.kind === "refused") return pictureFaultText(answer.reply.fault);
    const { reading } = answer.reply;
    if (reading.kind === "failed") return problemText(reading.reason, reading.size);
    if (reading.trouble && reading.trouble !== "no-tray") return problemText(reading.trouble);
    const position = {
      combo: comboOn(reading.board, advisor.game.value, settings.value.comboRule),
      board: reading.board,
      ...(boxesClear(reading, chosen()) && { boxes: true }),
      pieces: EMPTY_TRAY.map((_, slot) => reading.pieces[slot]?.shape ?? null),
    };
    const [board, pieces] = [reading.boardRect, reading.pieces.map(({ rect }) => rect)];
    const crop = grown(around([board, ...pieces]), board.width * MARGIN);
    const url = await cropped(file, crop).catch(() => null);
    if (opening.value !== file) return null;
    batch(() => {
      advisor.take({ position, moves: null, doubts: reading.sure ? undefined : doubtsOf(reading) });
      latest.value = url ? { url, crop, board, pieces } : null;
      pictured.value = new Set([formatPosition(position)]);
    });
    return null;
  }

  async function open(file: Blob | null | undefined): Promise<void> {
    if (!file) return;
    opening.value = file;
    problem.value = null;
    const found = await read(file);
    if (opening.value !== file) return;
    problem.value = found;
    opening.value = null;
  }

  function close(): void {
    latest.value = null;
  }

  return { shown, latest, pictured, problem, opening, open, close };
}

export type Screenshots = ReturnType<typeof createScreenshots>;
