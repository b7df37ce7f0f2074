import type { Depth, FrameReply } from "../../follow/frame.ts";
import { scaleRect } from "../../grid/rect.ts";
import { readFrame } from "../../reader/read-frame.ts";
import { serveJobs } from "../../ui/worker.ts";
import { bytesIn, changedShare } from "../change.ts";
import { findOwnPictures } from "../own-picture.ts";
import type { Job } from "../reading.ts";

/** In levels: a picture that differs from the last by no more than this anywhere reads the same. */
const SAME = 8;

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { willReadFrequently: true, alpha: false });

function pictureOf({ video, isScreen }: Job) {
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  const { displayWidth: width, displayHeight: height } = video;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.drawImage(video, 0, 0);
  const whole = pen.getImageData(0, 0, width, height);
  const own = isScreen ? findOwnPictures(whole) : [];
  for (const box of own) pen.fillRect(box.x, box.y, box.width, box.height);
  return {
    picture: own.length > 0 ? pen.getImageData(0, 0, width, height) : whole,
    covered: own.map((box) => scaleRect<"css">(box, 1)),
  };
}

type Answers = Map<Depth, { readonly question: string; readonly reply: FrameReply }>;

/** A game or a menu can stand for minutes, so its pixels are made once, and each question is answered once. */
let latest: (ReturnType<typeof pictureOf> & { readonly bytes: Uint8Array; readonly answers: Answers }) | undefined;

async function answer(job: Job): Promise<FrameReply> {
  const { video, request } = job;
  const bytes = await bytesIn(video, { x: 0, y: 0, width: video.displayWidth, height: video.displayHeight });
  // A turned window has as many bytes as before.
  if (latest?.picture.width !== video.displayWidth || changedShare(latest.bytes, bytes, SAME) > 0)
    latest = { ...pictureOf(job), bytes, answers: new Map() };
  const { picture, covered, answers } = latest;
  const [question, earlier] = [JSON.stringify(request), answers.get(request.depth)];
  if (earlier?.question === question) return earlier.reply;
  const reply = readFrame(
    picture,
    { ...request, ghosts: false, covered },
    { toImage: (rect) => scaleRect(rect, 1), toCss: (rect) => scaleRect(rect, 1) },
  );
  answers.set(request.depth, { question, reply });
  return reply;
}

serveJobs<Job, FrameReply>((job) => answer(job).finally(() => job.video.close()));
