doubts:
  mark: not sure
  marked: Not sure of what is marked. Click whatever is wrong, then confirm.
  general: Not sure of this reading. Compare it with the game, then confirm.
  alternatives: Or is piece {slot}
  confirm: This is right
scan:
  button: Scan
  drawBoxes: Draw boxes around the game
  painted: Solving the painted position instead.
  problem:
    no_board: No game here.
    not_8x8: Ghostgrid solves 8×8, 9×9 and 10×10 boards, and this is none of them.
    size: This board is {rows}×{cols}. Ghostgrid solves 8×8, 9×9 and 10×10.
    board_cut_off: Part of the board is out of view. All of it must show.
    tray_cut_off: Part of the tray is out of view. All of it must show.
    unsettled: A piece is being dragged or lines are clearing. The game must be at rest.
    not_in_front: The browser shows Ghostgrid only the active tab. Click this page to go on.
    paused: Following is paused for your own position. Scan to follow the game again.
    covered: A dialog or Ghostgrid's panel hides part of the game. Close it or move it.
    no_grant: The browser needs your say-so to read this tab. Press {keys} to give it, or click the toolbar button.
    error: The screen could not be captured. The window may be minimised or hidden.
watch:
  badge: "ON"
  phase:
    following: Following
    asking: Not sure
    lost: Out of view
    over: Game over
  lost: The game is out of view. Ghostgrid keeps looking, and goes on when it is back.
  over: Game over. Start the next one, and Ghostgrid follows it.
  noPieces: The board was found, but no pieces. Pick them here, or wait for the next deal.
  trace: Save a trace
  traceHint: A file of the last few moves for a bug report. It holds average colours of the cells, and no picture.
  waiting: Waiting for the next deal…
  pause: Stop following the game
  always: Always show on this site
  alwaysHint: The panel then appears by itself. Reading the screen still needs one press of {keys}.
picture:
  hint: Paint, or paste a screenshot
  open: Open a screenshot
  short: Screenshot
  drop: Paste a screenshot of the game, drop one here, or open one. It never leaves this computer.
  alt: Your screenshot, with the plan drawn on it
  close: Put the screenshot away
  readFilled: Row {row}, column {col} was read as filled. Click if it is empty.
  readEmpty: Row {row}, column {col} was read as empty. Click if it is filled.
  reading: Reading the picture…
  failed: The picture could not be read ({cause}).
  kept: Your position is kept.
  fault:
    not_a_picture: This file is not a picture. Use a PNG, JPEG or WebP screenshot.
    damaged: This picture is damaged and cannot be opened.
    unsupported: The browser cannot decode this picture's format, which may be HEIC. Save it as PNG or JPEG.
    too_many_pixels: This picture has more than 40 megapixels, which is the limit.
    too_many_bytes: This file is larger than 30 MB, which is the limit.
