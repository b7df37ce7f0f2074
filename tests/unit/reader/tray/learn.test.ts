import { expect, test } from "vitest";
import { learnTray } from "../../../../src/reader/tray/learn.ts";
import { shapes } from "./pictures.ts";

const boardRect = { x: 0, y: 0, width: 400, height: 400 };
const lookAt = (trayScale) => ({ empty: [], filled: [], trayScale });

function seen(key, pitch, dim = false) {
  const shape = key.split("/");
  return { shape, dim, rect: { x: 0, y: 500, width: shape[0].length * pitch, height: shape.length * pitch } };
}

const learn = (look, pieces, ...truth) => learnTray(look, { pieces, boardRect, side: 8 }, shapes(...truth));

test("pieces of different lengths teach the scale that they share", () => {
  expect(learn(lookAt(null), [seen("##", 25), seen("####", 25)], "##", null, "####").trayScale).toBe(0.5);
});

test("pieces that are fitted to their slots teach no scale", () => {
  expect(learn(lookAt(0.5), [seen("##", 50), seen("####", 25)], "##", "####").trayScale).toBeNull();
  expect(learn(lookAt(null), [seen("##", 50)], "##").trayScale).toBeNull();
  expect(learn(lookAt(0.5), [seen("##", 50)], "##").trayScale).toBeNull();
  expect(learn(lookAt(0.5), [seen("##", 26)], "##").trayScale).toBe(0.5);
});

test("a correction teaches the scale of the true shape", () => {
  expect(learn(lookAt(0.6), [seen("##/##", 30)], "###/###/###").trayScale).toBe(0.4);
});

test("a dim piece teaches what dimness means", () => {
  const pieces = [seen("##", 25, true), seen("###", 25)];
  expect(learn(lookAt(null), pieces, null, "###").trayDim).toBe("used");
  expect(learn(lookAt(null), pieces, "##", "###").trayDim).toBe("live");
});

test("a tray that is not the one seen teaches nothing", () => {
  expect(learn(lookAt(0.5), [seen("##", 40)], "#", "###", "##")).toEqual(lookAt(0.5));
});
