"""Places on a map that mean something beyond their terrain: its exits, and the GM's notes."""

from dataclasses import dataclass

from game.board.squares import Square


@dataclass(frozen=True, slots=True)
class Exit:
    """Stairs or a road's end. All but its squares is the GM's secret."""

    squares: tuple[Square, ...]
    name: str = ""
    to: str = ""
    """The file of the encounter or map that it leads to. Without one, it is only a place to arrive."""
    arrive: str = ""
    """The name of an exit there."""


@dataclass(frozen=True, slots=True)
class Note:
    """What the GM has written about a place, for their own eyes."""

    squares: tuple[Square, ...]
    name: str = ""
    text: str = ""
    picture: str = ""
    """Its name among the game's pictures."""
    read_aloud: bool = False
    """It is for the players after all, and is shown once when one of them comes to it."""
