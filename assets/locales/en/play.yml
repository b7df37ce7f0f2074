play:
  title: "{tab} · Ghostgrid"
  games: Games
  loadFailed: This game could not be loaded. Reload the page to try again.
  tabs:
    practice: Practice
    pack: Pack
    duel: Duel
