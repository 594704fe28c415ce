"""Reads maps: Tiled's, Universal VTT files and plain pictures.

`tiled` turns the files into a `Drawing`; `meanings` finds the board in it, and `art` its scenery.
The other formats are first rewritten as Tiled maps, by `conversion`.
"""

import os

# pytmx imports pygame, whose banner would spoil the output of `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.content.maps.conversion import parse_squares
from game.content.maps.importing import import_map
from game.content.maps.loading import MAP_SUFFIXES, load_map

__all__ = ["MAP_SUFFIXES", "import_map", "load_map", "parse_squares"]
