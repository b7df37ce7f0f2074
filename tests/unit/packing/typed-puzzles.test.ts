import { expect, test } from "vitest";
import { NO_RULES } from "../../../src/packing/puzzle.ts";
import { readGames } from "../../../src/packing/text/game.ts";

// Model-written texts, in the ways that people type and paste them.
const PIECES = "###\n#..\n\n##\n\n##";
const OPEN = "..../.... ###/#.. ## ##";

function read(text, rules = NO_RULES) {
  const all = readGames(text, rules);
  const brief = ({ board, pieces }) =>
    [board, ...pieces.map(({ shape }) => shape)].map((rows) => rows.join("/")).join(" ");
  return all.readings?.map(({ value }) => brief(value.puzzle)) ?? all.fault;
}

test.each([
  "2x4",
  "2 × 4",
  "Board size: 2 by 4",
  "Grid = 2*4",
  "2 4",
  "4 wide, 2 high",
  "width: 4\nheight: 2",
  "rows=2 cols=4",
  "4 columns and 2 rows",
  "2 rows of 4",
  "W=4 H=2",
  "size: (2,4)",
  "Can you fill a 2x4 rectangle with these?",
  "Puzzle 12 (2x4)",
  "Size (width x height): 4x2",
  "Board: 2x4\nPieces:",
  "2x4\n....\n....",
  "Size: 2x4\n\n....\n....",
  "Size: 2x4\nBoard:\n....\n....",
  "Level\n=====\n....\n....",
  "----\n----",
  "⬜⬜⬜⬜\n⬜⬜⬜⬜",
  "0,0,0,0\n0,0,0,0",
  "  1234\nA ....\nB ....",
  "+----+\n|....|\n|....|\n+----+",
  "Board:\n####\n####",
  "board = [\n  '....',\n  '....',\n]",
  "Board: ..../....",
  "oooo\noooo",
  "....\n    ....",
])("reads the board %j", (board) => expect(read(`${board}\n\n${PIECES}`)).toEqual([OPEN]));

test.each([
  "1. ###/#..\n2. ##\n3. ##",
  "- ###/#..\n- ##\n- ##",
  "L: ###/#..\nDomino: ## x2",
  "A:\n###\n#\nB:\n##\nC:\n##",
  "A\nAAA\nA..\n\nB\nBB\n\nC\nCC",
  "LLL\nL\n\nOO\n\nII",
  "###   ##   ##\n#",
  "### ## ##\n#.. .. ..",
  "###/#.., ##, ##",
  "ooo\no..\n\noo\n\noo",
  "###\n#..\ncount: 1\n\n##\ncount: 2",
  "###\n#..\n\nDomino x2\n##",
  "###\n#..\n\n2 of these:\n##",
  "###\n#..\n\n2x ##",
  "###\n#..\n\n##\n(2 copies)",
  "###/#.. x1, ## x2",
  "###/#..\n1x2 x2",
  "🟥🟥🟥\n🟥⬜⬜\n\n🟦🟦\n\n🟩🟩",
  "1\t1\t1\t\t1\t1\t\t1\t1\n1\t\t\t\t\t\t\t\t",
  "# # #\n#\n\n# #\n\n# #",
  "pieces = [[[1,1,1],[1,0,0]], [[1,1]], [[1,1]]]",
  "The L piece\n###\n#..\nTwo more\n##\n\n##\n\nGood luck!",
  "###\n#..\n-----\n##\n-----\n##",
])("reads the pieces %j", (pieces) => expect(read(`2x4\n\n${pieces}`)).toEqual([OPEN]));

