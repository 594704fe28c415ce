"""Walking. A path is planned on what its side knows, then followed on the board as it really is."""

from collections.abc import Collection, Sequence

from game.board.diagonals import diagonal_step
from game.board.paths import PathStep, Walker
from game.board.squares import Square, distance, footprint
from game.board.step_map import step_map_around
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, standing_at
from game.rules.effects.zones import auras_on, first_entry, update_presence
from game.rules.errors import RefusalError
from game.rules.events import Manner
from game.rules.movement.budget import budget, movement_left, spend
from game.rules.movement.placement import occupants, relocate, spring_traps, traps_under, walker
from game.rules.vision.awareness import notices, opponents, starts_fights
from game.rules.vision.hiding import reveal
from game.rules.vision.sight import in_view_along, sees_all_in_line
from game.rules.vision.stealth import exposures, first_failure, give_away, look_for_hiders
from game.rules.vision.view import is_unknown_to
from game.text import Text, say


def path_steps(battle: Battle, mover: Walker, path: Sequence[Square]) -> list[PathStep]:
    """The steps of a path with their costs, as far as terrain and enemies let it go."""
    here, size, passage, diagonals, odd, enemies, _, _ = mover
    step_map = step_map_around(battle.board, here, len(path), size, passage)
    step_costs, place, spent, steps = step_map.step_costs, step_map.index(here), 0, []
    for square in path:
        across, down = direction = square[0] - here[0], square[1] - here[1]
        cost = step_costs[direction][place] if direction in step_costs else 0
        if not cost or (square in enemies if size == 1 else _covers_any(square, size, enemies)):
            break
        if diagonals and across and down:
            cost, odd = diagonal_step(diagonals, cost, odd)
        here, place, spent = square, place + down * step_map.stride + across, spent + cost
        steps.append(PathStep(square, spent, odd))
    return steps


def can_stop(mover: Walker, square: Square) -> bool:
    return not (square in mover.taken if mover.size == 1 else _covers_any(square, mover.size, mover.taken))


def _covers_any(corner: Square, size: int, squares: Collection[Square]) -> bool:
    return any(under in squares for under in footprint(corner, size))


def path_refusal(mover: Walker, path: Sequence[Square], steps: Sequence[PathStep]) -> Text | None:
    if not path:
        return say("refusal.already_there")
    if len(steps) < len(path):
        return say("refusal.blocked")
    return None if can_stop(mover, path[-1]) else say("refusal.taken")


def walk(
    ctx: Context,
    creature: Creature,
    path: Sequence[Square],
    *,
    wary: bool = False,
    company: Sequence[Creature] = (),
) -> None:
    """`wary` halts it as soon as it sees a new foe, which outside a fight it does unless it hides.

    If it is hiding, it halts where it is found, as is any `company` that will follow it.
    """
    battle = ctx.battle
    mover = walker(battle, creature)
    steps = path_steps(battle, mover, path)
    if wary or not (battle.round or creature.sneaking):
        steps, path = _cut_at_new_foe(battle, creature, mover, steps, path)
    # Under fog, a door may have been shut since anyone looked. Nor may a refusal give the unseen away.
    if (wary and len(steps) < len(path)) or _meets_unseen_creature(battle, creature, mover, path, steps):
        while steps and not can_stop(mover, steps[-1].to):
            steps.pop()
        path = path[: len(steps)] or path
    if reason := path_refusal(mover, path, steps):
        raise RefusalError(reason)
    if steps[-1].spent > (left := movement_left(battle, creature)):
        ctx.refuse(say("refusal.budget", cost=steps[-1].spent, left=left))
    if creature.sneaking and not ctx.forecasting:
        _sneak(ctx, (creature, *company), mover, steps)
    else:
        follow_path(ctx, creature, mover, steps, "walk")
    look_for_hiders(ctx, creature)


def _sneak(ctx: Context, hiders: Sequence[Creature], mover: Walker, steps: list[PathStep]) -> None:
    """A roll for the last square is made on arrival, so that it is no secret if the watcher is seen there."""
    leader, path = hiders[0], [step.to for step in steps]
    rolls = exposures(ctx.battle, leader, path)
    on_arrival = [roll for roll in rolls if roll.step == len(path) - 1]
    if found := first_failure(ctx, hiders, [roll for roll in rolls if roll not in on_arrival]):
        steps = steps[: next(n for n in range(found.step, len(steps)) if can_stop(mover, path[n])) + 1]
    follow_path(ctx, leader, mover, steps, "walk")
    arrived = leader.sneaking and leader.at == steps[-1].to
    if arrived and (found := found or first_failure(ctx, hiders, on_arrival)):
        give_away(ctx, hiders, found.keenest)


def follow_path(
    ctx: Context, creature: Creature, mover: Walker, steps: list[PathStep], manner: Manner
) -> None:
    """Follow legal steps until a zone, a trap, an ambush or a blow ends the move. Only a walk costs."""
    battle = ctx.battle
    while battle.zones and not ctx.forecasting:
        if (entry := first_entry(battle, creature, [step.to for step in steps])) is None:
            break
        # The zone may end the move, so it acts on the first square where the mover could stop.
        end = next((n for n in range(entry, len(steps)) if can_stop(mover, steps[n].to)), len(steps) - 1)
        pace, (at, spent, _) = budget(battle, creature), steps[end]
        _follow_steps(ctx, creature, mover, steps[: end + 1], manner)
        if creature.at != at:
            return
        update_presence(ctx, creature, (*battle.zones, *auras_on(battle)), [s.to for s in steps[entry:end]])
        if not creature.able or creature.at != at or budget(battle, creature) < pace:
            return
        steps = [step._replace(spent=step.spent - spent) for step in steps[end + 1 :]]
    _follow_steps(ctx, creature, mover, steps, manner)


