"""Opening and shutting doors."""

import re
from dataclasses import replace

from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.lines import is_clear
from game.board.squares import Square, distance, footprint
from game.board.terrain import Door, Passage
from game.fuzzy_match import fold
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.errors import RefusalError
from game.rules.movement.budget import movement_left, spend
from game.rules.vision.exploration import change_door
from game.text import Text, say, term

DOOR_COST = 1


def can_reach_door(battle: Battle, number: int, at: Square, size: int = 1) -> bool:
    """Whether a creature standing there can put its hand on a door."""
    door, own = battle.board.doors[number], footprint(at, size)
    if any(square in own for edge in door.edges for square in edge.squares):
        return True
    near = [(hand, square) for hand in own for square in door.squares if distance(hand, square) <= 1]
    if not near:
        return False
    board = battle.board if door.open else _with_door_open(battle.board, number)
    return any(is_clear(board, hand, square, Passage.BLAST) for hand, square in near)


def door_refusal(battle: Battle, creature: Creature, number: int) -> Text | None:
    door = battle.board.doors[number]
    if not can_reach_door(battle, number, creature.at, creature.size):
        return say("refusal.door_far")
    if _is_locked_to(battle, creature, door) and _knows_lock(battle, creature, door):
        return say("refusal.door_locked")
    if door.open and _in_doorway(battle, door):
        return say("refusal.doorway")
    left = movement_left(battle, creature)
    return say("refusal.budget", cost=DOOR_COST, left=left) if left < DOOR_COST else None


def use_door(ctx: Context, creature: Creature, number: int) -> None:
    battle = ctx.battle
    if not 0 <= number < len(battle.board.doors):
        raise RefusalError(say("refusal.no_door"))
    door = battle.board.doors[number]
    if door.secret and not door.open:
        ctx.refuse(say("refusal.no_door"))
    ctx.refuse(door_refusal(battle, creature, number))
    if battle.turn and battle.turn.who == creature.id:
        spend(ctx, battle.turn, DOOR_COST)
    if _is_locked_to(battle, creature, door) and not _knows_lock(battle, creature, door):
        ctx.note(creature, say("door.tried", who=creature.who), icon="lock")
        change_door(ctx, None, number, replace(door, tried=True))
        return
    if door.locked and not door.open and has_key(battle, creature, door.key):
        ctx.note(creature, say("door.unlocks", who=creature.who, key=term(door.key)), "good", "key-variant")
    change_door(ctx, creature.id, number, replace(door, open=not door.open, locked=False, secret=False))


def has_key(battle: Battle, creature: Creature, key: str) -> bool:
    """Outside a fight, a friend's will do."""
    holders = [creature] if battle.round else [creature, *battle.allies_of(creature)]
    return any(is_key(piece.name, key) for holder in holders for piece in holder.sheet.equipment)


def is_key(name: str, key: str) -> bool:
    """Whether a thing of that name is the key that a lock asks for."""
    return bool(key) and _without_article(name) == _without_article(key)


def with_doors_open(board: Board, keys: tuple[str, ...] = ()) -> Board:
    """The board with every door open that anyone could open with these keys."""
    return _with_doors_open(board, keys) if board.doors else board


def door_keys(battle: Battle, actor: Creature) -> tuple[str, ...]:
    """Those that it can use."""
    return tuple([d.key for d in battle.board.doors if d.locked and has_key(battle, actor, d.key)])


@cached_on_owner(2)
def _with_doors_open(board: Board, keys: tuple[str, ...]) -> Board:
    doors = (
        door if door.secret or (door.locked and door.key not in keys) else replace(door, open=True)
        for door in board.doors
    )
    return replace(board, doors=tuple(doors))


def _is_locked_to(battle: Battle, creature: Creature, door: Door) -> bool:
    return door.locked and not door.open and not has_key(battle, creature, door.key)


def _knows_lock(battle: Battle, creature: Creature, door: Door) -> bool:
    """The party must try a door to find out. Others live here."""
    return door.tried or creature.side != battle.party


def _without_article(name: str) -> str:
    return re.sub(r"^(an?|the|une?|l[ae])_|^l'", "", fold(name))


@cached_on_owner(8)
def _with_door_open(board: Board, number: int) -> Board:
    doors = (replace(door, open=True) if each == number else door for each, door in enumerate(board.doors))
    return replace(board, doors=tuple(doors))


def _in_doorway(battle: Battle, door: Door) -> bool:
    return bool(battle.living_on(door.squares)) or any(
        set(edge.squares) <= set(creature.squares)
        for edge in door.edges
        for creature in battle.living_on(edge.squares)
    )
