"""A battle looked back on: how the chances went, what the dice did, and which turns cost most."""
