"""Torches, lanterns and the like: in the pack, lit in a hand, or on the ground.

A lit one in hand is a condition, so that it shows on the token and follows its bearer to the next map.
"""

import json
import re
from collections import Counter
from dataclasses import replace

from game.board.squares import Square
from game.fuzzy_match import fold
from game.rules.context import Context
from game.rules.creature import EQUIPMENT, Creature, Item
from game.rules.downtime.party import update_sheet
from game.rules.effects.types import Condition, StatModifier
from game.rules.events import ConditionAdded, ConditionRemoved, GearChanged
from game.rules.items.ground import put_on_ground
from game.rules.notation.lights import LAMP_RADIUS
from game.rules.sheet import MovementFactor
from game.rules.vision.lighting import FLAME_TAG, LIGHT
from game.text import Text, say

ICONS = {
    "candle": "candle",
    "lamp": "oil-lamp",
    "torch": "torch",
    "lantern": "coach-lamp",
    "sunrod": "magic-staff",
}
_IN_HAND = {
    lamp: Condition(
        f"lamp:{lamp}",
        say(f"lamp.{lamp}.lit"),
        ICONS[lamp],
        modifiers=(StatModifier(LIGHT, radius),),
        tags=(FLAME_TAG,),
        boon=True,
    )
    for lamp, radius in LAMP_RADIUS.items()
}
_BY_CONDITION = {condition.key: lamp for lamp, condition in _IN_HAND.items()}
_IN_EQUIPMENT = {
    "candle": r"candle|bougie|chandelle",
    "lamp": r"lampe?",
    "torch": r"torche?",
    "lantern": r"lanterne?",
    "sunrod": r"sunrod|batons?_eclairant",
}
_COUNT = r"\d{1,3}"


def lamp_name(lamp: str) -> Text:
    return say(f"lamp.{lamp}")


def lamp_in_hand(creature: Creature) -> str | None:
    for condition in creature.conditions:
        if condition.key in _BY_CONDITION:
            return _BY_CONDITION[condition.key]
    return None


def lamps_in_pack(creature: Creature) -> list[str]:
    """The sorts of which it has one left: its sheet's `light`, and those among its equipment."""
    sheet = creature.sheet
    owned = sum(map(_lamps_in, sheet.equipment), Counter[str]())
    if isinstance(sheet.light, str):
        owned[sheet.light] = max(1, owned[sheet.light])
    return [lamp for lamp in LAMP_RADIUS if owned[lamp] > creature.counters.get(_taken_out(lamp), 0)]


def equipment_left(creature: Creature, *, with_lit: bool = False) -> list[MovementFactor]:
    """Its equipment, less the lamps that have left the pack. `with_lit` keeps the one in its hand."""
    out, left = Counter({lamp: creature.counters.get(_taken_out(lamp), 0) for lamp in LAMP_RADIUS}), []
    if with_lit and (lit := lamp_in_hand(creature)):
        out[lit] -= 1
    for piece in creature.sheet.equipment:
        if (lamps := _lamps_in(piece)) and lamps <= +out:
            out -= lamps
        else:
            left.append(piece)
    return left


def own_lamp_like(creature: Creature, item: Item) -> str | None:
    """Its sheet's `light`, if that is the same sort as the item and is not among its equipment."""
    lamp, pieces = creature.sheet.light, creature.sheet.equipment
    alike = isinstance(lamp, str) and lamp in _lamps_in(item)
    return str(lamp) if alike and not any(lamp in _lamps_in(piece) for piece in pieces) else None


def write_off(ctx: Context, creature: Creature, lamp: str) -> None:
    """Strike from its equipment those of a sort that have left the pack for good."""
    if (gone := creature.counters.get(_taken_out(lamp), 0)) <= 0:
        return
    ctx.count(creature, _taken_out(lamp), -gone)
    pieces = []
    for piece in creature.sheet.equipment:
        owned = _lamps_in(piece)[lamp]
        left, gone = max(0, owned - gone), max(0, gone - owned)
        if left == owned:
            pieces.append(json.loads(piece.to_json()))
        elif left:
            pieces.append({"name": lamp if left == 1 else re.sub(_COUNT, str(left), piece.name, count=1)})
    if pieces != json.loads(creature.sheet.to_json())["equipment"]:
        update_sheet(ctx, creature, equipment=pieces)


def _lamps_in(piece: MovementFactor | Item) -> Counter[str]:
    name, found = fold(piece.name), Counter[str]()
    for lamp, words in _IN_EQUIPMENT.items():
        if re.search(rf"(?<![a-z])({words})s?(?![a-z])(?!_oil)", name) and not name.startswith("huile"):
            found[lamp] = int(number[0]) if (number := re.search(_COUNT, name)) else 1
    return found


def light_from_pack(ctx: Context, creature: Creature, lamp: str) -> None:
    ctx.count(creature, _taken_out(lamp))
    take_lamp(ctx, creature, lamp)


def light_own_lamp(ctx: Context, creature: Creature) -> None:
    """The one that its sheet names is lit from the start, unless it is day."""
    lamp = creature.sheet.light
    wanted = ctx.battle.lighting != "day" and creature.standing and not lamp_in_hand(creature)
    if wanted and isinstance(lamp, str) and lamp in lamps_in_pack(creature):
        light_from_pack(ctx, creature, lamp)


def take_lamp(ctx: Context, creature: Creature, lamp: str) -> None:
    """What then has no hand left is stowed: a shield, a second weapon, or one that needs both hands."""
    ctx.emit(ConditionAdded(creature.id, _IN_HAND[lamp], quiet=True))
    kept = next((item for item in creature.gear if item.held and item.kind == "weapon"), None)
    gear = tuple(
        replace(item, held=False) if item.held and (item is not kept or item.hands > 1) else item
        for item in creature.gear
    )
    if gear != creature.gear:
        ctx.emit(GearChanged(creature.id, gear))


def put_out_lamp(ctx: Context, creature: Creature) -> None:
    if lamp := _let_go(ctx, creature):
        pack_lamp(ctx, creature, lamp)
        ctx.note(creature, say("lamp.put_out", who=creature.who, lamp=lamp_name(lamp)), icon=ICONS[lamp])


def pack_lamp(ctx: Context, creature: Creature, lamp: str) -> None:
    ctx.count(creature, _taken_out(lamp), -1)


def drop_lamp(ctx: Context, creature: Creature) -> None:
    """If it holds one, which burns on where it falls. That must not give away one who lies in wait."""
    if ctx.forecasting or creature.lies_in_wait:
        return
    if lamp := release_lamp(ctx, creature, creature.at):
        ctx.note(creature, say("lamp.dropped", who=creature.who, lamp=lamp_name(lamp)), icon=ICONS[lamp])


def release_lamp(ctx: Context, creature: Creature, onto: Square | None) -> str | None:
    """With no square to land on, it is lost."""
    if (lamp := _let_go(ctx, creature)) and onto:
        item = Item(lamp, EQUIPMENT, json.dumps({"name": lamp}), light=LAMP_RADIUS[lamp], lit=True)
        put_on_ground(ctx, creature.id, onto, [item])
    return lamp


def _let_go(ctx: Context, creature: Creature) -> str | None:
    if lamp := lamp_in_hand(creature):
        ctx.emit(ConditionRemoved(creature.id, _IN_HAND[lamp].key, _IN_HAND[lamp].name, quiet=True))
    return lamp


def _taken_out(lamp: str) -> str:
    """The counter of those that have left the pack, less those put back."""
    return f"taken_out:{lamp}"
