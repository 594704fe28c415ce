"""Zones and auras on the board."""
