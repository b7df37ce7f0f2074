common:
  dismiss: Dismiss
  undo: Undo
  redo: Redo
  done: Done
  cancel: Cancel
storage:
  damaged: Some saved data could not be read. It has been set aside, not deleted, and a fresh start was made.
  newer: Some saved data comes from a newer Ghostgrid. It has been set aside, not deleted, and a fresh start was made.
  unwritable: The browser's storage is full or unavailable, so changes last only until this page closes.
shortcuts:
  unbound: (no key set)
  missing: No key is set for {names}. The browser or another extension may have taken it.
  useButton: Follow, under the toolbar button, needs no key.
  change: Change shortcuts
