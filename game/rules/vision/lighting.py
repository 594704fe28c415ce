"""What gives light in a battle, and how well each square is lit."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.board.bitboard import Bitboard
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.light import FLAME, LARGEST_RADIUS, MAGIC, Light, Pool, grid_of, pool_of
from game.board.squares import Square
from game.rules.battle import Battle, GroundItem
from game.rules.creature import REMOVED, Creature

LIGHT = "light"
"""The stat through which a condition makes its bearer shine, to that radius."""
FLAME_TAG = "flame"
"""The tag of such conditions whose light is warm."""
_BLOCK = 16
"""The fixed lights are added up once for whole blocks of this many squares a side."""
_Bounds = tuple[int, int, int, int]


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


def lights_of(creatures: Iterable[Creature], ground_items: Iterable[GroundItem]) -> list[Light]:
    carried = [light for c in creatures if (c.conditions or c.sheet.light) and (light := light_of(c))]
    return carried + [Light(at, item.light) for at, item in ground_items if item.lit]


def obscured(battle: Battle, by: Literal["darkness", "anything"] = "anything") -> frozenset[Square]:
    """The squares under magical darkness, or under that or fog."""
    if not battle.zones:
        return frozenset()
    zones = (zone for zone in battle.zones if zone.look == "darkness" or (zone.fog and by == "anything"))
    return frozenset[Square]().union(*(zone.squares for zone in zones))


def pools_on(battle: Battle, squares: Bitboard) -> list[Pool]:
    """The pools of light that reach any of these squares."""
    if not squares:
        return []
    lights, bounds = (*battle.lights, *_passing_lights(battle)), grid_of(battle.board).bounds(squares)
    pools = _pools_near(battle.board, lights, obscured(battle, "darkness"), bounds)
    return [pool for pool in (*battle.glimpsed, *pools) if pool.faint & squares]


def illumination(
    battle: Battle, squares: Bitboard, *, low_light: bool = False, moved: Iterable[Creature] = ()
) -> Illumination:
    """Of these squares. To low-light vision, every light carries twice as far and dusk is as day.

    Each of `moved` stands in for the creature with its id, so that its light goes where it is imagined.
    """
    if not squares or battle.lighting == "day" or (battle.lighting == "dusk" and low_light):
        return Illumination(squares, squares)
    board, darkness = battle.board, obscured(battle, "darkness")
    left, top, right, bottom = bounds = grid_of(board).bounds(squares)
    blocks = left - left % _BLOCK, top - top % _BLOCK, right + -right % _BLOCK, bottom + -bottom % _BLOCK
    fixed = _fixed_illumination(board, battle.lights, darkness, blocks, low_light)
    if fixed.bright & squares == squares:
        return Illumination(squares, squares)
    pools = _pools_near(board, _passing_lights(battle, moved), darkness, bounds)
    bright, lit = _added_to(fixed, (*battle.glimpsed, *pools), low_light)
    return Illumination(bright & squares, squares if battle.lighting == "dusk" else lit & squares)


@cached_on_owner(32)
def _fixed_illumination(
    board: Board, lights: tuple[Light, ...], darkness: frozenset[Square], bounds: _Bounds, low_light: bool
) -> Illumination:
    return _added_to(Illumination(0, 0), _pools_near(board, lights, darkness, bounds), low_light)


def _added_to(before: Illumination, pools: Iterable[Pool], low_light: bool) -> Illumination:
    bright, lit = before
    for pool in pools:
        bright |= pool.dim if low_light else pool.bright
        lit |= pool.faint if low_light else pool.dim
    return Illumination(bright, lit)


def _passing_lights(battle: Battle, moved: Iterable[Creature] = ()) -> list[Light]:
    """Those of zones, of creatures, and of what has been dropped."""
    creatures = dict(battle.creatures)
    for each in moved:
        creatures[each.id] = each
    of_zones = [zone.light for zone in battle.zones if zone.light]
    return of_zones + lights_of(creatures.values(), battle.ground_items)


def _pools_near(
    board: Board, lights: Iterable[Light], darkness: frozenset[Square], bounds: _Bounds
) -> list[Pool]:
    """Of the lights that shine, and may carry into a rectangle."""
    (left, top, right, bottom), pools = bounds, []
    for light in lights:
        (x, y), reach = light.at, 4 * light.radius + light.size
        near = left - reach <= x < right + reach and top - reach <= y < bottom + reach
        if near and light.lit and light.at not in darkness:
            pools.append(pool_of(board, light))
    return pools
