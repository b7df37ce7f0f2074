extension:
  name: Ghostgrid
  description: Shows where each Block Blast piece goes, as ghosts on the game's own board. It advises and never plays. Works offline.
command:
  toggle: Show or hide
  solve: Scan and solve
  next: Next move
