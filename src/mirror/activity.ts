// Mirror hears no presses, so a picture that moves is its sign that the player is playing.
import type { CssRect } from "../grid/rect.ts";
import { bytesIn, changedShare } from "./change.ts";
import { frameOf } from "./share.ts";
import { workerTimer } from "./timer.ts";

/** In milliseconds: how often the picture is looked at, and how long a movement counts, which is as long as a press. */
const POLL = 125;
const ACTIVE_FOR = 5000;

/** More than compression does to a still picture, and less than lifting the smallest piece. */
const MOVEMENT = { levels: 24, share: 0.0003 };

/** Reports when the picture starts to move within `area`, and when it has been still for a while. */
export function watchActivity(
  video: HTMLVideoElement,
  area: () => CssRect,
  report: (active: boolean) => void,
  until: AbortSignal,
): void {
  let [before, movedAt, active]: [Uint8Array, number, boolean] = [new Uint8Array(), 0, false];

  async function look(): Promise<void> {
    const frame = frameOf(video);
    // The area does not fit a frame that has just been resized, which is a movement too.
    const bytes = frame ? await bytesIn(frame, area()).catch(() => null) : before;
    frame?.close();
    if (!bytes || changedShare(before, bytes, MOVEMENT.levels) > MOVEMENT.share)
      [before, movedAt] = [bytes ?? before, performance.now()];
    if (active === performance.now() - movedAt < ACTIVE_FOR) return;
    active = !active;
    report(active);
  }

  const lookIn = workerTimer(() => void look().finally(() => lookIn(POLL)), until);
  lookIn(POLL);
}
