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
    1: This piece fits nowhere. That is proved, as every place was tried.
    n: None of these pieces fits. That is proved, as every place was tried.
  someFit: Only {placed} of the {pieces} pieces can be placed. That is proved, as every order and place was tried.
  continue: Continue with this board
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
  fault:
    empty: 'There is no text. A position is 8, 9 or 10 rows of "#" and ".", then its pieces.'
    tooLong: This text is too long for a position. The limit is {limit} characters.
    newerVersion: "Line {line}: this is version {version} of the notation, which needs a newer Ghostgrid."
    badMark: 'Line {line}: "{character}" is not a cell. Write #, X or 1 for a filled cell, and . or 0 for an empty one.'
    boardSize: "Line {line}: these rows have {cells} cells. A board is 8×8, 9×9 or 10×10."
    rowLength: "Line {line}: this row has {cells} cells, and the board's other rows have {side}."
    missingRows: "Line {line}: the board ends after {rows} of its {side} rows. A board is 8×8, 9×9 or 10×10."
    extraRow: "Line {line}: this is one row too many for rows of {side} cells. A board is 8×8, 9×9 or 10×10."
    unclearPiece: 'Line {line}: this piece is not clear. Write it like "Piece 1: ##/#.".'
    pieceTooBig: "Line {line}: this piece is larger than the board."
    extraPiece: "Line {line}: there is no slot for this piece. The tray has three."
    badCombo: 'Line {line}: write the combo like "Combo: 4, 3 left".'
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
