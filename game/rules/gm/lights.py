"""The GM's commands on daylight, lights and torches."""

from dataclasses import dataclass, replace

from game.board.light import MOST_LIGHTS, Light, Lighting
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.battle import GroundItem
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.errors import RefusalError
from game.rules.events import GroundItemsChanged, LightingChanged, LightsChanged
from game.rules.gm.common import announce, on_board
from game.rules.items.lamps import lamp_in_hand, lamp_name, put_out_lamp, take_lamp
from game.rules.notation.lights import Lamp
from game.text import say


@dataclass(slots=True)
class SetLighting(Command):
    lighting: Lighting

    def run(self, ctx: Context) -> None:
        ctx.emit(LightingChanged(None, self.lighting))
        announce(ctx, None, say(f"gm.lighting.{self.lighting}"))


@dataclass(slots=True)
class SetLight(Command):
    """Put a fixed light on a square in place of any there or, with none given, take those away."""

    at: Square
    light: Light | None

    def run(self, ctx: Context) -> None:
        on_board(ctx, self.at)
        lights = [light for light in ctx.battle.lights if light.at != self.at]
        if self.light:
            if ctx.battle.board.terrain(self.at) in Passage.SIGHT.value:
                raise RefusalError(say("light.in_a_wall"))
            if len(lights) >= MOST_LIGHTS:
                raise RefusalError(say("light.too_many", limit=MOST_LIGHTS))
            lights.append(self.light._replace(at=self.at))
        ctx.emit(LightsChanged(None, tuple(lights)))
        # Players see the light itself if it is in view; the log must not tell of one that is not.
        said = say("gm.light.set", radius=self.light.radius) if self.light else say("gm.light.removed")
        announce(ctx, None, said, secret=True)


@dataclass(slots=True)
class SwitchLights(Command):
    """Light or put out whatever stands or lies on a square or, with none given, every fixed light."""

    at: Square | None
    lit: bool

    def run(self, ctx: Context) -> None:
        battle = ctx.battle
        lights = (
            each._replace(lit=self.lit) if self.at in (None, each.at) else each for each in battle.lights
        )
        ctx.emit(LightsChanged(None, tuple(lights)))
        lying = tuple(
            GroundItem(at, replace(item, lit=self.lit) if at == self.at and item.light else item)
            for at, item in battle.ground_items
        )
        if lying != battle.ground_items:
            ctx.emit(GroundItemsChanged(None, lying))
        which = "one" if self.at else "all"
        announce(ctx, None, say(f"gm.light.{which}.{'lit' if self.lit else 'out'}"), secret=True)


@dataclass(slots=True)
class GiveLamp(Command):
    """Put a lit one in a creature's hand, whether it owned one or not."""

    who: int
    lamp: Lamp

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        if lamp_in_hand(creature):
            put_out_lamp(ctx, creature)
        take_lamp(ctx, creature, self.lamp)
        announce(ctx, self.who, say("gm.light.given", who=creature.who, lamp=lamp_name(self.lamp)))
