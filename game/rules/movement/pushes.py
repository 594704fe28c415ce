"""Pushing a creature back, against others or into a pit."""

from game.board.lines import is_clear
from game.board.paths import step_cost
from game.board.squares import DIRECTIONS, Square, footprint, heading, shifted
from game.board.terrain import Passage, Terrain
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Status
from game.rules.effects.damage import Damage, deal_damage, set_status
from game.rules.movement.flight import flying_speed
from game.rules.movement.placement import occupants, over_a_pit, relocate, spring_traps
from game.rules.vision.hiding import reveal
from game.text import say


def away_from(pusher: Creature, victim: Creature) -> Square:
    """Straight back, from centre to centre."""
    origin = 2 * pusher.at[0] + pusher.size, 2 * pusher.at[1] + pusher.size
    direction = heading(origin, (2 * victim.at[0] + victim.size, 2 * victim.at[1] + victim.size))
    return direction if any(direction) else pusher.facing


def backward_directions(pusher: Creature, victim: Creature) -> list[Square]:
    """Straight back, then the diagonals either side of that."""
    back = DIRECTIONS.index(away_from(pusher, victim))
    return [DIRECTIONS[(back + turn) % 8] for turn in (0, -1, 1)]


def can_be_pushed(battle: Battle, at: Square, direction: Square, size: int = 1) -> bool:
    """Whether terrain lets a creature be pushed one square that way, be it into a pit."""
    board, to = battle.board, shifted(at, direction)
    if step_cost(board, at, direction, size) is not None:
        return True
    return over_a_pit(battle, to, size) and all(
        board.terrain(there) in (Terrain.FLOOR, Terrain.PIT) and is_clear(board, here, there, Passage.ATTACK)
        for here, there in zip(footprint(at, size), footprint(to, size), strict=True)
    )


def push(
    ctx: Context, victim: Creature, direction: Square, squares: int = 1, by: Creature | None = None
) -> list[Creature]:
    """Push a creature until something stops it. Returns those that it is thrown against."""
    battle, here, flies = ctx.battle, victim.at, flying_speed(ctx.battle, victim)
    path: list[Square] = []
    bumped: list[Creature] = []
    while (
        len(path) < squares
        and (flies or not over_a_pit(battle, here, victim.size))
        and can_be_pushed(battle, here, direction, victim.size)
    ):
        here = shifted(here, direction)
        if bumped := occupants(battle, victim, here):
            break
        path.append(here)
    relocate(ctx, victim, path, "push")
    for other in bumped:
        reveal(ctx, other)
        ctx.note(victim, say("push.bumped", who=victim.who, other=other.who))
    if path and fall_if_over_pit(ctx, victim, by):
        return bumped
    if len(path) < squares and not bumped:
        ctx.note(victim, say("push.stopped", who=victim.who))
    if path:
        spring_traps(ctx, victim)
    return bumped


def fall_if_over_pit(ctx: Context, creature: Creature, by: Creature | None = None) -> bool:
    """Whether it fell, with its rider or its mount."""
    if flying_speed(ctx.battle, creature) or not over_a_pit(ctx.battle, creature.at, creature.size):
        return False
    for faller in creature.id_and_partner:
        _fall(ctx, ctx.battle.creatures[faller], by)
    return True


def _fall(ctx: Context, victim: Creature, by: Creature | None) -> None:
    """A pit takes its victim out of the fight, whatever the fall leaves of it."""
    ctx.note(victim, say("push.fell", who=victim.who), "drama", "arrow-down-bold-circle")
    rolled = ctx.roll(victim.id, say("roll.fall"), ctx.battle.rules.options.fall)
    deal_damage(ctx, victim, Damage(rolled, by, say("roll.fall")))
    if victim.standing:
        set_status(ctx, victim, Status.UNCONSCIOUS)
