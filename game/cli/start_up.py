"""Keeps the garbage collector out of a command's start."""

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
