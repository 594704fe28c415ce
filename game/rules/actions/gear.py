"""Items in hand and on the ground, and the actions that handle them."""

from collections.abc import Sequence
from dataclasses import replace

from game.board.lines import touches
from game.board.squares import Square, distance
from game.board.terrain import Passage
from game.rules.actions.action import Action, Aim, Order
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Choice, Context, Question
from game.rules.creature import EQUIPMENT, POTION, Creature, Item
from game.rules.events import GearChanged
from game.rules.items.ground import put_on_ground, take_from_ground
from game.rules.items.lamps import ICONS, drop_lamp, lamp_in_hand
from game.rules.items.receiving import give_to
from game.rules.movement.budget import budget
from game.text import Text, say, term

HANDS = "hands"
"""The stat through which a condition takes the use of a hand."""
_ICONS = {"shield": "shield", POTION: "bottle-tonic-plus", EQUIPMENT: "sack"}


def held(creature: Creature, kind: str | None = None) -> list[Item]:
    return [item for item in creature.gear if item.held and (kind is None or kind == item.kind)]


def held_item(creature: Creature, kind: str) -> Item | None:
    return next(iter(held(creature, kind)), None)


def one_in_hand(ctx: Context, creature: Creature) -> list[Item]:
    """Drawn by lot if it holds several things; none if its hands are empty."""
    if len(items := held(creature)) < 2:
        return items
    return [items[ctx.draw_lots(creature, tuple(term(item.name) for item in items))]]


def hands_of(creature: Creature) -> int:
    return max(0, 2 + total(creature.modifiers(HANDS))) if creature.conditions else 2


def hands_in_use(creature: Creature) -> int:
    return sum(item.hands for item in creature.gear if item.held) + bool(lamp_in_hand(creature))


def hands_for_gear(creature: Creature) -> int:
    """Less the one that holds a torch."""
    return hands_of(creature) - bool(lamp_in_hand(creature))


def half_movement(battle: Battle, creature: Creature) -> int:
    return (budget(battle, creature) + 1) // 2


def replace_item(ctx: Context, creature: Creature, old: Item, new: Item) -> None:
    """Replace one item, say with a more worn one."""
    index = creature.gear.index(old)
    ctx.emit(GearChanged(creature.id, (*creature.gear[:index], new, *creature.gear[index + 1 :])))


def drop(ctx: Context, creature: Creature, items: Sequence[Item], at: Square | None = None) -> None:
    """Let items fall on the creature's square, or land on another."""
    if not items:
        return
    gear = list(creature.gear)
    for item in items:
        gear.remove(item)
    ctx.emit(GearChanged(creature.id, tuple(gear)))
    put_on_ground(ctx, creature.id, at or creature.at, items)
    if at is None and ctx.narrating:
        names = tuple(term(item.name) for item in items)
        ctx.note(creature, say("gear.dropped", who=creature.who, items=names), "bad", "hand-back-right-off")


def wield(ctx: Context, creature: Creature, item: Item) -> None:
    """Take an item in hand, and stow what then has no hand left: others of its kind first.

    A torch is dropped if its hand is needed.
    """
    if item.hands > hands_for_gear(creature):
        drop_lamp(ctx, creature)
    gear, wielded = list(creature.gear), creature.gear.index(item)
    hands = hands_for_gear(creature) - item.hands
    for index, other in enumerate(gear):
        keeps = other.held and other.kind != item.kind and other.hands <= hands
        hands -= other.hands if keeps else 0
        if other.held != (keeps or index == wielded):
            gear[index] = replace(other, held=not other.held)
    ctx.emit(GearChanged(creature.id, tuple(gear)))
    if ctx.narrating:
        ctx.note(creature, say("gear.wielded", who=creature.who, item=term(item.name)))


def pick_item(ctx: Context, creature: Creature, items: Sequence[Item], prompt: Text) -> Item:
    choices = [Choice(str(index), term(item.name), item_icon(item)) for index, item in enumerate(items)]
    return items[int(ctx.ask(Question(creature.id, prompt, choices)).key)]


def item_icon(item: Item) -> str:
    return ICONS.get(item.name, "torch") if item.light else _ICONS.get(item.kind, "sword")


class MinorAction(Action):
    """A small task, paid for with half the turn's movement rather than with the action."""

    takes_action = False
    out_of_fight = True

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        return half_movement(battle, actor)


class PickUp(MinorAction):
    key, name, icon, aim = "pick_up", say("action.pick_up"), "hand-extended", Aim.SQUARE

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.ground_items and self.squares_to_try(battle, actor))

    def squares_to_try(self, battle: Battle, actor: Creature) -> list[Square]:
        lying = (at for at, item in battle.ground_items if self.takes(item))
        return sorted({at for at in lying if distance(actor.at, at, actor.size) <= 1})

    def takes(self, item: Item) -> bool:
        return not item.light

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if not any(at == order.at and self.takes(item) for at, item in battle.ground_items):
            return say("refusal.nothing_there")
        if not touches(battle.board, actor.squares, (order.at,), Passage.BLAST):
            return say("refusal.out_of_arm")
        return None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        if not (
            items := [item for at, item in ctx.battle.ground_items if at == order.at and self.takes(item)]
        ):
            return
        item = pick_item(ctx, actor, items, say("ask.pick_up", who=actor.who))
        take_from_ground(ctx, actor.id, order.at, item)
        ctx.note(actor, say("gear.picked_up", who=actor.who, item=term(item.name)))
        self.keep(ctx, actor, item)

    def keep(self, ctx: Context, actor: Creature, item: Item) -> None:
        carried = len(actor.gear)
        give_to(ctx, actor, item)
        if len(actor.gear) > carried and item.hands <= hands_of(actor) - hands_in_use(actor):
            wield(ctx, actor, actor.gear[-1])


class Reload(MinorAction):
    """Loading a weapon that has been shot. It is offered only while there is one to load."""

    icon = "reload"


class Draw(MinorAction):
    key, name, icon = "draw", say("action.draw"), "swap-horizontal-bold"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(self._stowed(actor))

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        if items := self._stowed(actor):
            wield(ctx, actor, pick_item(ctx, actor, items, say("ask.draw", who=actor.who)))

    def _stowed(self, actor: Creature) -> list[Item]:
        return [item for item in actor.gear if not item.held and item.hands <= hands_of(actor)]
