"""What a night or more does to the lights that are left burning."""

from dataclasses import replace

from game.rules.battle import GroundItem
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import GroundItemsChanged
from game.rules.items import lamps
from game.text import say

_SINGLE_USE = ("candle", "torch", "sunrod")
"""The others burn oil, which is not counted."""


def burn_down_in_hand(ctx: Context, bearer: Creature) -> None:
    """The bearer lights another if it has one, as it always does of the sort that its sheet names."""
    lit = lamps.lamp_in_hand(bearer)
    if lit in _SINGLE_USE:
        lamps.release_lamp(ctx, bearer, None)
    for lamp in _SINGLE_USE:
        lamps.write_off(ctx, bearer, lamp)
    if lit in _SINGLE_USE:
        if has_another := lit in lamps.lamps_in_pack(bearer):
            lamps.light_from_pack(ctx, bearer, lit)
        key = "lamp.replaced" if has_another else "lamp.burnt_down"
        ctx.note(bearer, say(key, who=bearer.who, lamp=lamps.lamp_name(lit)), icon=lamps.ICONS[lit])


def burn_down_on_the_ground(ctx: Context) -> None:
    left = tuple(
        GroundItem(at, replace(item, lit=False))
        for at, item in ctx.battle.ground_items
        if not (item.lit and item.name in _SINGLE_USE)
    )
    if left != ctx.battle.ground_items:
        ctx.emit(GroundItemsChanged(None, left))
