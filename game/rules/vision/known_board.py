"""The board as a side knows it. Each version is cached, since paths and sight are remembered on a board."""

from dataclasses import replace
from typing import TypeVar

from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.squares import Square
from game.board.terrain import Door, Terrain
from game.rules.battle import Chest

_Lockable = TypeVar("_Lockable", Door, Chest)


def without_untried_lock(lockable: _Lockable) -> _Lockable:
    """A door or a chest as the party knows it."""
    return replace(lockable, locked=False, key="") if lockable.locked and not lockable.tried else lockable


def slowed_by(board: Board, slowed: frozenset[Square]) -> Board:
    return board if slowed == board.slowed else _slowed_copy(board, slowed)


@cached_on_owner(2)
def _slowed_copy(board: Board, slowed: frozenset[Square]) -> Board:
    return replace(board, slowed=slowed)


@cached_on_owner(4)
def with_remembered_doors(board: Board, numbered: tuple[tuple[int, Door], ...]) -> Board:
    return replace(board, doors=tuple((dict(enumerate(board.doors)) | dict(numbered)).values()))


@cached_on_owner(1)
def without_secret_doors(board: Board) -> Board | None:
    """None if it has none."""
    if not (secrets := [door for door in board.doors if door.secret and not door.open]):
        return None
    ground, edges = bytearray(board.ground), dict(board.edges)
    for door in secrets:
        edges.update(dict.fromkeys(door.edges, Terrain.WALL))
        for square in door.squares:
            ground[board.index(square)] = Terrain.WALL
    # An empty door stands in for each, so that the others keep their numbers.
    doors = tuple(Door() if door in secrets else door for door in board.doors)
    return replace(board, ground=bytes(ground), edges=edges, doors=doors)


@cached_on_owner(1)
def without_untried_locks(board: Board) -> Board | None:
    """None if it has none."""
    doors = tuple(map(without_untried_lock, board.doors))
    return None if doors == board.doors else replace(board, doors=doors)


@cached_on_owner(1)
def open_where_unexplored(board: Board, explored: bytes) -> Board:
    # Open ground is 0, and each explored square is 1 in `explored`.
    ground = int.from_bytes(board.ground) & int.from_bytes(explored) * 255
    edges = {
        edge: terrain
        for edge, terrain in board.edges.items()
        if any(at in board and explored[board.index(at)] for at in edge.squares)
    }
    doors = _explored_doors(board, explored)
    return replace(board, ground=ground.to_bytes(len(explored)), edges=edges, doors=doors)


@cached_on_owner(1)
def walled_where_unexplored(board: Board, explored: bytes) -> Board:
    ground = bytes(code if seen else Terrain.WALL for code, seen in zip(board.ground, explored, strict=True))
    costs = bytes(cost if seen else 1 for cost, seen in zip(board.costs, explored, strict=True))
    return replace(board, ground=ground, costs=costs, doors=_explored_doors(board, explored))


def _explored_doors(board: Board, explored: bytes) -> tuple[Door, ...]:
    return tuple(
        door if any(at in board and explored[board.index(at)] for at in door.squares or door.near) else Door()
        for door in board.doors
    )
