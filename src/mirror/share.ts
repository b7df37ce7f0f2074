/** Why nothing is shared. `ended` covers the browser's own stop button and a closed window, which look the same. */
export type Stop =
  | { readonly kind: "cancelled" | "forbidden" | "stopped" | "ended" }
  | { readonly kind: "failed"; readonly cause: string };

export interface Share {
  readonly kind: "share";
  readonly stream: MediaStream;
  /** Plays the stream out of sight, as the source of frames. */
  readonly video: HTMLVideoElement;
  /** A whole screen, which may hold Mirror itself. */
  readonly isScreen: boolean;
}

/** Chromium's way to keep the shared window from coming to the front. */
declare const CaptureController: (new () => { setFocusBehavior(behavior: "no-focus-change"): void }) | undefined;

/** The size bounds the cost of a frame, and leaves a phone on a dense screen more pixels than the reader needs. */
const WISHES = {
  video: { displaySurface: "window", frameRate: { max: 30 }, width: { max: 2560 }, height: { max: 1600 } },
  selfBrowserSurface: "exclude",
};

/** A system's ban is told from the player's refusal by the message in Chromium, and by the name in Firefox. */
export function stopOf({ name, message }: Pick<Error, "name" | "message">): Stop {
  if (name === "NotAllowedError") return { kind: /system/i.test(message) ? "forbidden" : "cancelled" };
  return name === "NotFoundError" ? { kind: "forbidden" } : { kind: "failed", cause: message || name };
}

/** Opens the browser's picker, so it must be called straight from a click. Never rejects. */
export async function pickShare(): Promise<Share | Stop> {
  try {
    const controller = typeof CaptureController === "undefined" ? undefined : new CaptureController();
    controller?.setFocusBehavior("no-focus-change");
    const options = { ...WISHES, controller };
    const stream = await navigator.mediaDevices.getDisplayMedia(options);
    const video = Object.assign(document.createElement("video"), { muted: true, srcObject: stream });
    // A share that ends before its first frame never plays, and its track says why.
    video.play().catch(() => {});
    const surface = stream.getVideoTracks()[0]?.getSettings().displaySurface;
    return { kind: "share", stream, video, isScreen: surface !== "window" && surface !== "browser" };
  } catch (error) {
    return stopOf(error instanceof Error ? error : new Error(String(error)));
  }
}

/** The latest frame, which the caller must close. Null before the first. */
export const frameOf = (video: HTMLVideoElement): VideoFrame | null =>
  video.readyState >= video.HAVE_CURRENT_DATA ? new VideoFrame(video, { timestamp: 0 }) : null;
