"""Which squares an attack may name, and which it then covers.

Play asks about one square. The computer and the threat overlay ask the same of many, as bitboards.
"""

from game.board.areas import Burst, Cone, Directed, Line, RoomArea, Wall, squares_covered
from game.board.bitboard import Bitboard
from game.board.caching import cached_on_owner
from game.board.diagonals import ANY_DISTANCE, Span, open_distance
from game.board.geometry import Geometry
from game.board.lines import Obstruction, obstruction
from game.board.squares import Square, footprint, squares_along
from game.board.terrain import Passage, Terrain
from game.rules.aimed import Aimed
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.notation.areas import parse_area
from game.rules.vision.view import as_imagined, is_explored, is_unknown_to
from game.text import Text, say

_ATTACK = Passage.ATTACK
_DIRECTED: dict[str, type[Directed]] = {"cone": Cone, "line": Line, "wall": Wall}
_TOO_FAR = "refusal.too_far"
"""Fog changes no distance, so this refusal needs no view of the battle, which is dear in a crowd."""


def span(battle: Battle, aimed: Aimed) -> Span:
    """A range in squares counts diagonals as walking does; a melee weapon's reach counts each as one."""
    if aimed.area and aimed.shape.starts_at_attacker:
        return Span(1, aimed.shape.size, round=True)
    match aimed.range:
        case "self":
            return Span(0, 0)
        case "melee":
            return Span(0, battle.rules.reach_of(aimed))
        case "reach":
            far = battle.rules.reach_of(aimed)
            return Span(far // 2 + 1 if battle.rules.options.reach == "exactly_two" else 0, far)
        case "ranged":
            return ANY_DISTANCE
        case squares:
            return Span(0, squares, bool(battle.rules.diagonals))


def range_between(battle: Battle, a: Square, b: Square, size_a: int = 1, size_b: int = 1) -> int:
    """The distance to set against a range or a range increment. `distance` is for adjacency and reach."""
    return open_distance(a, b, size_a, size_b, alternating=bool(battle.rules.diagonals))


def line_refusal(battle: Battle, actor: Creature, aimed: Aimed, at: Square) -> Text | None:
    """Why that square is out of range or out of line. What the fog hides refuses nothing."""
    reason = _true_refusal(battle, actor, aimed, at)
    if reason and reason.key != _TOO_FAR and battle.fog and actor.side == battle.party:
        return _true_refusal(as_imagined(battle), actor, aimed, at)
    return reason


def meets_unseen_obstacle(battle: Battle, actor: Creature, aimed: Aimed, at: Square) -> bool:
    """Whether a shot that `line_refusal` allows is lost on something in the fog."""
    if not battle.fog or at in actor.squares:
        return False
    return bool(_true_refusal(battle, actor, aimed, at)) and not line_refusal(battle, actor, aimed, at)


def landing_square(battle: Battle, actor: Creature, aimed_at: Square, passage: Passage = _ATTACK) -> Square:
    """Where something thrown at a square comes down: there, or before whatever stops it."""
    landing = actor.at
    for at in squares_along(actor.at, aimed_at):
        bodies = blocking_bodies(battle, actor, at) if passage is _ATTACK else ()
        if any(obstruction(battle.board, hand, at, passage, bodies) is None for hand in actor.squares):
            landing = at
    return landing


def _true_refusal(battle: Battle, actor: Creature, aimed: Aimed, at: Square) -> Text | None:
    """A large creature uses its best square."""
    board = battle.board
    if at not in board:
        return say("refusal.off_board")
    reach = span(battle, aimed)
    nearest, farthest, gap = reach.near, reach.far, reach.between(actor.at, at, actor.size)
    if gap > farthest:
        return say(_TOO_FAR, distance=gap, range=farthest)
    if gap < nearest and reach.round:
        return say("refusal.own_square")
    stop, bodies = None, blocking_bodies(battle, actor, at) if gap > 1 else ()
    for hand in actor.squares:
        from_hand = gap if actor.size == 1 else reach.between(hand, at)
        if nearest <= from_hand <= farthest:
            stop = obstruction(board, hand, at, _ATTACK, bodies)
            if stop is None:
                return None
    return say("refusal.too_close", range=nearest) if stop is None else _describe(battle, actor, stop)


def area_of(battle: Battle, name: str, caster_size: int) -> Burst | RoomArea:
    """The shape of the `area` that a sheet names."""
    shape, size = parse_area(name)
    if shape == "room":
        return RoomArea(caster_size, battle.rules.options.room_distance)
    return Burst(size, round=shape == "circle")


def covered(battle: Battle, actor: Creature, aimed: Aimed, at: Square) -> frozenset[Square]:
    return covered_from(battle, actor.at, actor.size, aimed, at)


def covered_from(
    battle: Battle, origin: Square, user_size: int, aimed: Aimed, at: Square
) -> frozenset[Square]:
    if aimed.area is None:
        return frozenset(footprint(origin, user_size) if aimed.range == "self" else [at])
    shape, size = aimed.shape
    if directed := _DIRECTED.get(shape):
        return squares_covered(battle.board, directed(size, origin, user_size), at)
    area = area_of(battle, aimed.area, user_size)
    if isinstance(area, RoomArea):
        return squares_covered(battle.board, area, origin)
    if aimed.range == "self":
        return squares_covered(battle.board, area._replace(size=user_size), origin)
    return squares_covered(battle.board, area, at)


def blocking_bodies(battle: Battle, actor: Creature, at: Square | None = None) -> frozenset[int]:
    """The indexes of the squares on which creatures stop a shot. Whoever is on `at` does not."""
    if not battle.rules.options.creatures_block_shots:
        return frozenset()
    return frozenset(
        battle.board.index(square)
        for creature in battle.creatures.values()
        if creature.standing
        and not creature.hidden
        # The actor may be a stand-in on another square, which it and its mount would have gone to.
        and creature.id not in (actor.id, actor.rides)
        and creature.at != actor.at
        and at not in creature.squares
        for square in creature.squares
    )


def firing_squares(
    geometry: Geometry, battle: Battle, actor: Creature, span: Span, at: Square, size: int = 1
) -> Bitboard:
    """Where the actor could stand for `line_refusal` to let it aim at some square of a footprint."""
    if not (bodies := blocking_bodies(battle, actor, at)):
        return geometry.in_line_of(at, size, span, _ATTACK, actor.size)
    squares = _with_bodies(geometry, bodies).in_line_of(at, size, span, _ATTACK, actor.size)
    for target in footprint(at, size):
        # Bodies stop nothing that is aimed at the next square.
        beside = geometry.touching(geometry.box(target, 1), actor.size)
        squares |= beside & geometry.in_line_of(target, 1, span, _ATTACK, actor.size)
    return squares


def target_squares(
    geometry: Geometry, battle: Battle, actor: Creature, span: Span, stands: Bitboard
) -> Bitboard:
    """The squares that `line_refusal` would let the actor aim at, if it stood on one of `stands`."""
    origins = geometry.under(stands, actor.size)
    if not (bodies := blocking_bodies(battle, actor)):
        return geometry.in_line(origins, span, _ATTACK)
    squares = _with_bodies(geometry, bodies).in_line(origins, span, _ATTACK)
    # Bodies stop nothing that is aimed at the next square, and a large one does not shield itself.
    close = span._replace(far=min(span.far, 2 * actor.size))
    for at in geometry.squares(stands):
        squares |= geometry.box(at, 1, actor.size) & geometry.in_line_of(at, actor.size, close, _ATTACK)
    for other in battle.creatures.values():
        if other.size > 1 and (others := blocking_bodies(battle, actor, other.at)) != bodies:
            body = geometry.box(other.at, 0, other.size)
            squares |= body & _with_bodies(geometry, others).in_line(origins, span, _ATTACK)
    return squares


@cached_on_owner(8)
def _with_bodies(geometry: Geometry, bodies: frozenset[int]) -> Geometry:
    """A body stops a line just as furniture does: anywhere but at its ends."""
    return Geometry(geometry.board.overlaid(bodies, Terrain.OBSTACLE))


def _describe(battle: Battle, actor: Creature, stop: Obstruction) -> Text:
    """What is in the way, and where, unless fog keeps that from the actor's side."""
    known = [square for square in stop.squares if is_explored(battle, actor.side, square)]
    is_body = stop.terrain in (Terrain.FLOOR, Terrain.PIT)
    if not known or (is_body and all(is_unknown_to(battle, c, actor.side) for c in battle.living_on(known))):
        return say("refusal.line.unseen")
    x, y = known[0]
    return say(f"refusal.line.{'creature' if is_body else stop.terrain.name.lower()}", x=x, y=y)
