"""What gives light in a battle, and how well each square is lit."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from game.board.bitboard import Bitboard
from game.board.light import FLAME, LARGEST_RADIUS, MAGIC, Light, Pool, grid_of, pool_of
from game.board.squares import Square
from game.rules.battle import Battle, GroundItem
from game.rules.creature import REMOVED, Creature

LIGHT = "light"
"""The stat through which a condition makes its bearer shine, to that radius."""
FLAME_TAG = "flame"
"""The tag of such conditions whose light is warm."""


class Illumination(NamedTuple):
    bright: Bitboard
    lit: Bitboard
    """Brightly or dimly."""


def light_of(creature: Creature) -> Light | None:
    """The strongest light that it gives. One who is hidden has covered it."""
    if creature.hidden or creature.status is REMOVED:
        return None
    own = creature.sheet.light
    radius, colour = own if isinstance(own, int) and creature.alive else 0, FLAME
    for condition in creature.conditions:
        for stat, value, _ in condition.modifiers:
            if stat == LIGHT and value > radius:
                radius, colour = value, FLAME if FLAME_TAG in condition.tags else MAGIC
    return Light(creature.at, min(radius, LARGEST_RADIUS), colour, size=creature.size) if radius else None


def lights_of(creatures: Iterable[Creature], ground_items: Iterable[GroundItem]) -> Iterator[Light]:
    yield from filter(None, map(light_of, creatures))
    yield from (Light(at, item.light) for at, item in ground_items if item.lit)


def obscured(battle: Battle, by: Literal["darkness", "anything"] = "anything") -> frozenset[Square]:
    """The squares under magical darkness, or under that or fog."""
    zones = (zone for zone in battle.zones if zone.look == "darkness" or (zone.fog and by == "anything"))
    return frozenset[Square]().union(*(zone.squares for zone in zones))


def pools_on(battle: Battle, squares: Bitboard, moved: Iterable[Creature] = ()) -> list[Pool]:
    """The pools of light that reach any of these squares.

    Each of `moved` stands in for the creature with its id, so that its light goes where it is imagined.
    """
    if not squares:
        return []
    creatures: Mapping[int, Creature] = {**battle.creatures, **{each.id: each for each in moved}}
    left, top, right, bottom = grid_of(battle.board).bounds(squares)
    pools, darkness = list(battle.glimpsed), obscured(battle, "darkness")
    of_zones = (zone.light for zone in battle.zones if zone.light)
    for light in (*battle.lights, *of_zones, *lights_of(creatures.values(), battle.ground_items)):
        (x, y), reach = light.at, 4 * light.radius + light.size
        near = left - reach <= x < right + reach and top - reach <= y < bottom + reach
        if near and light.lit and light.at not in darkness:
            pools.append(pool_of(battle.board, light))
    return [pool for pool in pools if pool.faint & squares]


def illumination(
    battle: Battle, squares: Bitboard, *, low_light: bool = False, moved: Iterable[Creature] = ()
) -> Illumination:
    """Of these squares. To low-light vision, every light carries twice as far and dusk is as day."""
    if battle.lighting == "day" or (battle.lighting == "dusk" and low_light):
        return Illumination(squares, squares)
    bright, lit = 0, squares if battle.lighting == "dusk" else 0
    for pool in pools_on(battle, squares, moved):
        bright |= pool.dim if low_light else pool.bright
        lit |= pool.faint if low_light else pool.dim
    return Illumination(bright & squares, lit & squares)
