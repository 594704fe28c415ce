"""Reads and writes maps: Tiled's, Universal VTT files and plain pictures.

`loading` has three steps: `tiled` parses the files, `classes` finds the board in them, and `scenery_builder`
collects the art. The other formats are first rewritten as Tiled maps, by `picture_map`.
"""

from game.content.maps.importing import import_map
from game.content.maps.loading import MAP_SUFFIXES, load_map
from game.content.maps.picture_map import parse_squares

__all__ = ["MAP_SUFFIXES", "import_map", "load_map", "parse_squares"]
