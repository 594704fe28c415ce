"""The whole of a map's art as one picture."""

from pygame import Surface

from game.content.maps import limits
from game.content.scenery import Scenery
from game.ui.scenery.easel import Canvas, Easel
from game.ui.scenery.pixels import clear_surface, straighten


def art_picture(scenery: Scenery) -> Surface:
    """What Tiled would draw of the visible tiles and images, secrets included, at 1:1.

    Raises ValueError if that is more pixels than a picture may have.
    """
    layout = scenery.layout
    left, top, width, height = layout.canvas
    if width * height > limits.PIXELS:
        raise ValueError(f"{width} x {height} pixels")
    canvas = Canvas(clear_surface((width, height)), (left, top), layout.tile)
    Easel(scenery, layout.in_tiled, exact=True).paint(canvas)
    straighten(canvas.surface)
    return canvas.surface
