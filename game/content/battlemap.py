"""A map as it comes out of a file, whatever the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.board.board import Board
from game.board.light import Light, Lighting
from game.board.places import Exit, Note
from game.board.squares import Square
from game.content.problems import FileRefusedError, Problem
from game.content.scenery import Scenery
from game.rules.battle import Chest


@dataclass(frozen=True)
class Marker:
    """Something placed on the map, such as a creature or a trap. The ruleset reads its properties."""

    name: str
    layer: str
    squares: tuple[Square, ...]
    """A creature has one: the top-left square of what was drawn."""
    properties: Mapping[str, Any] = field(default_factory=dict)
    """As Tiled typed them, with the defaults of its class, tile and template."""


@dataclass(frozen=True)
class BattleMap:
    board: Board
    scenery: Scenery
    creatures: tuple[Marker, ...] = ()
    traps: tuple[Marker, ...] = ()
    starts: tuple[Square, ...] = ()
    chests: tuple[Chest, ...] = ()
    exits: tuple[Exit, ...] = ()
    notes: tuple[Note, ...] = ()
    handouts: Mapping[str, bytes] = field(default_factory=dict)
    """The pictures of its notes, by name."""
    lights: tuple[Light, ...] = ()
    lighting: Lighting | None = None
    base_movement: int | None = None
    rules: str | None = None
    warnings: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()
    """Every file that was read, so that a window can follow changes to them."""


class FlawedMapError(FileRefusedError):
    """A map has errors, but enough of it was understood to look for those of its creatures too."""

    def __init__(self, partial_map: BattleMap) -> None:
        super().__init__(*partial_map.warnings)
        self.partial_map = partial_map
