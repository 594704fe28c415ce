"""A map's pictures as surfaces. Most maps use our own tileset, so one decoding of it serves them all."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from pygame import Surface, image

from game.content.maps.pictures import decode, measure
from game.content.scenery import Colour
from game.folders import ASSETS
from game.ui.scenery.pixels import premultiply

_OUR_TILESET = ASSETS / "tiles" / "escarmouche.png"


def surface_of(picture: bytes, transparent: Colour | None) -> Surface:
    """It may be shared, so it must not be drawn on. Raises MapError."""
    if transparent is None and picture == _our_tileset():
        return decode_our_tileset().result()
    return premultiply(decode(measure("", picture)), transparent)


@cache
def decode_our_tileset() -> Future[Surface]:
    """Decoding frees the GIL, so a caller that starts it early can do its imports meanwhile."""
    thread = ThreadPoolExecutor(1)
    # From its path, since pygame would wait for the GIL at each small read from memory.
    decoding = thread.submit(lambda: premultiply(image.load(_OUR_TILESET), None))
    thread.shutdown(wait=False)
    return decoding


@cache
def _our_tileset() -> bytes:
    return _OUR_TILESET.read_bytes()
