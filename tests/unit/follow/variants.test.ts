import { describe, expect, test } from "vitest";
import { emptyBoard } from "../../../src/blast/board.ts";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { hasBoxes, VARIANTS, variantOf } from "../../../src/blast/variant.ts";
import { cellsOf, withCells } from "../../../src/grid/shape.ts";
import { pick } from "../../../src/random/random.ts";
import { Rig } from "./rig.ts";

const SMALL = SHAPES.slice(0, 5);

/** Plays mostly by the ghosts, and gives the pieces that were played. No question may be asked. */
function playOn(rig, moves, wait = 700) {
  return Array.from({ length: moves }, () => {
    const move = rig.random() < 0.2 ? pick(rig.random, rig.legalMoves()) : rig.advised;
    const shape = rig.pieces[move.piece];
    rig.play(move).wait(wait, () => expect(rig.phase).not.toBe("asking"));
    expect(rig.advised).not.toBeNull();
    return shape;
  });
}

test.each(VARIANTS)("a game of variant %s is followed, and the pieces of its finished deals are counted", (variant) => {
  const boxes = hasBoxes(variant);
  const rig = new Rig({ board: emptyBoard(variant), boxes, ruled: boxes, shapes: SMALL }).scan();
  const played = playOn(rig, 16);
  expect(variantOf(rig.position)).toBe(variant);
  expect(rig.dealt.toSorted()).toEqual(played.slice(0, 15).toSorted());
});

test("a site that swaps in a game of another size is followed there", () => {
  const rig = new Rig().scan();
  rig.board = emptyBoard("10");
  rig.deal();
  expect(rig.wait(3000).advised).not.toBeNull();
});

describe("whether boxes clear", () => {
  const board = withCells(emptyBoard("9"), cellsOf([".##", "###", "###", "...#"]), true);
  const rigWith = (rules) => new Rig({ board, pieces: [["#"], ["##"], ["###"]], ...rules });

  test.each([true, false])("is learned from the first box that fills, against a wrong guess (%s)", (boxes) => {
    const rig = rigWith({ boxes, ruled: !boxes }).scan();
    expect([Boolean(rig.position.boxes), rig.ghosts.length]).toEqual([!boxes, 1]);
    rig.play(rig.advised).wait(3000);
    expect([Boolean(rig.position.boxes), rig.state.watch.stones, rig.ghosts.length]).toEqual([boxes, [], 2]);
    expect(Boolean(rig.scan().position.boxes)).toBe(boxes);
    expect(rig.advised).not.toBeNull();
  });

  test.each([true, false])("a piece that clears an empty box by itself is seen to go (framed: %s)", (framed) => {
    const pieces = [["###", "###", "###"], ["##"], ["###"]];
    const rig = new Rig({ framed, board: emptyBoard("9"), pieces, boxes: true, ruled: true }).scan();
    expect(rig.play(rig.advised).wait(1500).position.pieces).toEqual([null, ["##"], ["###"]]);
    expect(rig.advised).not.toBeNull();
  });

  test("is the player's choice, whatever is seen", () => {
    const rig = rigWith({ boxes: true, ruled: true });
    rig.send({ kind: "variant", chosen: "9" });
    rig.scan().play(rig.advised).wait(3000);
    expect([rig.position.boxes, rig.position.board]).toEqual([undefined, rig.board]);
  });
});

describe.each([true, false])("a game that refills each slot at once (framed: %s)", (framed) => {
  test("is followed move by move, though the same piece often comes again", () => {
    for (let seed = 1; seed <= 4; seed++) {
      const pieces = [["##", "##"], ["###"], ["####"]];
      const rig = new Rig({ seed, framed, pieces, refills: true, shapes: SHAPES.slice(1, 3) }).scan();
      const played = [...playOn(rig, 1, 2000), ...playOn(rig, 12)];
      expect([rig.ghosts.length, rig.position.pieces, rig.dealt]).toEqual([1, rig.pieces, played]);
    }
  });

  test("is known for one after its first move, though the player never pauses", () => {
    const rig = new Rig({ framed, pieces: [["##"], ["###"], ["####"]], refills: true, shapes: [["#", "#"]] }).scan();
    rig.play(rig.advised).wait(400);
    expect([rig.ghosts.length, rig.position.pieces]).toEqual([1, rig.pieces]);
  });

  test("is no longer taken for one once a slot stays empty", () => {
    const rig = new Rig({ framed, refills: true }).scan();
    playOn(rig, 1, 2000);
    rig.refills = false;
    expect(rig.play(rig.advised).wait(2500).ghosts).toHaveLength(2);
  });

  test("is not what a game is taken for when something is misread beside a known piece", () => {
    const rig = new Rig({ framed, pieces: [["##"], ["###"], ["####"]] }).scan();
    rig.phantom = { ...rig.rectOf(2), y: 1.35 };
    expect(rig.play(rig.advised).wait(6000).position.pieces).toEqual(rig.pieces);
    expect(rig.ghosts).toHaveLength(2);
  });
});
