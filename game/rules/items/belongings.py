"""What a creature carries that can change hands: weapons, potions and equipment.

One of its own weapons that it gives up stays on its sheet, so that its skill with it is not lost.
"""

import json
from dataclasses import replace

from game.rules.actions.action import Action
from game.rules.actions.attacks import Heal
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import EQUIPMENT, POTION, Creature, Item
from game.rules.downtime.party import update_sheet
from game.rules.events import GearChanged
from game.rules.items.lamps import equipment_left
from game.rules.items.receiving import (
    change_doses,
    keeping_uses,
    limited_attacks,
    potion_item,
    spent_uses,
)


def belongings(battle: Battle, creature: Creature) -> list[Item]:
    return [
        *weapons_carried(battle, creature),
        *(potion_item(each.cure) for each in potions(battle, creature) for _ in range(_left(creature, each))),
        *(Item(piece.name, EQUIPMENT, piece.to_json(), hands=0) for piece in equipment_left(creature)),
    ]


def weapons_carried(battle: Battle, creature: Creature) -> list[Item]:
    """Shields too. Flasks that have all been thrown are left out."""
    rules, sheet = battle.rules, creature.sheet
    tracked = {item.name for item in rules.starting_gear(sheet)}
    untracked = [item for item in rules.downtime.own_weapons(battle, sheet) if item.name not in tracked]
    carried, attacks = [], limited_attacks(battle, creature)
    for item in (*untracked, *creature.gear):
        attack = attacks[item.name].pop(0) if attacks[item.name] else None
        spent = spent_uses(creature, attack) if attack else 0
        if not (attack and attack.aimed.is_consumable and not _left(creature, attack)):
            carried.append(replace(item, spent=spent))
    return carried


def potions(battle: Battle, creature: Creature) -> list[Heal]:
    cures = (action for action in battle.rules.actions(creature) if isinstance(action, Heal))
    return [each for each in cures if each.cure in creature.sheet.heals and each.cure.is_consumable]


def take_from(ctx: Context, creature: Creature, item: Item) -> None:
    """The item is one of its `belongings`."""
    sheet = creature.sheet
    if item.kind == POTION:
        doses = (each for each in potions(ctx.battle, creature) if _left(creature, each))
        cure = next(each.cure for each in doses if potion_item(each.cure) == item)
        change_doses(ctx, creature, next(n for n, each in enumerate(sheet.heals) if each is cure), -1)
    elif item.kind == EQUIPMENT:
        pieces = [piece.to_json() for piece in sheet.equipment]
        pieces.remove(item.sheet_json)
        update_sheet(ctx, creature, equipment=list(map(json.loads, pieces)))
    else:
        with keeping_uses(ctx, creature):
            if (bare := replace(item, spent=0)) in (gear := list(creature.gear)):
                gear.remove(bare)
                ctx.emit(GearChanged(creature.id, tuple(gear)))
            else:
                update_sheet(ctx, creature, given_away=[*sheet.given_away, item.name])


def _left(creature: Creature, action: Action) -> int:
    return action.uses_left(creature) or 0
