import type { Input } from "../follow/events.ts";
import type { FrameReply } from "../follow/frame.ts";
import type { requestFor } from "../live/request.ts";
import { jobWorker } from "../ui/worker.ts";
import { frameOf, type Share } from "./share.ts";

export interface Job {
  readonly video: VideoFrame;
  readonly isScreen: boolean;
  /** Its rectangles are in pixels of the video. */
  readonly request: ReturnType<typeof requestFor>;
}

/** Reads the share's latest frame in a worker, where its pixels end. The result is the event that answers a capture. */
export function createReader({ video, isScreen }: Share, until: AbortSignal) {
  const worker = jobWorker<Job, FrameReply>(
    () => new Worker(new URL("./workers/read.ts", import.meta.url), { type: "module" }),
  );
  until.addEventListener("abort", worker.close);
  const size = () => `${video.videoWidth} ${video.videoHeight}`;

  return async (id: number, request: Job["request"]): Promise<Input> => {
    const [frame, before] = [frameOf(video), size()];
    if (!frame) return { kind: "no-frame", id, cause: "error" };
    const reading = worker.run({ video: frame, isScreen, request }, { signal: until });
    frame.close();
    const outcome = await reading;
    if (size() !== before) return { kind: "no-frame", id, cause: "moved" };
    if (outcome.kind !== "answered") return { kind: "no-frame", id, cause: "error" };
    const { answer } = outcome;
    return answer.kind === "frame" ? { ...answer, id, pointer: null } : { ...answer, id };
  };
}
