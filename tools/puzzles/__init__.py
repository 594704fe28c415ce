"""Finds the stock positions of puzzles."""
