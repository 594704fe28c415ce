"""A map's pictures as surfaces. Most maps use our own tileset, so one decoding of it serves them all."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from pygame import Surface

from game.content.maps.pictures import decode, measure
from game.content.scenery import Colour
from game.folders import ASSETS
from game.ui.scenery.pixels import premultiply


def surface_of(picture: bytes, transparent: Colour | None) -> Surface:
    """It may be shared, so it must not be drawn on. Raises MapError."""
    if transparent is None and picture == _our_tileset():
        return decode_our_tileset().result()
    return _decode(picture, transparent)


@cache
def decode_our_tileset() -> Future[Surface]:
    """Decoding frees the GIL, so a caller that starts it early can do its imports meanwhile."""
    thread = ThreadPoolExecutor(1)
    decoding = thread.submit(_decode, _our_tileset(), None)
    thread.shutdown(wait=False)
    return decoding


@cache
def _our_tileset() -> bytes:
    return (ASSETS / "tiles" / "escarmouche.png").read_bytes()


def _decode(picture: bytes, transparent: Colour | None) -> Surface:
    return premultiply(decode(measure("", picture)), transparent)
