"""Battles on disk: one SQLite file each, written a step at a time."""
