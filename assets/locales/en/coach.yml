coach:
  name: Coach
  aim: Play unaided, with warnings, hints and verdicts in place of ghosts
  idle: Coach hides the plan. Scan a game, or press {keys}.
  hint: Hint
  where: Where?
  hintPiece: "Take this piece: {piece}"
  hintPlace: "Put it here: {place}"
  review: Review
  reviewGame: Review this game
  careful:
    three: "Careful: only {safe} of {all} first moves fit all three"
    two: "Careful: only {safe} of {all} moves fit both pieces"
  grade:
    good: Good
    inaccuracy: Inaccuracy
    mistake: Mistake
    blunder: Blunder
    doomed: No way out
  verdict:
    good: Well played.
    doomed: No play could place this deal.
    lost: "Blunder: this deal could have been placed."
    worse: "{grade}: that left a risk of {risk}, where {best} was possible."
review:
  title: Review · Ghostgrid
  heading: Review
  open: Review your games
  empty: No game has been kept yet. Follow one for a deal or more, with ghosts or with Coach, and it appears here.
  missing: That game is no longer kept.
  incognito: This game is from an incognito window. It is not stored, and goes when its tab closes.
  analysing: Analysing deal {done} of {all}…
  failed: The game could not be analysed ({cause}). It is kept. Reload the page to try again.
  unreadable: No deal of this game can be read.
  accuracy: Accuracy
  ownAccuracy: Unaided
  deals: Deals
  mistakes: Mistakes
  none: –
  deal: Deal {number}
  dropped: The first {count} deals of this long game were not kept.
  ending:
    missed: The last deal could have been placed.
    doomed: The last deal could not have been placed, in any order. That is proved.
    open: The game was not seen to end.
    how: Show how
  graph:
    title: Risk, deal by deal
    played: Your board
    best: The solver's board
    gap: Gap
    keys: Risk is the chance of losing within about ten deals. Left and Right step through the game. On the graph, Up and Down go from fault to fault.
    table: The graph as a table
    verdict: Verdict
    number: Deal
  gap: "Gap: part of this deal was not seen, so it is not judged."
  unfinished: This deal is not finished.
  spoken: "Deal {number}. {verdict}"
  aided: Played with ghosts or a hint.
  previous: Previous deal
  next: Next deal
  played: You played
  better: Better plan
  solver: The solver's plan
  risk: Risk {risk}
  lost: Game lost
  noMoves: No move
  tryAgain: Try again from here
  tryAgainHint: Opens this deal in Practice, in place of the game of this board that is saved there
  worst: The worst deals
  noFaults: No deal was worse than the solver can tell from the best.
  games:
    title: Last games
    summary:
      1: "{variant}, 1 deal"
      n: "{variant}, $1 deals"
    delete: Delete the game of {date}
    deleteAll: Delete all
    reallyDelete: Delete every game
    export: Export
    atEnd: Open Review in a background tab at game over
  trend:
    title: Your accuracy
    label: "Accuracy in unaided play, oldest game first: {values}"
    mean: "{accuracy} on average, unaided."
    none: Turn Coach on and play unaided to start a trend.
    aided: Hollow dots are games played with ghosts or hints.