test.each([
  ["X = open, . = wall\nXX.\nXXX\n\n###\n\n##", "..#/... ### ##"],
  ["#####\n#   #\n#####\n\n###", "#####/#...#/##### ###"],
  [" ## \n####\n\n####\n\n##", "#..#/.... #### ##"],
  ["X\t\t\n\t\tX\n\n##\n\n##", "#../..# ## ##"],
  [",,\n,X,\n,,\n\n####\n\n####", ".../.#./... #### ####"],
  [" . \n...\n\n.#.\n###", "#.#/... .#./###"],
  ["⬛⬜⬜\n⬜⬜⬜\n\n🟥🟥\n\n🟦🟦🟦", "#../... ## ###"],
  ["XX.\nXXX\n\n###\n\n##", "..#/... ### ##"],
  ["##\n\n###\n\nBoard:\n#..\n...", "#../... ## ###"],
  ['{"board":[[1,0,0],[0,0,0]],"pieces":[[[1,1]],[[1,1,1]]]}', "#../... ## ###"],
  ['{"rows":2,"cols":3,"pieces":["##/##","##"]}', ".../... ##/## ##"],
  ['{"width":3,"height":2,"pieces":[["#","#"],["##","##"]]}', ".../... #/# ##/##"],
])("reads %j", (text, puzzle) => expect(read(text)).toEqual([puzzle]));

test.each([
  ["Pieces can be rotated but not flipped.", true, false],
  ["You can't rotate or flip the pieces", false, false],
  ["Rotations and reflections allowed", true, true],
  ["Rotation and mirroring are not allowed", false, false],
  ["rotations allowed, reflections not", true, false],
  ["Neither rotation nor mirroring", false, false],
  ["no rotating, no flipping", false, false],
  ["No rotation allowed. Flipping is fine.", false, true],
  ["Rotation only", true, false],
  ["rotate=0 mirror=1", false, true],
  ["allowRotation: false\nallow_flip: true", false, true],
  ["Rotation\tno\nMirroring\tyes", false, true],
  ["Rotate? Yes\nFlip? No", true, false],
  ["Rules:\n1. No rotation\n2. Pieces may be turned over", false, true],
  ["Rotation ✅ Mirroring ❌", true, false],
  ["Not allowed: rotation, mirroring", false, false],
  ["Pieces must stay as drawn", false, false],
  ["- [ ] rotate\n- [x] mirror", false, true],
  ["Rotation: Y\nMirror: N", true, false],
  ["Fixed orientation", false, false],
  ["Rotation: not allowed\nMirroring: allowed", false, true],
  ["Rules: none", false, false],
])("reads the rules %j", (words, rotate, mirror) => {
  for (const text of [`${words}\n2x4\n\n${PIECES}`, `2x4\n\n${PIECES}\n\n${words}`]) {
    const all = readGames(text, { ...NO_RULES, rotate: !rotate, mirror: !mirror });
    expect(all.readings?.map(({ value }) => value.puzzle.rules) ?? all.fault).toEqual([
      { ...NO_RULES, rotate, mirror },
    ]);
  }
});

test.each([
  ["B..\n...\n\n##\n\n###", ["B../... ## ###", "#../... ## ###"]],
  ["XX.\nX..\n...\n\n##\n#.", ["##./#../... ##/#.", "..#/.##/### ##/#."]],
])("offers both readings of %j", (text, puzzles) => expect(read(text)).toEqual(puzzles));

test.each(["rotation, mirroring: no", "no rotation, mirroring"])("asks whether %j denies both rules", (words) => {
  expect(readGames(`${words}\n2x4\n\n${PIECES}`, NO_RULES).readings).toHaveLength(2);
});

test("reads a size and a rule from one line", () => {
  const { puzzle } = readGames(`2x4 board, no rotation\n\n${PIECES}`, { ...NO_RULES, rotate: true }).readings[0].value;
  expect([puzzle.board, puzzle.rules]).toEqual([["....", "...."], NO_RULES]);
});

test.each([
  "Use each piece twice",
  "Blocked: (0,0), (1,3)",
  "with the corners removed",
  "I failed even with rotation",
  "Pieces: F I L",
  "plus a 2x2",
  ".FF IIII\nFF.\n.F.",
  "top left cell is blocked",
  "2 dominoes\n##",
  "Not allowed:\n- rotation",
  "## // no rotation",
  "the 12 pentominoes",
  "Size: 3x3",
])("does not skip %j", (words) => expect(read(`2x4\n\n${PIECES}\n\n${words}`)).toMatchObject({ line: 10 }));