def _follow_steps(
    ctx: Context, creature: Creature, mover: Walker, steps: list[PathStep], manner: Manner
) -> None:
    battle = ctx.battle
    steps, ambushers = _cut_at_ambush_or_trap(battle, creature, mover, steps)
    done = 0
    if creature.sneaking and manner == "dash":
        reveal(ctx, creature)
    if battle.round and steps and not ctx.forecasting:
        route = [creature.at] + [step.to for step in steps]
        for index, enemies in battle.rules.provocations(battle, creature, route):
            # A free attack may end the move, so it is made on a square where the mover could stop.
            while index > done and not can_stop(mover, steps[index - 1].to):
                index -= 1
            _advance(ctx, creature, steps, done, index, manner)
            done, stood, pace = max(done, index), creature.at, movement_left(battle, creature)
            battle.rules.on_provoked(ctx, creature, [enemy for enemy in enemies if enemy.able])
            halted = battle.turn is not None and battle.turn.closed
            if halted or not creature.able or creature.at != stood or movement_left(battle, creature) < pace:
                return
            if any(not other.hidden for other in occupants(battle, creature, steps[-1].to)) and mover.taken:
                return
    _advance(ctx, creature, steps, done, len(steps), manner)
    for ambusher in ambushers:
        reveal(ctx, ambusher)
        ctx.note(creature, say("move.ambush", who=creature.who, other=ambusher.who), "drama", "eye")
    if steps:
        spring_traps(ctx, creature)


def _advance(
    ctx: Context, creature: Creature, steps: list[PathStep], first: int, end: int, manner: Manner
) -> None:
    if end <= first:
        return
    squares = [step.to for step in steps[first:end]]
    if ctx.battle.fog and creature.side != ctx.battle.party and not ctx.forecasting:
        # The move is split where it comes into sight, so that the players watch the rest of it.
        seen = in_view_along(ctx.battle, creature, (creature.at, *squares))
        if entry := next((n for n in range(1, len(squares)) if seen[n] and not seen[n - 1]), 0):
            _advance(ctx, creature, steps, first, first + entry, manner)
            _advance(ctx, creature, steps, first + entry, end, manner)
            return
    cost = steps[end - 1].spent - (steps[first - 1].spent if first else 0)
    if (turn := ctx.battle.turn) and turn.who == creature.id:
        trail = (*(turn.trail or [creature.at]), *squares)
        spent = turn.spent + cost if manner == "walk" else turn.spent
        spend(ctx, turn.after_moving(spent, steps[end - 1].odd, trail))
    relocate(ctx, creature, squares, manner, cost)


def _meets_unseen_creature(
    battle: Battle, creature: Creature, mover: Walker, path: Sequence[Square], steps: Sequence[PathStep]
) -> bool:
    """Whether one bars the way, or stands where it ends."""
    is_barred = len(steps) < len(path)
    if not path or (not is_barred and can_stop(mover, path[-1])):
        return False
    there = occupants(battle, creature, path[len(steps) if is_barred else -1])
    return bool(there) and all(each.hidden or is_unknown_to(battle, each, creature.side) for each in there)


def _cut_at_new_foe(
    battle: Battle, creature: Creature, mover: Walker, steps: list[PathStep], path: Sequence[Square]
) -> tuple[list[PathStep], Sequence[Square]]:
    """Also, outside a fight, where a foe notices it and so starts one."""
    foes = opponents(battle, creature)
    strangers = [foe for foe in foes if foe.id not in battle.seen and not notices(battle, creature, foe)]
    # By day sight is mutual, so a stranger cannot notice it first.
    sentries = [foe for foe in foes if foe not in strangers] if sees_all_in_line(battle, creature) else foes
    sentries = [] if battle.round else [foe for foe in sentries if starts_fights(battle, foe)]
    alerted = False
    for index, step in enumerate(steps, 1):
        there = standing_at(creature, step.to)
        alerted = alerted or any(notices(battle, there, foe) for foe in strangers)
        alerted = alerted or any(notices(battle, foe, there) for foe in sentries)
        if alerted and can_stop(mover, step.to):
            return steps[:index], path[:index]
    return steps, path


def _cut_at_ambush_or_trap(
    battle: Battle, creature: Creature, mover: Walker, steps: list[PathStep]
) -> tuple[list[PathStep], list[Creature]]:
    hiding = [c for c in battle.creatures.values() if c.hidden and c.alive and c.side != creature.side]
    if not hiding and not battle.traps:
        return steps, []
    for index, step in enumerate(steps):
        if ambushers := [c for c in hiding if distance(step.to, c.at, creature.size, c.size) == 0]:
            while index and not can_stop(mover, steps[index - 1].to):
                index -= 1
            return steps[:index], ambushers
        if traps_under(battle, creature, step.to) and can_stop(mover, step.to):
            return steps[: index + 1], []
    return steps, []
