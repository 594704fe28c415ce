"""A sheet's weapons as actions. Those that can be thrown are items too, since they end up on the ground."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from game.rules.actions.action import Action
from game.rules.actions.effect_actions import only_helps
from game.rules.context import Context
from game.rules.creature import Item
from game.rules.events import GearChanged
from game.rules.items.ground import take_from_ground
from game.rules.rulesets.adnd.combat.archery import BowAttack
from game.rules.rulesets.adnd.combat.attack import WeaponAttack
from game.rules.rulesets.adnd.combat.weapon_stats import WeaponStats
from game.rules.rulesets.adnd.sheet import AdndSheet
from game.rules.rulesets.adnd.sheet_entries import WeaponEntry
from game.rules.rulesets.adnd.spells import HealingSpell, HelpfulSpell
from game.rules.rulesets.adnd.tables import AdndTables


def as_item(entry: WeaponEntry, *also: str) -> Item:
    """It keeps what belongs to the weapon, and `also` those fields, but not its owner's skill."""
    fields = entry.model_dump_json(include={"like", "magic", "uses", "consumable", *also}, exclude_none=True)
    return Item(entry.name, sheet_json=fields, hands=0, held=True)


def item_fields(item: Item) -> dict[str, Any]:
    """In older saves an item holds only the key of its row."""
    fields = json.loads(item.sheet_json) if item.sheet_json.startswith("{") else {"like": item.sheet_json}
    return {"name": item.name, **fields}


def throwing_weapons(sheet: AdndSheet, tables: AdndTables) -> tuple[Item, ...]:
    return tuple(
        as_item(entry) for entry in sheet.still_carried(sheet.entries) if _can_be_thrown(entry, tables)
    )


def actions_of(
    sheet: AdndSheet, tables: AdndTables, gear: tuple[Item, ...], is_boon: Callable[[str], bool]
) -> Iterator[Action]:
    carried, gone = Counter(item.name for item in gear), Counter(sheet.given_away)
    # What it picks up from others, it wields with its own skill.
    own = {(entry.name, entry.magic) for entry in sheet.entries}
    weapons = (item for item in gear if item.kind == "weapon")
    items = {item.name: WeaponEntry.model_validate(item_fields(item), context=tables) for item in weapons}
    found = [entry for entry in items.values() if (entry.name, entry.magic) not in own]
    for index, entry in enumerate((*sheet.entries, *found)):
        gone[entry.name] -= 1
        if gone[entry.name] >= 0 and not carried[entry.name]:
            continue
        stats = WeaponStats(sheet, tables, entry)
        if entry.cures:
            yield HealingSpell(index, stats)
        elif entry.allies or (entry.spell and not any(stats.dice) and only_helps(entry, is_boon)):
            yield HelpfulSpell(index, stats)
        elif not _can_be_thrown(entry, tables):
            yield BowAttack(index, stats) if stats.bow and not entry.area else WeaponAttack(index, stats)
        elif carried[entry.name]:
            carried[entry.name] -= 1
            yield WeaponAttack(index, stats)
            yield WeaponAttack(index, WeaponStats(sheet, tables, entry, thrown=True))


def gather_thrown_weapons(ctx: Context) -> None:
    """After a fight, those still standing take back their own."""
    battle = ctx.battle
    for creature in battle.fighters():
        missing = Counter(item.name for item in battle.rules.starting_gear(creature.sheet))
        missing.subtract(item.name for item in creature.gear)
        for dropped in battle.ground_items:
            if missing[dropped.item.name] > 0:
                missing[dropped.item.name] -= 1
                take_from_ground(ctx, creature.id, *dropped)
                ctx.emit(GearChanged(creature.id, (*creature.gear, dropped.item)))


def _can_be_thrown(entry: WeaponEntry, tables: AdndTables) -> bool:
    row = entry.row_in(tables)
    return bool(row and row.thrown) and entry.in_melee and not entry.area
