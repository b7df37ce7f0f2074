import { best, clamp, range } from "../../../src/grid/numbers.ts";
import { clipped, grown, middleX, middleY, type Rect, scaleRect } from "../../../src/grid/rect.ts";
import { pick, type Random } from "../../../src/random/random.ts";
import { inputOf } from "../../../src/reader/channels.ts";
import { chanceOf } from "../../../src/reader/network.ts";
import { eachPoint, FINDER_CELL, FOUND } from "../../../src/reader/tray/finder.ts";
import { type View, viewOf } from "../../../src/reader/view.ts";
import type { Lesson } from "../network/student.ts";
import { vary } from "../network/variation.ts";
import type { TrayExample } from "./examples.ts";

/** A part of a picture, with the boxes of its pieces in board cells. */
export interface Window {
  readonly view: View;
  readonly boxes: readonly Rect<string>[];
}

const WINDOW = { width: 104, height: 80 };
/** Of a picture's windows, so many lie near a piece, and the rest anywhere. */
const WINDOWS = { near: 2, all: 3 };

export function windowsIn({ scene, pieces }: TrayExample, random: Random): Window[] {
  const step = scene.cell / FINDER_CELL;
  const [width, height] = [WINDOW.width * step, WINDOW.height * step];
  return range(0, WINDOWS.all).map((index) => {
    const rect = index < WINDOWS.near && pieces.length > 0 ? grown(pick(random, pieces).rect, scene.cell) : scene.frame;
    const x = clamp(rect.x + random() * rect.width - width / 2, 0, scene.frame.width - width);
    const y = clamp(rect.y + random() * rect.height - height / 2, 0, scene.frame.height - height);
    return {
      view: viewOf(scene, { x, y, width, height }, WINDOW, [scene.boardRect]),
      boxes: pieces.flatMap(({ rect }) => {
        const seen = clipped(rect, { x, y, width, height });
        return seen ? scaleRect({ ...seen, x: seen.x - x, y: seen.y - y }, 1 / scene.cell) : [];
      }),
    };
  });
}

/** A point is a piece's middle within this many board cells of it, or this share of its size, whichever is more. */
const MIDDLE = { cells: 0.2, share: 0.15 };
/** In board cells: a point this near to a box learns that box. */
const NEAR = 0.2;
/** The slope of a box's error grows this steeply up to 1, and counts this much at a point that is not the middle. */
const BOX = { steepness: 5, elsewhere: 0.15 };

export function lessonOfWindow(window: Window, random: Random): Lesson {
  const { view, turnBox } = vary(window.view, random);
  const boxes = window.boxes.map((box) => turnBox(box, WINDOW.width / FINDER_CELL, WINDOW.height / FINDER_CELL));
  return {
    ...inputOf(view),
    mark(output, slopes) {
      let total = 0;
      eachPoint(output, (at, x, y) => {
        const holding = boxes.filter(
          (box) =>
            Math.abs(middleX(box) - x) < box.width / 2 + NEAR && Math.abs(middleY(box) - y) < box.height / 2 + NEAR,
        );
        const box = best(holding, (one) => -Math.hypot(middleX(one) - x, middleY(one) - y));
        const isClose = (way: number, length: number) => Math.abs(way) < Math.max(MIDDLE.cells, MIDDLE.share * length);
        const isMiddle = !!box && isClose(middleX(box) - x, box.width) && isClose(middleY(box) - y, box.height);
        const error = chanceOf(output.values[at] ?? 0) - Number(isMiddle);
        slopes[at] = error;
        total += error ** 2;
        if (!box) return;
        const targets = [middleX(box) - x, middleY(box) - y, Math.log(box.width), Math.log(box.height)];
        for (const [index, target] of targets.entries()) {
          const miss = (output.values[at + FOUND.box + index] ?? 0) - target;
          slopes[at + FOUND.box + index] = (isMiddle ? 1 : BOX.elsewhere) * clamp(BOX.steepness * miss, -1, 1);
        }
      });
      return total / 20;
    },
  };
}
