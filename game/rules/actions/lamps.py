"""Lighting a torch or a lantern, putting it out, dropping it, throwing it and picking it up."""

from game.board.terrain import Passage, Terrain
from game.rules.actions.action import Action, Aim, Order
from game.rules.actions.gear import MinorAction, PickUp, hands_of
from game.rules.actions.targeting import landing_square, line_refusal
from game.rules.aimed import Aimed
from game.rules.battle import Battle
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature, Item
from game.rules.events import ActionUsed
from game.rules.items import lamps
from game.rules.vision.hiding import reveal
from game.text import Phrase, Text, say

THROW = 10
"""How many squares a torch can be thrown."""
_THROWN = Aimed(name="torch", range=THROW)


class LightUp(Action):
    key, name, icon = "light_up", say("action.light_up"), "torch"
    out_of_fight = True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return battle.lighting != "day" and not lamps.lamp_in_hand(actor) and bool(lamps.lamps_in_pack(actor))

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        return super().refusal(battle, actor) or _no_hand(actor)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        choices = [
            Choice(each, lamps.lamp_name(each), lamps.ICONS[each]) for each in lamps.lamps_in_pack(actor)
        ]
        lamp = ctx.ask(Question(actor.id, say("ask.light_up", who=actor.who), choices)).key
        lamps.light_from_pack(ctx, actor, lamp)
        ctx.note(actor, say("lamp.lit", who=actor.who, lamp=lamps.lamp_name(lamp)), icon=lamps.ICONS[lamp])
        reveal(ctx, actor)


class _WithLampInHand(Action):
    out_of_fight = rare = True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return lamps.lamp_in_hand(actor) is not None


class PutOut(_WithLampInHand, MinorAction):
    key, name, icon = "put_out", say("action.put_out"), "fire-off"

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        lamps.put_out_lamp(ctx, actor)


class DropLamp(_WithLampInHand):
    key, name, icon = "drop_light", say("action.drop_light"), "hand-back-right-off"
    takes_action = False

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        lamps.drop_lamp(ctx, actor)


class ThrowLamp(_WithLampInHand):
    key, name, icon, aim = "throw_light", say("action.throw_light"), "meteor", Aim.SQUARE
    into_the_unknown = True

    def hint(self) -> Phrase:
        return say("action.throw_light.hint", squares=THROW)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        return line_refusal(battle, actor, _THROWN, order.at)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        at = landing_square(ctx.battle, actor, order.at, Passage.BLAST)
        lost = ctx.battle.board.terrain(at) is Terrain.PIT
        if ctx.narrating:
            ctx.emit(ActionUsed(actor.id, self.name, "blast", at))
        if (lamp := lamps.release_lamp(ctx, actor, None if lost else at)) and (lost or at != order.at):
            key = "lamp.lost" if lost else "lamp.fell_short"
            ctx.note(actor, say(key, who=actor.who, lamp=lamps.lamp_name(lamp)), icon=lamps.ICONS[lamp])


class PickUpLamp(PickUp):
    key, name, icon = "pick_up_light", say("action.pick_up_light"), "torch"

    def takes(self, item: Item) -> bool:
        return item.name in lamps.ICONS and item.light > 0

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        return super().refusal(battle, actor) or _no_hand(actor)

    def keep(self, ctx: Context, actor: Creature, item: Item) -> None:
        if item.lit and not lamps.lamp_in_hand(actor):
            lamps.take_lamp(ctx, actor, item.name)
            reveal(ctx, actor)
        else:
            lamps.pack_lamp(ctx, actor, item.name)


LAMP_ACTIONS = (LightUp(), PickUpLamp(), PutOut(), DropLamp(), ThrowLamp())


def _no_hand(actor: Creature) -> Text | None:
    return None if hands_of(actor) else say("refusal.no_hand_for_light", who=actor.who)
