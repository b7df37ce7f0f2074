mirror:
  name: Mirror
  title: Mirror · Ghostgrid
  open: Follow a game on a phone, in an emulator or in any other window
  headline: Ghosts for a game in any window
  intro: Share the window that shows your game. Mirror shows it here with the ghosts on it, and follows as you play.
  share: Share a window, tab or screen
  shareOther: Share another
  stop: Stop
  private: The picture is read in memory and dropped. It never leaves this computer.
  ways:
    iphone:
      name: iPhone
      how: On a Mac, show it with QuickTime Player or iPhone Mirroring. Elsewhere, use an AirPlay receiver.
    android:
      name: Android
      how: Show it with scrcpy, or with Phone Link on Windows.
    other:
      name: Emulators and browser games
      how: Share their window or tab as it is.
  float: Float
  floating: Mirror is in a floating window. Keep this tab open.
  dock: Put it back in the tab
  picture: The shared game
  searching: Looking for a game on the shared screen. Keep it beside this window, with all of its board and pieces in view.
  help: Play in the game's own window, or on the phone. Mirror remembers what the game's cells look like and which pieces it deals. Forget that before you mirror another game.
  forget: Forget this game
  forgotten: Forgotten. Mirror learns afresh from here.
  problem:
    cancelled: Nothing was shared. Try again, and pick the window that shows your game.
    stopped: Sharing has stopped.
    ended: Sharing has ended, as it was stopped or its window was closed. Share the game again to go on.
    forbidden: The system does not let this browser record the screen. On a Mac, allow it in System Settings, under Privacy & Security, Screen Recording. Then restart the browser and try again.
    failed: That could not be shared ({cause}). Check that the window is open and that the system lets this browser record the screen, then try again.
    noFloat: The browser opened no floating window ({cause}). Put this window beside the game instead.
unreachable:
  blank: Extensions cannot reach a tab with no address of its own, such as one that a site opens as about:blank.
  file: The game is a file on this computer, and the browser has not given Ghostgrid access to files. Chrome's extensions page can allow it.
  blankOrFile: Extensions cannot reach a tab with no address of its own, such as about:blank, nor a file unless the extensions page allows access to files. This game is in one of the two.
  guarded: The browser lets no extension draw on this page. Open the game's tab to see ghosts there, or solve here.
  offer: Follow it in Mirror
  offerOther: Mirror another window
