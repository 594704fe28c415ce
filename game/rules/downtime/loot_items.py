"""The things that a line of loot stands for."""

from contextlib import suppress
from typing import get_args

from pydantic import ValidationError

from game.rules.aimed import Cure
from game.rules.battle import Battle
from game.rules.creature import EQUIPMENT, Item
from game.rules.downtime.downtime_rules import Fields
from game.rules.items.receiving import potion_item
from game.rules.notation.named_rows import gear_row
from game.rules.notation.treasure import (
    LootLine,
    sounds_consumable,
    sounds_like_cure,
)
from game.rules.sheet import MovementFactor

_THROW = 6
"""How many squares a looted flask carries."""
_MOST_COPIES = 20
"""More than this many of one thing make a single heap."""


def items_of(battle: Battle, line: LootLine, count: int) -> list[Item]:
    """Potions and weapons if the ruleset knows them or the line gives their dice, and otherwise equipment."""
    for name in line.spellings if count <= _MOST_COPIES else ():
        # What the ruleset would refuse on a sheet, such as a sword +50, is still found.
        with suppress(ValidationError):
            if item := _usable_item(battle, name, line):
                return [item] * count
    name, copies = line.name + f" ({line.dice})" * bool(line.dice), 1
    if line.one_by_one and count <= _MOST_COPIES:
        copies = count
    elif line.one_by_one or line.quantity.sides:
        name = f"{name} ×{count}"
    elif count > 1:
        name = f"{count} {name}"
    return [Item(name[:80], EQUIPMENT, MovementFactor(name=name[:80]).to_json(), hands=0)] * copies


def _usable_item(battle: Battle, name: str, line: LootLine) -> Item | None:
    rules = battle.rules
    listed = gear_row(rules.tables.potions, name)
    if (amount := line.dice if line.dice and sounds_like_cure(name) else listed and listed.amount) is None:
        written: Fields = {"name": name} | ({"damage": str(line.dice)} if line.dice else {})
        thrown_once = {"uses": 1, "range": _THROW} if line.dice and sounds_consumable(name) else {}
        return rules.downtime.weapon_item(battle, written | thrown_once)
    # A ruleset's own form of entry may fill in more, and doses stack only if their entries are equal.
    cure = Cure(name=name, amount=amount, consumable=None if sounds_consumable(name) else True)
    form = get_args(rules.sheet_form.model_fields["heals"].annotation)[0]
    return potion_item(rules.read(cure.to_json(), form))
