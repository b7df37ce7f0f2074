options:
  open: Options
  title: Ghostgrid options
  about: Ghostgrid makes no network requests and keeps everything on this computer. It is not affiliated with the maker of Block Blast.
  section:
    solver: Solver
    look: Look
    shortcuts: Shortcuts
    sites: Remembered sites
    backup: Your data
  comboRule:
    title: Combo rule
    deal:
      name: A whole deal
      hint: Lost when a whole deal passes without a clear, as reported on Android.
    threeMoves:
      name: Three moves
      hint: Lost on the third move without a clear, as reported on iOS.
  dealer:
    title: Dealer for the risk shown
    shapes: Shapes
    families: Families
    iphone: iPhone
  theme:
    title: Theme
    system: System
    light: Light
    dark: Dark
  colours:
    title: Ghost colours
    vivid: Vivid
    safe: Colour-blind safe
  moves:
    title: Ghosts shown
    all: Whole deal
    next: Next move only
  opacity: Ghost opacity
  always:
    question: Always show the panel on {site}?
    prompt: The browser will ask for access to the site. Forget, in the options, gives it back.
  sites:
    intro: For each site, Ghostgrid keeps where the board and the panel are, what its cells look like, and which pieces it deals.
    none: No site is remembered.
    always: (always shown)
    dealt:
      1: the pieces of 1 deal
      n: the pieces of $1 deals
    find: Find a site
    some: Showing {shown} of {count}. Type to find the others.
    noMatch: No remembered site has that in its address.
    forget: Forget
    forgetSite: Forget {site}
  backup:
    intro: An export holds the settings, the remembered sites, the saved games and those kept for Review. An import replaces what the file holds and keeps the rest.
    export: Export
    import: Import
    imported:
      1: Imported 1 record.
      n: Imported $1 records.
    unchanged: Nothing was changed.
    tooLarge: This file is larger than 20 MB, which is the limit.
    notJson: This file is not JSON, or it is cut short.
    notBackup: This file is not a Ghostgrid export.
    newer: This export comes from a newer Ghostgrid. Update to import it.
    newerRecord: 'The record "{key}" is unknown to this Ghostgrid, and may come from a newer one.'
    damagedRecord: 'The record "{key}" is damaged ({cause}).'
    tooMuch: With this file there would be more than 10 MB of data, which is all that the browser lets Ghostgrid store.
    unreadable: This file could not be opened. It may have been moved, or be a folder.
    unwritable: The browser did not store the data. Its storage or the disk may be full.
