"""Putting on armour that has been found."""

import json
from dataclasses import dataclass

from pydantic import ValidationError

from game.rules.battle import Battle
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.creature import EQUIPMENT, Creature, Item
from game.rules.errors import RefusalError
from game.rules.items.belongings import belongings, take_from
from game.rules.items.receiving import give_to
from game.text import say, term


def can_wear(battle: Battle, wearer: Creature, item: Item) -> bool:
    return (
        item.kind == EQUIPMENT and wearer.sheet.fights and battle.rules.downtime.is_armour(battle, item.name)
    )


@dataclass(slots=True)
class WearArmour(Command):
    """What it wore goes into its pack."""

    who: int
    item: Item

    def run(self, ctx: Context) -> None:
        battle, name = ctx.battle, term(self.item.name)
        wearer = creature_for(battle, self.who)
        if self.item not in belongings(battle, wearer) or not can_wear(battle, wearer, self.item):
            raise RefusalError(say("loot.gone", item=name))
        ctx.refuse(say("loot.in_fight") if battle.round else None)
        take_from(ctx, wearer, self.item)
        try:
            old = battle.rules.downtime.change_armour(ctx, wearer, self.item.name)
        except ValidationError:  # Such as a mail +50.
            raise RefusalError(say("loot.cannot_wear", item=name)) from None
        if old:
            give_to(ctx, wearer, Item(old, EQUIPMENT, json.dumps({"name": old}), hands=0))
        ctx.note(wearer, say("loot.wears", who=wearer.who, item=name), icon="tshirt-crew")
