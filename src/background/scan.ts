import { type CssRect, type ImageRect, scaleRect } from "../grid/rect.ts";
import { captureTab, type Tab } from "../platform/capture.ts";
import type { ScanReply, ScanRequest } from "../protocol/scan.ts";
import { readFrame } from "../reader/read-frame.ts";
import { bytesOf } from "../weights/base64.ts";
import { decode } from "./decode.ts";

const moved = <Rect extends CssRect | ImageRect>(rect: Rect, x: number, y: number): Rect => ({
  ...rect,
  x: rect.x + x,
  y: rect.y + y,
});

function windowAreaOf({ crop, view }: ScanRequest, zoom: number): ImageRect | undefined {
  if (!crop || !zoom) return undefined;
  const { x, y, width, height } = scaleRect(moved(crop, -view.x, -view.y), zoom);
  return { x: Math.round(x), y: Math.round(y), width: Math.floor(width), height: Math.floor(height) };
}

async function readCapture(dataUrl: string, shown: CssRect, request: ScanRequest): Promise<ScanReply> {
  const picture = await decode(bytesOf(dataUrl.slice(dataUrl.indexOf(",") + 1)));
  // One factor covers zoom and dense screens alike.
  const scale = picture.width / shown.width;
  return readFrame(picture, request, {
    toImage: (rect) => scaleRect(moved(rect, -shown.x, -shown.y), scale),
    toCss: (rect) => moved(scaleRect<"css">(rect, 1 / scale), shown.x, shown.y),
  });
}

const digestOf = async (text: string): Promise<string> =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text))).join();

/** A still game gives the same capture again and again, which need not be decoded. */
let last: { readonly digest: string; readonly reply: ScanReply } | undefined;

/** Captures and reads a tab. The pixels end here. */
export async function scanTab(request: ScanRequest, tab: Tab): Promise<ScanReply> {
  const { view, burst } = request;
  const zoom = (tab.width ?? 0) / view.width;
  const area = windowAreaOf(request, zoom);
  const capture = await captureTab(tab, { area, burst });
  if (capture.kind !== "captured") return { kind: "no-frame", cause: capture.kind };

  const shown = capture.cropped && area ? moved(scaleRect<"css">(area, 1 / zoom), view.x, view.y) : view;
  // While the player is active, few captures repeat, and the wait counts.
  if (burst) return readCapture(capture.dataUrl, shown, request);
  const digest = await digestOf(JSON.stringify([request, shown]) + capture.dataUrl);
  if (digest !== last?.digest) last = { digest, reply: await readCapture(capture.dataUrl, shown, request) };
  return last.reply;
}
