import type { Depth, FrameReply } from "../../follow/frame.ts";
import { scaleRect } from "../../grid/rect.ts";
import type { Picture } from "../../reader/picture.ts";
import { readFrame } from "../../reader/read-frame.ts";
import { serveJobs } from "../../ui/worker.ts";
import { changedShare } from "../change.ts";
import { findOwnPictures } from "../own-picture.ts";
import type { Job } from "../reading.ts";

/** In levels: a picture that differs from the last by no more than this anywhere reads the same. */
const SAME = 8;

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { willReadFrequently: true, alpha: false });

/** A menu or an advert can stand for minutes, and a search of it is dear. */
const answers = new Map<Depth, { readonly question: string; readonly reply: FrameReply }>();
let answered: Picture["data"] = new Uint8Array();

function pictureOf({ video, isScreen }: Job) {
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  const { displayWidth: width, displayHeight: height } = video;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.drawImage(video, 0, 0);
  video.close();
  const whole = pen.getImageData(0, 0, width, height);
  const own = isScreen ? findOwnPictures(whole) : [];
  for (const box of own) pen.fillRect(box.x, box.y, box.width, box.height);
  return { picture: own.length > 0 ? pen.getImageData(0, 0, width, height) : whole, own };
}

serveJobs<Job, FrameReply>((job) => {
  const { picture, own } = pictureOf(job);
  if (changedShare(answered, picture.data, SAME) > 0) {
    answers.clear();
    answered = picture.data;
  }
  const request = { ...job.request, ghosts: false, covered: own.map((box) => scaleRect<"css">(box, 1)) };
  const [question, earlier] = [JSON.stringify(request), answers.get(request.depth)];
  if (earlier?.question === question) return earlier.reply;
  const reply = readFrame(picture, request, {
    toImage: (rect) => scaleRect(rect, 1),
    toCss: (rect) => scaleRect(rect, 1),
  });
  answers.set(request.depth, { question, reply });
  return reply;
});
