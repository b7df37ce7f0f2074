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
    intro: Ghostgrid treats this game like any other. Use the panel on the right.
    paint:
      title: Paint the board
      text: Drag over the panel's grid to copy the filled cells, if there are any.
    pick:
      title: Pick the three pieces
      text: Choose the pieces that are in the tray. The plan appears at once.
    align:
      title: Align the frame, once
      text: Press Align, then drag the frame onto the game's board.
    play:
      title: Drop each piece on its ghost
      text: After each drop, press this shortcut. After the last, the board carries over and you pick again.
