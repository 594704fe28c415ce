"""Draws light, darkness and the fog of war over a map's art."""
