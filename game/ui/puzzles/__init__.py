"""Puzzles in the window: their page of the practice screen, their board, and their solution."""
