"""Where a map's exits lead."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from game.board.places import Exit
from game.content.battlemap import BattleMap
from game.content.maps.files import is_file, path_from_text
from game.content.problems import Problem
from game.fuzzy_match import fold
from game.text import say


def missing_destinations(file: Path, battlemap: BattleMap) -> Iterator[Problem]:
    """Only warnings, since the map can be played until someone takes that exit."""
    for way in battlemap.exits:
        if way.to and not is_file(to := path_from_text(way.to)):
            yield Problem(file, say("exit.missing", file=to.name), square=way.squares[0], warning=True)


def exit_named(exits: Iterable[Exit], name: str) -> Exit | None:
    """Whatever its case and accents."""
    return next((each for each in exits if name and fold(each.name) == fold(name)), None)
