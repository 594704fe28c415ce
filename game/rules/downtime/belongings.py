"""What a creature carries that can change hands: weapons, potions and equipment.

Potions and equipment are entries of its sheet. A weapon that it finds joins its gear, while one of its own
that it gives up stays on its sheet, so that its skill with that weapon is not lost.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from game.rules.actions.action import Action
from game.rules.actions.attacks import Attack, Heal
from game.rules.aimed import Cure
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.downtime.party import update_sheet
from game.rules.events import CounterChanged, GearChanged

POTION, EQUIPMENT = "potion", "equipment"


def potion_item(cure: Cure) -> Item:
    """One dose."""
    return Item(cure.name, POTION, cure.model_copy(update={"uses": 1}).to_json(), hands=0)


def belongings(battle: Battle, creature: Creature) -> list[Item]:
    return [
        *weapons_carried(battle, creature),
        *(potion_item(each.cure) for each in potions(battle, creature) for _ in range(_left(creature, each))),
        *(Item(piece.name, EQUIPMENT, piece.to_json(), hands=0) for piece in creature.sheet.equipment),
    ]


def weapons_carried(battle: Battle, creature: Creature) -> list[Item]:
    """Shields too. Flasks that have all been thrown are left out."""
    rules, sheet = battle.rules, creature.sheet
    tracked = {item.name for item in rules.starting_gear(sheet)}
    untracked = [item for item in rules.downtime.own_weapons(battle, sheet) if item.name not in tracked]
    carried, attacks = [], _limited_attacks(battle, creature)
    for item in (*untracked, *creature.gear):
        attack = attacks[item.name].pop(0) if attacks[item.name] else None
        spent = _spent(creature, attack) if attack else 0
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
        _change_doses(ctx, creature, next(n for n, each in enumerate(sheet.heals) if each is cure), -1)
    elif item.kind == EQUIPMENT:
        pieces = [piece.to_json() for piece in sheet.equipment]
        pieces.remove(item.sheet_json)
        update_sheet(ctx, creature, equipment=list(map(json.loads, pieces)))
    else:
        with _keeping_uses(ctx, creature):
            if (bare := replace(item, spent=0)) in (gear := list(creature.gear)):
                gear.remove(bare)
                ctx.emit(GearChanged(creature.id, tuple(gear)))
            else:
                update_sheet(ctx, creature, given_away=[*sheet.given_away, item.name])


def give_to(ctx: Context, creature: Creature, item: Item) -> None:
    sheet = creature.sheet
    if item.kind == POTION:
        alike = (
            n for n, cure in enumerate(sheet.heals) if cure.uses is not None and potion_item(cure) == item
        )
        if (index := next(alike, None)) is None:
            _append_entry(ctx, creature, "heals", item)
        else:
            _change_doses(ctx, creature, index, 1)
    elif item.kind == EQUIPMENT:
        _append_entry(ctx, creature, "equipment", item)
    else:
        with _keeping_uses(ctx, creature, item):
            ctx.emit(GearChanged(creature.id, (*creature.gear, replace(item, held=False, spent=0))))


def _append_entry(ctx: Context, creature: Creature, field: str, item: Item) -> None:
    entries = json.loads(creature.sheet.to_json())[field]
    update_sheet(ctx, creature, **{field: [*entries, json.loads(item.sheet_json)]})


def _change_doses(ctx: Context, creature: Creature, index: int, more: int) -> None:
    heals = json.loads(creature.sheet.to_json())["heals"]
    heals[index]["uses"] += more
    update_sheet(ctx, creature, heals=heals)


def _left(creature: Creature, action: Action) -> int:
    return action.uses_left(creature) or 0


def _spent(creature: Creature, action: Action) -> int:
    return creature.counters.get(action.use_counter, 0)


def _limited_attacks(battle: Battle, creature: Creature) -> defaultdict[str, list[Attack]]:
    """By name."""
    attacks = defaultdict(list)
    for attack in battle.rules.attacks(creature):
        if attack.aimed.uses is not None:
            attacks[attack.aimed.name].append(attack)
    return attacks


@contextmanager
def _keeping_uses(ctx: Context, creature: Creature, arriving: Item | None = None) -> Iterator[None]:
    """Uses are counted under an action's key, which may change when a weapon comes or goes."""
    before = _limited_attacks(ctx.battle, creature)
    spent = {name: [_spent(creature, attack) for attack in attacks] for name, attacks in before.items()}
    if arriving:
        spent.setdefault(arriving.name, []).append(arriving.spent)
    yield
    for name, attacks in _limited_attacks(ctx.battle, creature).items():
        for attack, count in zip(attacks, spent.get(name, ()), strict=False):
            if count != _spent(creature, attack):
                ctx.emit(CounterChanged(creature.id, attack.use_counter, count))
