duel:
  you: You
  ai: AI
  aiAt: AI · {level}
  score: Score
  combo: Combo ×{count}
  noCombo: No combo
  now: Now
  next: Next
  status:
    yours: Your turn
    its: AI’s turn
    winner: Winner
  well: "The well. Column heights, of 20: {heights}"
  game: Game
  controls: Controls
  placed: "{placed} of {limit} pieces"
  newGame: New game
  start: Start
  playAgain: Play again
  changeLevel: Change level
  pause: Pause
  unpause: Play
  paused: Paused
  resume: Resume
  back: Back to the game
  failure: "The AI could not think: {cause} Resume to try again."
  first: Who starts
  level: Level
  levels:
    easy: Easy
    classic: Classic
    hard: Hard
  about:
    easy: Stacks tidily, and never looks at your piece.
    classic: Stacks tidily, and expects the worst from your piece.
    hard: Plays for points, counts the bag and sets traps at the top.
  gravity: Gravity
  gravities:
    "off": "Off"
    slow: Slow
    medium: Medium
    fast: Fast
  pad:
    left: { name: Move left, key: ← }
    right: { name: Move right, key: → }
    down: { name: Soft drop, key: ↓ }
    drop: { name: Hard drop, key: Space }
    clockwise: { name: Turn right, key: ↑ }
    anticlockwise: { name: Turn left, key: Z }
  clears:
    single: Single
    double: Double
    triple: Triple
    quad: Four rows
  tSpin: T-spin {clear}
  column: Column {from}
  columns: Columns {from}–{to}
  place: "{piece}, turned {turn}°. {columns}, height {height}."
  result:
    player: You win
    ai: The AI wins
    draw: A draw
  ending:
    player: Your {piece} piece had no room, so the AI gained 1,000.
    ai: The AI’s {piece} piece had no room, so you gained 1,000.
    lockedAbove: Your piece locked above the well, so the AI gained 1,000.
    limit: All {limit} pieces were played.
  record:
    title: Record
    player: Won
    ai: Lost
    draw: Drawn
  said:
    playerScored: "{clear}: {points} points for you."
    aiScored: "{clear}: {points} points for the AI."
    played: The AI played {place}
    yours: "Your turn: {place}"
    above: That is above the well.
  tree:
    title: Decision tree
    why: Why this move
    hint: Hint
    ai:
      easy: The AI’s best moves, and your tidiest replies
      classic: The AI’s best moves, and the replies that spoil the stack most
      hard: The AI’s best moves, and your best replies
    player: Your best moves, and the AI’s best replies
    played: Played
    turnIn: Turn it in last
    steerIn: Steer it under the stack
    best: Best
    reply:
      easy: "Tidiest reply:"
      classic: "Most spoiling reply:"
      hard: "Best reply:"
    noReply: No reply
    noPlace: Your piece can no longer reach a place inside the well.
    thinking: Thinking…
    values:
      easy: A value rates the stack after the move, by height, rows, holes and bumps.
      classic: Classic guards against the messiest reply, which is not advice for you. A value rates the stack after it, by height, rows, holes and bumps.
      hard: A value is how many points worse than the best a move is expected to end, with 1,000 more for a win. It does not say who leads.
    work: "Moves ahead: {depth}. Moves tried: {nodes}."
  rules:
    title: How to play
    turns: You and the AI take turns to drop pieces into one well. Whoever completes a row scores it.
    points: One to four rows score 100, 300, 500 or 800, and T-spins 800, 1,200 or 1,600. A combo adds 50 for each earlier clearing turn in a row.
    end: When one side has no room, the other gains 1,000 and the higher total wins.
    mouse: With a mouse, point to aim, right-click to turn and click to drop.
