"""Tells when a round cannot be won even if every roll succeeds and nobody is in anyone's way."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.board.board import Board
from game.board.squares import DIRECTIONS, Square, distance, shifted
from game.board.terrain import Terrain
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.commands import Move
from game.rules.creature import Creature
from game.rules.movement.budget import movement_left
from game.rules.turns.initiative import still_to_act

_FAR = 99


class Most(NamedTuple):
    """The most that a hero's action can do. Too high a figure only slows the search."""

    range: int
    """To the farthest square that it can affect."""
    damage: int = 0
    """To each creature that it affects, or added to a friend's blow."""
    push: int = 0
    move: int = 0
    """Added to someone's movement."""
    area: bool = False
    helps: bool = False
    """It is aimed at a friend, and reaches a foe through that one's blow."""


class _Unspent(NamedTuple):
    """An action that a hero has still to take."""

    hero: int
    most: Most
    aims: Collection[int]
    """The creatures that it may affect."""


class Bounds:
    def __init__(self, board: Board, most: Mapping[int, Most], flag: Square | None) -> None:
        """`most` has each hero, by its id."""
        pits = [
            at for at in product(range(board.width), range(board.height)) if board.terrain(at) is Terrain.PIT
        ]
        self._to_pit, self._to_flag = _steps_to(board, pits), _steps_to(board, [flag] if flag else [])
        self._most = most

    def allows_walk(self, battle: Battle, actor: Creature, move: Move | None = None) -> bool:
        """Whether the round could be won after the active hero's walk, or else from where it stands."""
        at, left = actor.at, movement_left(battle, actor)
        if move:
            at, left = move.path[-1], left - len(move.path)
        far = left + self._most[actor.id].range
        near = [c.id for c in battle.creatures.values() if c is actor or distance(at, c.at) <= far]
        return self._could_win(battle, actor, near if battle.turn and battle.turn.actions else (), at, left)

    def allows_action(self, battle: Battle, actor: Creature, affected: Sequence[Creature]) -> bool:
        most = self._most[actor.id]
        # A blow that can only wound friends either loses the round or changes nothing.
        if affected and not (most.push or most.helps or any(map(actor.opposes, affected))):
            return False
        return self._could_win(
            battle, actor, [c.id for c in affected], actor.at, movement_left(battle, actor)
        )

    def allows_ending(self, battle: Battle, actor: Creature) -> bool:
        return self._could_win(battle, actor, (), actor.at, 0)

    def _could_win(
        self, battle: Battle, actor: Creature, aims: Collection[int], at: Square, left: int
    ) -> bool:
        """If the active hero stood there, with so much movement left, and an action for those creatures."""
        creatures, waiting = battle.creatures, still_to_act(battle)
        actions = [_Unspent(hero.id, self._most_now(hero), creatures) for hero in waiting]
        actions += [_Unspent(actor.id, self._most_now(actor), aims)] if aims else []
        for number in self._most if self._to_flag else ():
            hero = creatures[number]
            walk = left if hero is actor else movement_left(battle, hero) * (hero in waiting)
            boosts = (each for each in actions if number in each.aims)
            far = walk + sum(each.most.move + each.most.push * (each.hero != number) for each in boosts)
            if self._to_flag.get(at if hero is actor else hero.at, _FAR) <= far:
                return True
        # With no foe left standing, the party wins whatever its goal.
        named = [creatures[n] for each in battle.objectives if each.kind == "fell" for n in each.who]
        foes = [foe for foe in named or battle.enemies_of(actor) if foe.standing]
        return _could_fell(
            tuple([(foe.hp, self._to_pit.get(foe.at, _FAR)) for foe in foes]),
            tuple(
                [(most, tuple([most.helps or foe.id in aims for foe in foes])) for _, most, aims in actions]
            ),
        )

    def _most_now(self, hero: Creature) -> Most:
        most = self._most[hero.id]
        return (
            most._replace(damage=most.damage + total(hero.modifiers("damage"))) if hero.conditions else most
        )


def _steps_to(board: Board, goals: Sequence[Square]) -> dict[Square, int]:
    """From each square of floor, cutting any corner."""
    steps, queue = dict.fromkeys(goals, 0), list(goals)
    for at in queue:
        for beside in (shifted(at, direction) for direction in DIRECTIONS):
            if beside not in steps and board.terrain(beside) is Terrain.FLOOR:
                steps[beside] = steps[at] + 1
                queue.append(beside)
    return steps


@lru_cache(maxsize=4096)
def _could_fell(
    foes: tuple[tuple[int, int], ...], actions: tuple[tuple[Most, tuple[bool, ...]], ...]
) -> bool:
    """Each foe is its hit points and its steps to a pit. Each action says which foes it may go to."""

    def shares(most: Most, allowed: tuple[bool, ...]) -> list[list[int]]:
        indexes = [index for index, may in enumerate(allowed) if may]
        return [indexes] if most.area or not indexes else [[index] for index in indexes]

    for shared in product(*(shares(*action) for action in actions)):
        for index, (hp, to_pit) in enumerate(foes):
            suffered = [most for (most, _), hit in zip(actions, shared, strict=True) if index in hit]
            if sum(most.damage for most in suffered) < hp and sum(most.push for most in suffered) < to_pit:
                break
        else:
            return True
    return False
