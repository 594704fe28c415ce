"""A battle in play: who answers what, undo and redo, and the log."""
