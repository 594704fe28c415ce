"""Putting items on the ground, and taking them off it."""

from collections.abc import Iterable
from dataclasses import replace

from game.board.squares import Square
from game.rules.battle import GroundItem
from game.rules.context import Context
from game.rules.creature import Item
from game.rules.events import GroundItemsChanged


def put_on_ground(ctx: Context, who: int | None, at: Square, items: Iterable[Item]) -> None:
    fallen = (GroundItem(at, replace(item, held=False)) for item in items)
    ctx.emit(GroundItemsChanged(who, (*ctx.battle.ground_items, *fallen)))


def take_from_ground(ctx: Context, who: int | None, at: Square, item: Item) -> None:
    left = list(ctx.battle.ground_items)
    left.remove(GroundItem(at, item))
    ctx.emit(GroundItemsChanged(who, tuple(left)))
