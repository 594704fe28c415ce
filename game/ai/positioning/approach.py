"""Opening a door, and the novice's walk to the nearest enemy."""

from collections.abc import Callable, Sequence

from game.ai.matchups.ai_cache import AiCache
from game.board.paths import route
from game.board.squares import Square
from game.rules.actions.effect_actions import is_harmful
from game.rules.battle import Battle
from game.rules.commands import Command, Move, UseDoor
from game.rules.creature import Creature
from game.rules.effects.zones import acts_on
from game.rules.movement.budget import movement_left
from game.rules.movement.doors import door_keys, door_refusal, with_doors_open
from game.rules.movement.placement import walker
from game.rules.movement.walking import can_stop, path_steps


def path_to_nearest(
    ai_cache: AiCache, battle: Battle, actor: Creature
) -> tuple[list[Square], Creature] | None:
    """The shortest path to a square beside an enemy, round harmful zones if it can be; and that enemy."""
    board = with_doors_open(battle.board, door_keys(battle, actor))
    mover, goals = walker(battle, actor), dict[Square, Creature]()
    grid = ai_cache.grid(board)
    for enemy in reversed(battle.enemies_of(actor)):
        goals |= dict.fromkeys(grid.squares(grid.beside(enemy.at, enemy.size, actor.size)), enemy)
    # If every square beside an enemy is taken, queue up behind a friend.
    seekers = [mover, mover._replace(taken=())]
    if zones := [zone for zone in battle.zones if zone.effects and acts_on(battle, zone, actor)]:
        harmful = (zone for zone in zones if is_harmful(zone.effects, battle.rules.is_boon))
        seekers.insert(0, mover._replace(enemies=[*mover.enemies, *(s for z in harmful for s in z.squares)]))
    for seeker in seekers:
        if (steps := route(board, seeker, goals)) is not None:
            return [step.to for step in steps], goals[steps[-1].to if steps else actor.at]
    return None


def advance(
    battle: Battle, actor: Creature, path: Sequence[Square], far_enough: Callable[[Square], bool]
) -> Command | None:
    """Go along a path as far as the budget allows, or open the door that bars it."""
    mover, left = walker(battle, actor), movement_left(battle, actor)
    steps = path_steps(battle, mover, path[:left])
    stop = 0
    for index, step in enumerate(steps, 1):
        if step.spent <= left and can_stop(mover, step.to):
            stop = index
            if far_enough(step.to):
                break
    if stop:
        return Move(actor.id, tuple(path[:stop]))
    return open_door(battle, actor) if len(steps) < min(len(path), left) else None


def open_door(battle: Battle, actor: Creature) -> UseDoor | None:
    """The first closed door that the rules let it open from where it stands."""
    for number, door in enumerate(battle.board.doors):
        if not door.open and not door.secret and door_refusal(battle, actor, number) is None:
            return UseDoor(actor.id, number)
    return None
