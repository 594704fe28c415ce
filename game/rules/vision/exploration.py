"""Recording what the party sees: the ground explored, the creatures in sight, the doors as last seen."""

import re
from collections.abc import Sequence

from game.board.terrain import Door
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import DoorChanged, DoorsRemembered, Explored, SightChanged
from game.rules.vision.name_numbers import meet
from game.rules.vision.sight import in_view, lookouts, noticed_by


def look(ctx: Context, also_from: Sequence[Creature] = ()) -> None:
    """Take note of what the party now sees, and what copies of its members see where they have passed."""
    battle = ctx.battle
    if ctx.forecasting:
        return
    if not battle.fog:
        if len(battle.met) < len(battle.creatures):
            meet(ctx, [c.id for c in battle.creatures.values() if not c.hidden or c.side == battle.party])
        return
    in_sight, eyes = in_view(battle), lookouts(battle)
    glanced_at = in_view(battle, also_from) if also_from else in_sight
    fresh = int.from_bytes(glanced_at, "little") & ~int.from_bytes(battle.explored, "little")
    if fresh:
        squares = fresh.to_bytes(len(battle.board.ground), "little")
        ctx.emit(Explored(None, tuple(run.span() for run in re.finditer(b"\1+", squares))))
    seen = tuple(
        creature.id
        for creature in battle.present()
        if creature.side != battle.party
        and not creature.hidden
        and any(in_sight[battle.board.index(square)] for square in creature.squares)
        and noticed_by(battle, eyes, creature)
    )
    stale = tuple(
        (number, door) for number, door in battle.remembered if not _door_in_view(battle, in_sight, door)
    )
    if stale != battle.remembered:
        ctx.emit(DoorsRemembered(None, stale))
    meet(ctx, [*seen, *(c.id for c in battle.creatures.values() if c.side == battle.party)])
    if seen != battle.seen:
        ctx.emit(SightChanged(None, seen))


def change_door(ctx: Context, who: int | None, number: int, door: Door) -> None:
    """Under fog, the party goes on seeing it as it was until they look at it again."""
    battle, was = ctx.battle, ctx.battle.board.doors[number]
    shown_them = who is None and was.secret != door.secret
    if (
        battle.fog
        and not shown_them
        and number not in dict(battle.remembered)
        and not _door_in_view(battle, in_view(battle), was)
    ):
        ctx.emit(DoorsRemembered(None, (*battle.remembered, (number, was))))
    ctx.emit(DoorChanged(who, number, door))


def _door_in_view(battle: Battle, in_sight: bytes, door: Door) -> bool:
    return any(in_sight[battle.board.index(square)] for square in door.near if square in battle.board)
