"""The GM's commands on doors, traps, chests, zones, terrain and fog."""

from dataclasses import dataclass, replace

from game.board.squares import Square
from game.board.terrain import Terrain
from game.rules.commands import Command
from game.rules.context import Context
from game.rules.effects.zones import remove_zone
from game.rules.events import ChestChanged, Explored, FogChanged, TerrainPainted, TrapChanged
from game.rules.gm.common import announce, on_board
from game.rules.vision.exploration import change_door
from game.rules.vision.view import view
from game.text import say


@dataclass(slots=True)
class SetDoor(Command):
    number: int
    open: bool = False
    locked: bool = False
    secret: bool = False
    watched: bool = False
    """The players see it done, and so know of the lock."""

    def run(self, ctx: Context) -> None:
        was = ctx.battle.board.doors[self.number]
        tried = self.locked and (self.watched or (was.locked and was.tried))
        door = replace(was, open=self.open, locked=self.locked, secret=self.secret, tried=tried)
        change_door(ctx, None, self.number, door)
        state = "open" if door.open else "secret" if door.secret else "locked" if door.locked else "shut"
        # Players see the door itself if it is in view; the log must not tell of one that is not.
        announce(ctx, None, say(f"gm.door.{state}"), secret=True)


@dataclass(slots=True)
class SetTrap(Command):
    number: int
    hidden: bool
    sprung: bool

    def run(self, ctx: Context) -> None:
        trap = replace(ctx.battle.traps[self.number], hidden=self.hidden, sprung=self.sprung)
        ctx.emit(TrapChanged(None, self.number, trap))
        state = "hidden" if trap.hidden else "disarmed" if trap.sprung else "revealed"
        announce(ctx, None, say(f"gm.trap.{state}", trap=trap.name), secret=trap.hidden)


@dataclass(slots=True)
class SetChest(Command):
    number: int
    locked: bool
    hidden: bool
    watched: bool = False
    """The players see it done, and so know of the lock."""

    def run(self, ctx: Context) -> None:
        was = ctx.battle.chests[self.number]
        tried = self.watched or (was.tried and (was.locked or not self.locked))
        chest = replace(was, locked=self.locked, hidden=self.hidden, tried=tried)
        ctx.emit(ChestChanged(None, self.number, chest))
        state = "hidden" if chest.hidden else "locked" if chest.locked else "unlocked"
        known = tried and chest in view(ctx.battle, ctx.battle.party).chests
        announce(ctx, None, say(f"gm.chest.{state}", chest=chest.name), secret=not known)


@dataclass(slots=True)
class RemoveZone(Command):
    key: str

    def run(self, ctx: Context) -> None:
        for zone in ctx.battle.zones:
            if zone.key == self.key:
                remove_zone(ctx, zone)


@dataclass(slots=True)
class Paint(Command):
    squares: tuple[Square, ...]
    terrain: Terrain
    cost: int = 1

    def run(self, ctx: Context) -> None:
        on_board(ctx, *self.squares)
        ctx.emit(TerrainPainted(None, self.squares, self.terrain, self.cost))
        kind = "difficult" if self.cost > 1 else self.terrain.name.lower()
        announce(
            ctx,
            None,
            say("gm.painted", squares=len(self.squares), terrain=say(f"terrain.{kind}")),
            secret=True,
        )


@dataclass(slots=True)
class RevealSquares(Command):
    """The reveal brush: mark squares as explored, or as not."""

    squares: tuple[Square, ...]
    known: bool = True

    def run(self, ctx: Context) -> None:
        on_board(ctx, *self.squares)
        ctx.emit(
            Explored(
                None, tuple((at, at + 1) for at in map(ctx.battle.board.index, self.squares)), self.known
            )
        )
        announce(
            ctx,
            None,
            say("gm.unveiled" if self.known else "gm.veiled", squares=len(self.squares)),
            secret=True,
        )


@dataclass(slots=True)
class SetFog(Command):
    fog: bool

    def run(self, ctx: Context) -> None:
        ctx.emit(FogChanged(None, self.fog, ctx.battle.party, ctx.battle.heroes))
        announce(ctx, None, say("gm.fog_on" if self.fog else "gm.fog_off"))
