"""Positions drawn at random for a theme."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

import yaml
from pydantic import TypeAdapter

from game.board.squares import DIRECTIONS, Square, shifted
from game.practice.puzzles.position import FLAG, FLOOR, ROUGH, Position

_WIDTH, _HEIGHT = 7, 4
_MOVES = {2: "12223", 3: "1122"}
"""By the size of the party, each as often as it is likely."""
_SIDES = DIRECTIONS[::2]


@dataclass(frozen=True)
class Drafts:
    heroes: tuple[str, ...]
    """Parties, as the letters of their roles."""
    foes: tuple[str, ...]
    around: str
    """The signs of what borders the floor, each as often as it is likely."""
    flag: bool = False
    """The goal is to reach a square."""

    def draft(self, rules: str, heroes: int, rng: Random) -> Position:
        """Most make no puzzle."""
        parties = [each for each in self.heroes if len(each) == heroes]
        party = rng.choice(parties)
        pieces = party + rng.choice(self.foes) + FLAG * self.flag + ROUGH * rng.choice((0, 0, 1))
        floor = _floor(len(pieces) + rng.randint(3, 10 - 2 * heroes + 1), rng)
        signs = dict.fromkeys(floor, FLOOR) | dict(zip(rng.sample(floor, len(pieces)), pieces, strict=True))
        xs, ys = ([at[axis] for at in floor] for axis in (0, 1))
        rows = (
            "".join(
                signs.get((x, y)) or self._beside(floor, (x, y), rng) for x in range(min(xs), max(xs) + 1)
            )
            for y in range(min(ys), max(ys) + 1)
        )
        order = tuple(letter + rng.choice(_MOVES[heroes]) for letter in rng.sample(party, heroes))
        return Position(rules, " ".join(rows), order)

    def _beside(self, floor: list[Square], at: Square, rng: Random) -> str:
        return rng.choice(self.around) if any(shifted(at, side) in floor for side in _SIDES) else "#"


def _floor(count: int, rng: Random) -> list[Square]:
    """So many squares that join, with passages more often than open ground."""
    room = set(product(range(_WIDTH), range(_HEIGHT)))
    floor = [(_WIDTH // 2, rng.randrange(_HEIGHT))]
    while len(floor) < count:
        at = shifted(rng.choice(floor[-3:] if rng.random() < 0.7 else floor), rng.choice(_SIDES))
        if at in room and at not in floor:
            floor.append(at)
    return floor


DRAFTS: Mapping[str, Drafts] = TypeAdapter(dict[str, Drafts]).validate_python(
    yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
)
