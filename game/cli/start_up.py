"""Makes a command's imports cost as little as they can."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_modules() -> Iterator[None]:
    """Modules last as long as the process, so no collection need go through them, now or at exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        # A large file is read into many objects that all last, and Python's usual 700 doubles that work.
        gc.set_threshold(100_000)
        gc.enable()


@contextmanager
def loading_graphics() -> Iterator[None]:
    """`loading_modules` for what draws a map: another core decodes our tileset meanwhile."""
    with loading_modules():
        from game.ui.scenery.decoding import decode_our_tileset

        decode_our_tileset()
        yield
