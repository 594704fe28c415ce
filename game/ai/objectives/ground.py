"""Going to a place that the party must reach or hold, staying on it, and keeping the party off it."""

from collections.abc import Sequence

from game.ai.objectives.stakes import gap
from game.ai.players.belief import EnemyTracker
from game.ai.positioning.navigation import dash, door_in_the_way, nearest_to_goals, walk_in_sight
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.creature import Creature
from game.rules.movement.budget import budget
from game.rules.objectives import Objective, at_stake
from game.rules.turns.victory import standing_heroes, standing_in

_SHORT_RUN = 2
"""A place that is no more turns away than this is worth making for, even in the thick of a fight."""
_DETOURS = 1.4
"""How much longer a real path is than a straight line."""
_HOLDING = 1.5
"""The turns that being in a room to hold is worth, and as many again for each round counted."""
_CROWDING = 0.3
"""The share of that for each further hero in the room, who leaves the enemy a square fewer."""


def place_to_take(position: Position) -> Bitboard:
    """The squares on which an objective wants the actor; 0 if it is better used in the fight."""
    battle, actor = position.battle, position.actor
    wanted = _wanted_by_party if actor.side == battle.heroes else _wanted_by_foes
    for objective in at_stake(battle.objectives, "reach", "hold"):
        if objective.squares and wanted(position, objective):
            squares = position.grid.touching(position.grid.bitboard(objective.squares), actor.size)
            if nearest_to_goals(position, squares, position.here):
                return squares
    return 0


def room_to_hold(position: Position) -> tuple[float, Bitboard]:
    """How many turns it is worth to a hero to end its own in a room that the party must hold, and where."""
    battle, actor = position.battle, position.actor
    for objective in at_stake(battle.objectives, "hold"):
        if objective.squares and actor in (heroes := standing_heroes(battle)):
            alone = not standing_in(objective, (hero for hero in heroes if hero is not actor))
            room = position.grid.touching(position.grid.bitboard(objective.squares), actor.size)
            return _HOLDING * (1 + objective.counted) * (1 if alone else _CROWDING), room
    return 0, 0


def make_for(position: Position, place: Bitboard, tracker: EnemyTracker, known: Battle) -> Command | None:
    """The next step towards it. None once the actor is there, or can get no nearer in this turn."""
    if place & position.here:
        return None
    nearest = nearest_to_goals(position, place, position.reach())
    if nearest and not nearest & position.here:
        return walk_in_sight(position, position.grid.nearest(nearest, position.actor.at), tracker, known)
    return door_in_the_way(position, place)


def hurry_to(position: Position, place: Bitboard, tracker: EnemyTracker) -> Command | None:
    """Spend the action on getting there."""
    return None if place & position.here else dash(position, place, (), tracker)


def _wanted_by_party(position: Position, objective: Objective) -> bool:
    battle, actor = position.battle, position.actor
    heroes = standing_heroes(battle)
    if actor not in heroes:
        return False
    if objective.kind == "reach" and (not battle.round or _is_within_move(position, objective)):
        return True
    if not battle.round or _first_there(battle, heroes, objective) is not actor:
        return False
    turns = _turns_away(battle, actor, objective)
    needed = _DETOURS * turns + objective.rounds_left + 1
    late = any(limit.rounds_left <= needed for limit in at_stake(battle.objectives, "within"))
    if late or not position.foes:
        return True
    if objective.kind == "reach":
        # One foe is enough to bar a single square.
        return turns <= _SHORT_RUN and len(objective.squares) > 1
    # A room is not worth standing in while any foe could step in and stop the count.
    contested = any(_turns_away(battle, foe, objective) <= 1 for foe in position.foes)
    return (not turns and objective.counted > 0) or (turns <= _SHORT_RUN and not contested)


def _wanted_by_foes(position: Position, objective: Objective) -> bool:
    """One of them contests a room that a hero is in, or stands on a single square that a hero is near."""
    battle, actor = position.battle, position.actor
    heroes = [foe for foe in position.foes if foe.side == battle.heroes]
    if not heroes or _first_there(battle, [actor, *position.friends], objective) is not actor:
        return False
    nearest = min(_turns_away(battle, hero, objective) for hero in heroes)
    return not nearest if objective.kind == "hold" else len(objective.squares) == 1 and nearest <= _SHORT_RUN


def _is_within_move(position: Position, objective: Objective) -> bool:
    grid = position.grid
    return bool(grid.touching(grid.bitboard(objective.squares), position.actor.size) & position.reach())


def _first_there(battle: Battle, creatures: Sequence[Creature], objective: Objective) -> Creature | None:
    """Of those who are as near, the sturdiest."""
    able = (creature for creature in creatures if creature.able)
    return min(able, key=lambda c: (_turns_away(battle, c, objective), -c.hp, c.id), default=None)


def _turns_away(battle: Battle, creature: Creature, objective: Objective) -> float:
    return gap(creature, objective) / max(0.01, budget(battle, creature))
