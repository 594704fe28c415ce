"""Who the party is, and changes to its members' sheets."""

import json
from typing import Any

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.types import SUMMONED
from game.rules.events import SheetChanged


def party_of(battle: Battle) -> list[Creature]:
    """The living of the players' side, awake or not, and their mounts."""
    return [
        creature
        for creature in battle.present()
        if creature.side == battle.party and creature.alive and not is_summoned(creature)
    ]


def is_summoned(creature: Creature) -> bool:
    """Such a one has no share, leaves no loot and earns nobody experience."""
    return SUMMONED in creature.counters


def adventurers(battle: Battle) -> list[Creature]:
    """Those of the party who take a share of gold and experience."""
    return [creature for creature in party_of(battle) if creature.sheet.fights]


def update_sheet(ctx: Context, creature: Creature, **fields: Any) -> None:
    """Each field is given as the sheet's JSON has it."""
    rules = ctx.battle.rules
    sheet = rules.read(json.dumps(json.loads(creature.sheet.to_json()) | fields), rules.sheet_form)
    ctx.emit(SheetChanged(creature.id, creature.name, sheet.to_json(), creature.size))
