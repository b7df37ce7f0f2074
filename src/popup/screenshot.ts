import { signal } from "@preact/signals";
import { doubtsOf } from "../advice/doubts.ts";
import { comboOn } from "../advice/game.ts";
import { hasFullLine } from "../blast/board.ts";
import { countPieces, EMPTY_TRAY, type Position } from "../blast/position.ts";
import { hasBoxes, sideOf, type Variant } from "../blast/variant.ts";
import type { ImageRect } from "../grid/rect.ts";
import { ask } from "../platform/messages.ts";
import { t } from "../platform/text.ts";
import { MAX_PICTURE_BYTES } from "../protocol/picture-limits.ts";
import type { GameReading } from "../reader/reading.ts";
import type { Advisor } from "../ui/advisor/advisor.ts";
import { pictureFaultText, problemText } from "../ui/problem-text.ts";
import { settings } from "../ui/settings.ts";

/** A picture that was read. It lives in this page's memory only. */
export interface Screenshot {
  readonly url: string;
  readonly width: number;
  readonly height: number;
  readonly board: ImageRect;
  readonly pieces: readonly ImageRect[];
  /** The position that was read from it, and those that corrections and moves made of that. */
  readonly positions: WeakSet<Position>;
}

/** Null when the file has gone or is a folder. */
const base64Of = (file: Blob) =>
  new Promise<string | null>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve(typeof reader.result === "string" ? (reader.result.split(",").at(-1) ?? "") : null);
    reader.readAsDataURL(file);
  });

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
export function createScreenshots(advisor: Advisor, chosen: () => Variant | null | undefined) {
  const shown = signal<Screenshot | null>(null);
  const problem = signal<string | null>(null);
  const opening = signal<Blob | null>(null);
  let latest: Screenshot | null = null;

  // Ghosts of another deal would lie on the wrong board, so the picture is shown only with its own.
  let before = advisor.position.peek();
  advisor.position.subscribe((now) => {
    if (latest?.positions.has(before) && isSameDeal(before, now)) latest.positions.add(now);
    shown.value = latest?.positions.has(now) ? latest : null;
    before = now;
  });

  function show(next: Screenshot | null): void {
    if (latest) URL.revokeObjectURL(latest.url);
    latest = next;
    shown.value = next;
  }

  /** The result is what is wrong, or null. */
  async function read(file: Blob): Promise<string | null> {
    if (file.size > MAX_PICTURE_BYTES) return pictureFaultText("too-many-bytes");
    const base64 = file.size > 0 && (await base64Of(file));
    if (!base64) return pictureFaultText("not-a-picture");
    const answer = await ask({ op: "picture", base64 });
    if (opening.value !== file) return null;
    if ("error" in answer) return t("picture.failed", { cause: answer.error });
    if (answer.reply.kind === "refused") return pictureFaultText(answer.reply.fault);
    const { reading, width, height } = answer.reply;
    if (reading.kind === "failed") return problemText(reading.reason, reading.size);
    if (reading.trouble && reading.trouble !== "no-tray") return problemText(reading.trouble);
    const position = {
      combo: comboOn(reading.board, advisor.game.value, settings.value.comboRule),
      board: reading.board,
      ...(boxesClear(reading, chosen()) && { boxes: true }),
      pieces: EMPTY_TRAY.map((_, slot) => reading.pieces[slot]?.shape ?? null),
    };
    advisor.take({ position, moves: null, doubts: reading.sure ? undefined : doubtsOf(reading) });
    show({
      url: URL.createObjectURL(file),
      width,
      height,
      board: reading.boardRect,
      pieces: reading.pieces.map(({ rect }) => rect),
      positions: new WeakSet([position]),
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

  return { shown, problem, opening, open, close: () => show(null) };
}

export type Screenshots = ReturnType<typeof createScreenshots>;
