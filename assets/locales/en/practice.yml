practice:
  game: Practice game
  score: Score
  best: Best
  combo: Combo ×{count}
  newGame: New game
  gameOver: Game over
  noRoom: No piece left in the tray fits.
  newBest: Your best score
  playAgain: Play again
  seed: Replay these deals (seed {seed})
  badSeed: The seed in the address must be a whole number from 0 to {most}, so it was ignored.
  badVariant: The variant in the address must be one of {names}, so the address was ignored.
  badPosition: The position in the address must be position text with a piece and no full line, so the address was ignored.
  board: "Board. Filled columns by row: {rows}"
  row: "Row {row}: {columns}."
  none: none
  piece: "Piece {slot}: {name}"
  usedPiece: Piece {slot}, played
  fits: Row {row}, column {col}. It fits.
  blocked: Row {row}, column {col}. It does not fit.
  played: "Points: {points}. Lines cleared: {lines}. Score: {score}."
  keys: "Without a mouse: 1, 2 or 3 picks up a piece, the arrow keys move it, Enter drops it and Escape puts it back."
  lesson:
    title: Learn it in a minute
    intro: Ghostgrid reads this game from the screen, like any other.
    scan:
      title: Press the shortcut
      text: It finds the board and the pieces, and draws the best plan on them. So does Follow, under the toolbar button.
    play:
      title: Drop piece 1 on ghost 1
      text: Take the marked piece and drop it on the bold outline. Then just play on, and the ghosts follow each move and each deal.
    correct:
      title: Correct it in the panel
      text: If a cell or a piece is ever read wrongly, click it there. You can also paint a whole position by hand.
