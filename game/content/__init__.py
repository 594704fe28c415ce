"""Reads what users and GMs write: maps, encounters and sheets."""
