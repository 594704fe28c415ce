"""All that the active creature may do, with one command for those that come to the same."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.board.paths import Walker
from game.board.squares import DIRECTIONS, Square, shifted
from game.board.terrain import Terrain
from game.rules.actions.action import AT_CREATURE, AT_NOTHING, Action, Order, Picks
from game.rules.battle import Battle
from game.rules.commands import Act, Move
from game.rules.creature import Creature
from game.rules.movement.budget import movement_left
from game.rules.movement.placement import walker
from game.rules.movement.walking import can_stop, path_steps
from game.rules.ruleset import Provocation


def legal_moves(battle: Battle, actor: Creature) -> Iterator[Move]:
    """Without the walks that are only two shorter ones."""
    if not (left := movement_left(battle, actor)):
        return
    mover = walker(battle, actor)

    def provoked(path: Sequence[Square]) -> Sequence[Provocation]:
        return battle.rules.provocations(battle, actor, (actor.at, *path))

    for path in _paths(battle, mover, (), left):
        first_stop = next(count for count, square in enumerate(path, 1) if can_stop(mover, square))
        if first_stop == len(path) or (
            (blows := provoked(path)) and blows[0].step < first_stop and (path[2:] or not provoked(path[:1]))
        ):
            yield Move(actor.id, path)


def legal_acts(battle: Battle, actor: Creature) -> Iterator[tuple[Act, list[Creature]]]:
    """Each with those whom it affects. Of the aims that affect the same creatures, one stands for all."""
    for action in battle.rules.actions(actor):
        if not action.offered(battle, actor) or action.refusal(battle, actor):
            continue
        # Aimed at nobody, it is only wasted, unless it draws a free attack that a friend is then spared.
        provokes = action.warning(battle, actor) is not None
        for picks in _all_picks(battle, actor, action):
            tried: list[list[Creature]] = [] if provokes else [[]]
            for order in _orders(battle, actor, action, picks):
                if action.aim_refusal(battle, actor, order):
                    continue
                if (affected := action.affected(battle, actor, order)) not in tried:
                    tried.append(affected)
                    yield Act(actor.id, action.key, order.at, order.target, dict(picks)), affected
        if provokes and action.can_guess:
            empty = (at for at in _open_squares(battle) if not battle.living_on((at,)))
            if at := next((at for at in empty if not action.guess_refusal(battle, actor, Order(at))), None):
                yield Act(actor.id, action.key, at, guess=True), []


def _paths(
    battle: Battle, mover: Walker, path: tuple[Square, ...], left: int
) -> Iterator[tuple[Square, ...]]:
    for direction in DIRECTIONS:
        longer = (*path, shifted(path[-1] if path else mover.at, direction))
        steps = path_steps(battle, mover, longer)
        if len(steps) == len(longer) and steps[-1].spent <= left:
            if can_stop(mover, longer[-1]):
                yield longer
            if steps[-1].spent < left:
                yield from _paths(battle, mover, longer, left)


def _all_picks(battle: Battle, actor: Creature, action: Action) -> Sequence[Picks]:
    """Without the settings that are the GM's."""
    values: dict[str, Sequence[int | str]] = {
        setting.key: [key for key, _ in setting.choices] or range(setting.low, setting.high + 1)
        for setting in action.settings(battle, actor)
        if not setting.ruling
    }
    return [dict(zip(values, picked, strict=True)) for picked in product(*values.values())]


def _orders(battle: Battle, actor: Creature, action: Action, picks: Picks) -> list[Order]:
    if action.aim is AT_NOTHING:
        return [Order(actor.at, None, picks)]
    if action.aim is AT_CREATURE:
        return [Order(each.at, each.id, picks) for each in battle.creatures.values() if each.alive]
    return [Order(at, None, picks) for at in _open_squares(battle)]


def _open_squares(battle: Battle) -> list[Square]:
    board = battle.board
    return [
        at for at in product(range(board.width), range(board.height)) if board.terrain(at) is not Terrain.WALL
    ]
