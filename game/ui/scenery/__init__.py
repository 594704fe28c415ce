"""Draws a map's art: on screen at any zoom, or whole as Tiled would export it."""

from game.ui.scenery.export import art_picture
from game.ui.scenery.painter import ScenePainter

__all__ = ["ScenePainter", "art_picture"]
