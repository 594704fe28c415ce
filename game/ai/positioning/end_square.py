"""Choosing the square on which to end a turn."""

from collections.abc import Iterator

from game.ai.choose_target import Planner
from game.ai.objectives.ground import room_to_hold
from game.ai.positioning.band import in_step
from game.ai.positioning.danger_map import avoid
from game.ai.positioning.navigation import nearest_to_goals
from game.ai.positioning.threats import Danger
from game.board.bitboard import Bitboard
from game.board.diagonals import Span
from game.board.squares import Square
from game.rules.actions.action import order_against
from game.rules.actions.attacks import Attack
from game.rules.commands import Act
from game.rules.creature import Status

IGNORED_DANGER = 0.4
"""A danger that costs less than this share of a turn's worth does not hold up an advance."""
LEAST_GAIN = 0.08
"""A good square is not left to avoid less danger than this share of a turn's worth."""


def attack_goals(planner: Planner) -> Bitboard:
    """The free squares from which its usual attack reaches a foe; failing any way there, any attack."""
    position = planner.position
    actor, grid = position.actor, position.grid
    best = other = 0
    own = planner.loadout
    for foe in position.foes:
        melee, ranged = position.matchups.best_attacks(own, position.loadout(foe.id), own.limited)
        on_top = grid.touching(position.body(foe), actor.size)
        for attack, rival in ((melee, ranged), (ranged, melee)):
            if attack:
                near, _, alternating, _ = attack.profile.span
                span = Span(near, max(near, min(attack.far, position.sight_of(foe))), alternating)
                from_squares = position.firing_squares(span, foe.at, foe.size) & ~on_top
                other |= from_squares
                best |= from_squares if rival is None or attack.profit >= rival.profit else 0
    if not other:
        # With nothing that lasts, or nothing at all, it still goes to meet the enemy.
        for foe in position.foes:
            other |= grid.beside(foe.at, foe.size, actor.size)
    if best & position.here:
        return best
    free = ~grid.touching(grid.bitboard((*position.mover.taken, *position.mover.enemies)), actor.size)
    choices = dict.fromkeys((best & free, other & free, other))
    return next((goals for goals in choices if nearest_to_goals(position, goals, position.reach())), 0)


def goals_of(planner: Planner) -> Bitboard:
    """Where it is heading. Until they are fighting, heroes go to the room to hold and let the enemy come."""
    position = planner.position
    if position.battle.objectives and position.caution and not position.must_fight:
        room = room_to_hold(position)[1]
        if nearest_to_goals(position, room, position.here):
            return room
    return attack_goals(planner)


def finish_off_blocker(planner: Planner, goals: Bitboard) -> Act | None:
    """Where the fallen wall it in or fill every square to fight from, finish off an enemy among them."""
    position = planner.position
    battle, actor = position.battle, position.actor
    for body in battle.creatures.values():
        in_the_way = position.body(body) & goals or position.reach() == position.here
        if body.opposes(actor) and body.status is Status.UNCONSCIOUS and in_the_way:
            for profile, action in planner.usable.items():
                if isinstance(action, Attack) and not profile.area and action.uses is None:
                    order = order_against(battle, actor, action, body)
                    if not action.aim_refusal(battle, actor, order):
                        return Act(actor.id, action.key, order.at, order.target)
    return None


def serious_dangers(planner: Planner) -> list[Danger]:
    """The blows that are worth waiting out of reach of."""
    position = planner.position
    slight = IGNORED_DANGER * position.valuation.turn_worth[position.actor.id]
    # Without caution none is serious, and the map of dangers need not be made.
    blows = planner.dangers.blows if position.caution else []
    return sorted(
        ((cost, threatened) for cost, threatened in blows if cost * position.caution > slight), reverse=True
    )


def shunned(planner: Planner, goals: Bitboard) -> Iterator[Bitboard]:
    """The squares that it is not worth hurrying to."""
    yield ~in_step(planner.position, goals)
    yield from (squares for _, squares in serious_dangers(planner))


def advance_square(planner: Planner, goals: Bitboard) -> tuple[Square, bool]:
    """As near the goals as it can get, with its band and without giving a foe the first blow.

    Also whether fear of that blow holds it back.
    """
    position = planner.position
    reach = position.reach() & in_step(position, goals)
    wary = avoid(reach, serious_dangers(planner))[0]
    if position.must_fight and nearest_to_goals(position, goals, wary | position.here) & position.here:
        wary = reach
    ahead = nearest_to_goals(position, goals, wary) or wary
    held_back = wary != reach and not ahead & nearest_to_goals(position, goals, reach)
    if not ahead & position.here:
        ahead = planner.dangers.safest(ahead)[0]
    return position.grid.nearest(ahead, position.actor.at), held_back


def retreat_square(planner: Planner, goals: Bitboard) -> Square:
    """The safest square that is worth the blows on the way, and among those the nearest to the goals.

    One who has chosen to wait, and not to attack, stays with its band.
    """
    position, dangers = planner.position, planner.dangers
    actor, grid = position.actor, position.grid
    best, least = actor.at, planner.risk * dangers.safest(position.here)[1]
    if goals & position.here and least < LEAST_GAIN * position.valuation.turn_worth[actor.id]:
        return best
    choices = [position.reach() & in_step(position, goals) if planner.declined else position.reach()]
    if position.matchups.has_free_attacks and dangers.guarded & position.here:
        choices.insert(0, choices[0] & grid.box(actor.at, 1))
    for squares in choices:
        safest, danger = dangers.safest(squares) if position.caution else (squares, 0.0)
        square = grid.nearest(nearest_to_goals(position, goals, safest) or safest, actor.at)
        danger *= planner.risk
        if danger <= least and (danger := danger + dangers.provoked_cost(square)) <= least:
            best, least = square, danger
    return best
