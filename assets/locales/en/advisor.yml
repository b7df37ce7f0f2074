grid:
  cell: Row {row}, column {col}
board:
  label: Board. Arrow keys move, Space fills or empties a cell, and Shift with an arrow paints on.
  clear: Clear the board and the pieces
  inFullLine: in a full line
variant:
  label: Kind of board
  phone:
    name: 8×8
    rules: Rows and columns clear, as in Block Blast
  boxes:
    name: 9×9 boxes
    rules: Rows, columns and 3×3 boxes clear, as in Woodoku
  nine:
    name: 9×9
    rules: Only rows and columns clear
  ten:
    name: 10×10
    rules: Rows and columns clear, as in 1010!
piece:
  name: "{group}, {width} wide, {height} high"
  detailed: "{name}, filled by row: {rows}"
  group:
    dot: Dot
    lines: Line
    boxes: Square or rectangle
    corners: Corner
    lj: L or J
    t: T
    sz: S or Z
    diagonals: Diagonal
    other: Other shape
tray:
  slot: "Slot {slot}: {piece}"
  empty: empty
  remove: Empty slot {slot}
  draw: Other shape
  editor: Shape editor
  editorHint: Paint any shape up to 5×5.
  usePiece: Use this piece
lines:
  rows:
    1: row {list}
    n: rows {list}
  cols:
    1: column {list}
    n: columns {list}
  boxes:
    1: the {list} box
    n: the {list} boxes
  boxNames: top left, top, top right, left, centre, right, bottom left, bottom, bottom right
  both: "{first} and {last}"
plan:
  label: Plan
  clears: Clears {lines}
  points: +{points}
  pointsHint: Estimated points
  spoken: "Move {number}: {piece}. {place}. {clears}"
  solving: Finding the best plan…
  failed: The solver did not answer ({cause}). Your position is kept.
  fullLine: "The game would already have cleared this: {lines}. Correct the marked cells to get a plan."
  noneFit:
    1: This piece fits nowhere. That is proved, as every place was tried, so the game is over.
    n: None of these pieces fits. That is proved, as every place was tried, so the game is over.
  someFit: Only {placed} of the {pieces} pieces can be placed. That is proved, as every order and place was tried.
  continue: Continue with this board
  toEnd: Play to the end
  newGame: Start a new game
  placeHint: Where the dotted cell goes
  retry: Try again
  why: Why this plan
classic:
  lines: Lines cleared
  holes: Holes
  bumpiness: Bumpiness
  height: Total height
  nearlyFull: Cells in nearly full lines
  total: Classic value
text:
  open: Copy or paste the position as text
  label: Position as text
  copy: Copy
  copied: Copied
  use: Use this position
  failed: The text could not be read ({cause}). Your position is kept.
  preview: "Reads as a {side}×{side} board with {filled} filled cells."
  skipped:
    1: Line {list} is not used.
    n: Lines {list} are not used.
  fault:
    empty: 'There is no text. A position is 8, 9 or 10 rows of "#" and ".", then its pieces.'
    no_board: 'No line of this text is a row of cells. A position is 8, 9 or 10 rows of "#" and ".", then its pieces.'
    too_long: This text is too long. The limit is {limit} characters.
    long_line: Line {line} is too long. The limit is {limit} characters.
    newer_version: "Line {line}: this is version {version} of the notation, which needs a newer Ghostgrid."
    bad_mark: 'Line {line}: "{character}" is not a cell here. Draw cells with "#" and ".".'
    bad_word: 'Line {line}: "{text}" is not understood here. Reword it or delete it.'
    unclear_line: "Line {line} may state a piece, a size or a rule, but it is not understood. Draw or reword it, or delete it."
    unclear_piece: 'Line {line}: this piece is not clear. Write it like "Piece 1: ##/#.".'
    piece_too_big: "Line {line}: this piece is larger than the board can be."
    two_readings: Line {line} can be read in more than one way. Choose what you mean.
    board_size: "Line {line}: these rows have {cells} cells. A board is 8×8, 9×9 or 10×10, and its empty cells need a mark."
    row_length: "Line {line}: this row has {cells} cells, and the board's other rows have {side}."
    missing_rows: "Line {line}: the board ends after {rows} of its {side} rows. A board is 8×8, 9×9 or 10×10."
    extra_row: "Line {line}: this is one row too many for rows of {side} cells. A board is 8×8, 9×9 or 10×10."
    extra_piece: "Line {line}: there is no slot for this piece. The tray has three."
    bad_combo: 'Line {line}: write the combo like "Combo: 4, 3 left".'
strategy:
  label: Strategy
  survive:
    name: Survive
    aim: The longest game
  score:
    name: Score
    aim: The highest score, by keeping the combo alive
  classic:
    name: Classic
    aim: The five-term formula that web solvers use
combo:
  none: No combo
  summary:
    1: Combo ×{count}, {left} move left
    n: Combo ×{count}, {left} moves left
  count: Clears in the combo
  left: Moves left to clear a line
why:
  working: Weighing the next deal…
  failed: The risk could not be worked out ({cause}).
  safe: Every possible next deal can be placed.
  risk: The chance that the next deal cannot be placed is {risk}.
  sampleSafe: Every sampled next deal can be placed.
  exact: Over all deals,
  sampled: Over a sample of deals,
  learned:
    1: with a dealer learned from 1 deal on this site.
    n: with a dealer learned from $1 deals on this site.
  dealer:
    shapes: with the 41 shapes equally likely.
    families: with the 15 families equally likely.
    iphone: with pieces as frequent as on iPhone.
    woodoku: with Woodoku's 47 shapes equally likely.
    "1010": with pieces as frequent as in the game 1010!
  misfits: "These would no longer fit:"
  worstDeal: "The likeliest deal that would not fit:"
  plans: Plans. Point at one to see its ghosts, and press it to take it.
  column:
    name: Plan
    lines: Lines
    points: Points
    combo: Combo
    risk: Risk
  choice: "Plan {name}: {lines} lines, {points} points, combo {combo}, risk {risk}"
  choiceWithoutCombo: "Plan {name}: {lines} lines, {points} points, risk {risk}"
