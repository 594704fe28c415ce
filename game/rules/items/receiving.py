"""A creature gets a thing: potions and equipment go onto its sheet, and the rest into its gear."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from game.rules.actions.action import Action
from game.rules.aimed import Cure
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import EQUIPMENT, POTION, Creature, Item
from game.rules.downtime.party import update_sheet
from game.rules.events import CounterChanged, GearChanged
from game.rules.items.lamps import own_lamp_like

if TYPE_CHECKING:
    # Attacks drop and pick up gear, and so import this.
    from game.rules.actions.attacks import Attack


def potion_item(cure: Cure) -> Item:
    """One dose."""
    return Item(cure.name, POTION, cure.model_copy(update={"uses": 1}).to_json(), hands=0)


def give_to(ctx: Context, creature: Creature, item: Item) -> None:
    sheet = creature.sheet
    if item.kind == POTION:
        alike = (
            n for n, cure in enumerate(sheet.heals) if cure.uses is not None and potion_item(cure) == item
        )
        if (index := next(alike, None)) is None:
            _append_entry(ctx, creature, "heals", item.sheet_json)
        else:
            change_doses(ctx, creature, index, 1)
    elif item.kind == EQUIPMENT:
        if lamp := own_lamp_like(creature, item):
            # Or the new one would be taken for the one that it already has.
            _append_entry(ctx, creature, "equipment", json.dumps({"name": lamp}))
        _append_entry(ctx, creature, "equipment", item.sheet_json)
    else:
        with keeping_uses(ctx, creature, item):
            ctx.emit(GearChanged(creature.id, (*creature.gear, replace(item, held=False, spent=0))))


def _append_entry(ctx: Context, creature: Creature, field: str, entry_json: str) -> None:
    entries = json.loads(creature.sheet.to_json())[field]
    update_sheet(ctx, creature, **{field: [*entries, json.loads(entry_json)]})


def change_doses(ctx: Context, creature: Creature, index: int, more: int) -> None:
    heals = json.loads(creature.sheet.to_json())["heals"]
    heals[index]["uses"] += more
    update_sheet(ctx, creature, heals=heals)


def spent_uses(creature: Creature, action: Action) -> int:
    return creature.counters.get(action.use_counter, 0)


def limited_attacks(battle: Battle, creature: Creature) -> defaultdict[str, list[Attack]]:
    """By name."""
    attacks = defaultdict(list)
    for attack in battle.rules.attacks(creature):
        if attack.aimed.uses is not None:
            attacks[attack.aimed.name].append(attack)
    return attacks


@contextmanager
def keeping_uses(ctx: Context, creature: Creature, arriving: Item | None = None) -> Iterator[None]:
    """Uses are counted under an action's key, which may change when a weapon comes or goes."""
    before = limited_attacks(ctx.battle, creature)
    spent = {name: [spent_uses(creature, attack) for attack in attacks] for name, attacks in before.items()}
    if arriving:
        spent.setdefault(arriving.name, []).append(arriving.spent)
    yield
    for name, attacks in limited_attacks(ctx.battle, creature).items():
        for attack, count in zip(attacks, spent.get(name, ()), strict=False):
            if count != spent_uses(creature, attack):
                ctx.emit(CounterChanged(creature.id, attack.use_counter, count))
