overlay:
  move: Move the panel. Drag it, or use the arrow keys.
  collapse: Collapse the panel
  expand: Expand the panel
  noRoom: The panel has no room to open beside the game. Make the window larger, or zoom out.
  hide: Hide Ghostgrid
  help: Help and shortcuts
  helpText: Escape hands the keyboard back to the game.
  practice: Practise and play
doubtfulCell:
  filled: "{cell}: taken as filled. Mark it empty."
  empty: "{cell}: taken as empty. Mark it filled."
align:
  open: Align
  prompt: To see these ghosts on the game, scan it, or align the frame with the button beside Scan.
  lost: The game has moved or gone, so its ghosts are hidden.
  hint: Drag from one corner of the game's cells to the opposite one, or move the frame and its corners.
  keys: Arrow keys nudge, Shift with an arrow resizes, and Ctrl takes larger steps.
  frame: Board frame. Arrow keys move it, Shift with an arrow resizes it, and Enter keeps it.
popup:
  show: Show on this tab
  follow: Follow
  followHint: Scan this tab, and follow its game
boxes:
  tray: Now drag a box around the three pieces.
  next: Next
  frame: Tray box. Arrow keys move it, Shift with an arrow resizes it, and Enter keeps it.
