/** Deals that can be placed, with moves after which no piece fits. The counts are checked by the plain rules. */
export const BLUNDERS = [
  {
    board: "......../..####../######../#......./####.#../##.#..#./###....#/........",
    pieces: ["###/###/###", "##/##", "#./##"],
    moves: [
      { piece: 2, row: 1, col: 6 },
      { piece: 1, row: 2, col: 3 },
    ],
    openings: { all: 21, safe: 2 },
  },
  {
    board:
      "..##....../..##....#./######..##/###..#.##./###.##..#./#####.####/..####.###/#.####.#.#/#......#.#/#......#..",
    pieces: ["##/##", "###/###/###", "#/#"],
    moves: [
      { piece: 2, row: 7, col: 1 },
      { piece: 0, row: 8, col: 4 },
    ],
    openings: { all: 35, safe: 2 },
  },
].map(({ board, pieces, ...rest }) => ({
  start: { board: board.split("/"), pieces: pieces.map((key) => key.split("/")), combo: { count: 0, left: 0 } },
  ...rest,
}));
