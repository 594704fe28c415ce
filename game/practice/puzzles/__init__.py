"""Puzzles: small positions to win in one round, whose best play is proved by trying every play."""
