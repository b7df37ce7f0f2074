pack:
  cells:
    1: 1 cell
    n: $1 cells
  place: row {row}, column {col}
  mode:
    title: What to do
    play: Play a level
    solve: Solve a puzzle
  colour:
    none: No colour
    red: Red
    yellow: Yellow
    green: Green
    blue: Blue
  rules:
    title: Rules
    none: Pieces do not turn
    stated: "Rules: {rules}."
    isOn: "{rule} on"
    isOff: "{rule} off"
    rotate:
      name: Rotation
      meaning: Pieces may be turned.
    mirror:
      name: Mirroring
      meaning: Pieces may be flipped over.
    colours:
      name: Colour matching
      meaning: A coloured cell takes only a piece of its colour.
    direction:
      name: Direction locks
      meaning: A locked piece keeps its direction.
    reach:
      name: Reachability
      meaning: Each piece must slide in from the edge through empty cells.
    spare:
      name: Spare pieces
      meaning: Fill the board with any of the pieces. The rest are left over.
  level:
    next: Next level
    size: Size
    difficulty: Difficulty
    easy: Easy
    medium: Medium
    hard: Hard
    seed: Seed
    random: Random
    badSeed: A seed is a whole number from 0 to {most}. Leave it empty for a random level.
    new: New level
    title: "{difficulty} {size}×{size} · seed {seed}"
    own: Your puzzle
  pieces:
    title: Pieces
    name: Piece {piece}
    shape: "{cells}, columns by row: {rows}"
    locked: locked
    placed: placed at {place}
    area: "{area} of {open} cells"
    none: No pieces yet. Pick or draw them below.
    rotate: Rotate
    mirror: Mirror
    lock: Lock its direction
    colour: Colour of the piece
    copy: Add another
    remove: Remove
  add:
    title: Add pieces
    pick: Pick
    draw: Draw
    one: Add {shape}
    tetrominoes: 7 tetrominoes
    pentominoes: 12 pentominoes
    sketch: New piece
    drawn: Add piece
    wipe: Clear
    large: Larger grid
  board:
    title: Board
    presets: Board size
    rows: Rows
    columns: Columns
    brush: Paint with
    wall: Wall
    paint: "Board. Painting: {brush}"
    new: New puzzle
  play:
    board: "Board of {height} rows and {width} columns. Empty columns by row: {rows}"
    row: "Row {row}: {columns}."
    count: "{placed} of {pieces} placed"
    start: Drag the pieces onto the board until all of them fit.
    keys: "Keys: arrows choose a piece and move it, Enter lifts and drops it. R rotates, M mirrors, S swaps, Delete takes back, H hints."
    holding: "Piece {piece} is held at {place}. {verdict}"
    fits: It fits.
    placed: Piece {piece} is placed.
    takenBack: Piece {piece} is back in the tray.
    locked: Piece {piece} is locked to its direction.
    swap: Swap
    pickPartner: "Choose the piece to swap with: {pieces}."
    swapped: The two pieces have changed places.
    noSwap: Those two do not fit in each other's places.
    noPartner: No placed piece can change places with this one.
    takeBack: Take back
    restart: Take all pieces back
    flag: Flag dead ends
    toSolver: Open in the solver
    finished: Solved! Every piece is in.
    filled: Solved! The board is full.
    next: Next level
  refusal:
    orientation: The rules do not let it lie that way.
    outside: It sticks out over the edge.
    wall: A wall is in the way.
    overlap: Another piece is in the way.
    colour: It covers a cell that needs another colour.
    unreachable: It cannot slide in from the edge to there.
  hint:
    ask: Hint
    thinking: Looking for a way to finish…
    place: Piece {piece} can go at {place}, as shown.
    placeIt: Place it
    pieces:
      1: piece $1
      n: pieces $1
    takeBack:
      1: Take it back
      n: Take them back
    deadEnd: This can no longer be finished. Take back {which}.
    doubtful: Not sure that this can be finished. It can if you take back {which}.
    stuck: This can no longer be finished, and there was no time to find the piece at fault. Try Undo.
    unknown: "Not sure: no way to finish was found in time. The solver can search for longer."
    impossible: "This puzzle has no solution. {reason}"
  solve:
    title: "Your {height}×{width} puzzle"
    idle: Drag over the board to paint walls, add the pieces, then press Solve.
    start: Solve
    count: Count
    limit: Time limit
    seconds: "{count} s"
    minutes: "{count} min"
    watch: Watch the search
    toPlay: Play this puzzle
    searching: Searching…
    watching: The search, slowed down. It skips more steps the longer it runs.
    skip: Skip
    spent: Time used
    fill: The best fill so far has {placed} of {pieces} pieces.
    cover: The best fill so far covers {area} of {open} cells.
    solved:
      0: Solved.
      1: Solved, with 1 piece left over.
      n: Solved, with $1 pieces left over.
    solvedWithGaps: Solved, with {cells} left empty.
    order: "Slide them in in this order: {pieces}."
    edit: Edit board
    remedy: It can be solved with {rules}.
    allow: Allow {rules}
    impossible: "Impossible. {reason}"
    unknown: "Unknown: time ran out, and there may still be a solution."
    cancelled: Cancelled.
    failed: The search could not run. Reload the page and try again.
    counting: Counting solutions…
    soFar: "{count} so far"
    counted:
      0: There is no solution.
      1: There is exactly 1 solution.
      n: There are $1 solutions. Turned and mirrored copies count; swaps of equal pieces do not.
    atLeast:
      0: The count did not finish. It had found no solution yet, but there may be some.
      1: The count did not finish. There is at least 1 solution.
      n: The count did not finish. There are at least $1 solutions.
  solution:
    number: Solution {number}
    numberOf: Solution {number} of {total}
    previous: Previous solution
    next: Next solution
    searching: Looking for another solution…
    noOther: There is no other solution.
    unknown: Time ran out. There may still be other solutions.
    reveal: Lay the pieces one by one
    copyText: Copy as text
    saveText: Save as text
    copyPicture: Copy as a picture
    savePicture: Save as a picture
    textCopied: Text copied
    pictureCopied: Picture copied
    copyFailed: The browser did not allow copying. Save it instead.
  earlier:
    title: Earlier puzzles
    limit: The last {most}
    puzzle: "{height}×{width} · {pieces}"
    pieces:
      1: 1 piece
      n: $1 pieces
    level: "{name} · {placed} placed"
    kept: This is the level. The puzzle that you entered is kept.
    bringBack: Bring it back
  reason:
    area: The pieces have {cells} more than the board.
    shortage: The pieces have {cells} too few to fill the board.
    fitsNowhere: Piece {piece} fits nowhere.
    pocket: No set of the pieces has the area of the marked pocket, which is {cells}.
    uncoverable: No piece can cover the marked {cells}.
    checkerboard: "Colour the board like a checkerboard: however the pieces lie, they cannot fill the {count} marked cells and the rest in the right numbers."
    colouring: "A colouring shows it: however the pieces lie, they cannot fill the {count} marked cells and the rest in the right numbers."
    exhausted: Every way to place the pieces was ruled out.
  text:
    open: Import or export text
    title: Puzzle as text
    help: "Copy this text, or paste another over it. On the board, . is an open cell and # a wall. In a piece, # is a cell and / starts a row."
    copy: Copy
    copied: Copied
    copyFailed: The browser did not allow copying. Select the text and copy it by hand.
    use: Import
    preview: "{puzzle} · {area}"
  fault:
    emptyBoard: The board is empty. It needs at least one open cell that is not a wall.
    noPieces: There are no pieces. Add at least one.
    tooManyCells: That board has {count} cells, and the most is {limit}.
    tooManyPieces: That makes {count} pieces, and the most is {limit}.
    emptyPiece: Piece {piece} is empty. It needs at least one cell.
    disconnectedPiece: Piece {piece} is not connected. Its cells must join side to side.
    hugePiece: Piece {piece} is larger than any board.
    emptyText: There is no text to import.
    noBoard: No board was found. Give its size, such as 6x10, or draw it under a line "Board:".
    rowLength: Line {line} has {cells} cells, but the board's first row has {wanted}. Put a blank line before the pieces.
    secondBoard: Line {line} starts a second board. Import one puzzle at a time.
    boardSize: The size on line {line} does not match the rows under it. Put a blank line before the pieces.
    misplaced: "Piece {piece} cannot be where the text puts it. {why}"
