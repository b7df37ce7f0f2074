import { type CssRect, type ImageRect, scaleRect } from "../grid/rect.ts";
import { captureTab, type Tab } from "../platform/capture.ts";
import type { ScanReply, ScanRequest } from "../protocol/scan.ts";
import { readFrame } from "../reader/read-frame.ts";
import { bytesOf, decode } from "./decode.ts";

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

/** Captures and reads a tab. The pixels end here. */
export async function scanTab(request: ScanRequest, tab: Tab): Promise<ScanReply> {
  const { view, burst } = request;
  const zoom = (tab.width ?? 0) / view.width;
  const area = windowAreaOf(request, zoom);
  const capture = await captureTab(tab, { area, burst });
  if (capture.kind !== "captured") return { kind: "no-frame", cause: capture.kind };

  const bytes = bytesOf(capture.dataUrl.slice(capture.dataUrl.indexOf(",") + 1));
  const picture = await decode(bytes);
  const shown = capture.cropped && area ? moved(scaleRect<"css">(area, 1 / zoom), view.x, view.y) : view;
  // One factor covers zoom and dense screens alike.
  const scale = picture.width / shown.width;
  return readFrame(picture, request, {
    toImage: (rect) => scaleRect(moved(rect, -shown.x, -shown.y), scale),
    toCss: (rect) => moved(scaleRect<"css">(rect, 1 / scale), shown.x, shown.y),
  });
}
