"""Rest, looted weapons and experience under AD&D."""

import re
from collections.abc import Sequence

from game.rules.actions.action import Picks
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.downtime.downtime_rules import DowntimeRules, Fields, Worth
from game.rules.downtime.party import update_sheet
from game.rules.events import CounterChanged
from game.rules.notation.named_rows import key_named
from game.rules.rulesets.adnd.combat.armour import pieces_of, set_wear
from game.rules.rulesets.adnd.combat.weapon_actions import as_item, item_fields
from game.rules.rulesets.adnd.downtime.experience import experience
from game.rules.rulesets.adnd.downtime.healing import LIGHT_ACTIVITY, heal_over_days
from game.rules.rulesets.adnd.sheet import AdndSheet, sheet_of
from game.rules.rulesets.adnd.sheet_entries import WeaponEntry
from game.rules.rulesets.adnd.tables import tables_of
from game.text import say

_NATURAL_WEAPONS = ("bite", "claws", "fists")
_PD_LEFT = re.compile(r" \(([0-9]{1,3}) PD\)$")


class AdndDowntime(DowntimeRules):
    rest_settings = (LIGHT_ACTIVITY,)
    rest_summary = say("rest.summary.adnd")
    platinum = 5

    def recover(self, ctx: Context, sleeper: Creature, days: int, picks: Picks) -> None:
        heal_over_days(ctx, sleeper, days, picks)

    def weapon_item(self, battle: Battle, written: Fields) -> Item | None:
        tables = tables_of(battle)
        if "damage" not in written and key_named(written["name"], tables.weapons) in (
            None,
            *_NATURAL_WEAPONS,
        ):
            return None
        return as_item(WeaponEntry.model_validate(written, context=tables), "damage", "range")

    def own_weapons(self, battle: Battle, sheet: AdndSheet) -> Sequence[Item]:
        tables = tables_of(battle)
        return [
            as_item(weapon) if weapon.row_in(tables) else as_item(weapon, "damage", "range", "area", "type")
            for weapon in sheet.still_carried(sheet.attacks)
            if weapon.is_consumable or (weapon.row_in(tables) and weapon.like not in _NATURAL_WEAPONS)
        ]

    def is_armour(self, battle: Battle, name: str) -> bool:
        return key_named(_PD_LEFT.sub("", name), tables_of(battle).armours) is not None

    def change_armour(self, ctx: Context, wearer: Creature, name: str) -> str | None:
        """A worn one has the PD left to its outermost piece in its name."""
        tables, old = tables_of(ctx.battle), None
        if armour := sheet_of(wearer).armour:
            outer = pieces_of(wearer, tables)[0]
            old = tables.armours[armour.name].name + f" {armour.magic:+}" * bool(armour.magic)
            old += f" ({outer.left} PD)" * (outer.left < outer.row.pd)
        update_sheet(ctx, wearer, armour={"name": _PD_LEFT.sub("", name)})
        left = _PD_LEFT.search(name)
        for depth, piece in enumerate(pieces_of(wearer, tables)):
            lost = max(0, piece.row.pd - int(left[1])) if left and not depth else 0
            ctx.emit(CounterChanged(wearer.id, f"pd_gone:{piece.key}", 0))
            set_wear(ctx, wearer, piece._replace(most=piece.row.pd, lost=lost))
        return old

    def attack_entry(self, battle: Battle, weapon: Item) -> Fields:
        return item_fields(weapon)

    def lasting_changes(self, battle: Battle, creature: Creature) -> Fields:
        """A sheet holds the wear of its outermost piece of armour."""
        tables = tables_of(battle)
        if (armour := sheet_of(creature).armour) is None:
            return {}
        piece = pieces_of(creature, tables)[0]
        shrinks = tables.repair.pd_lost * piece.row.perishes
        repairs = (piece.row.pd - piece.most) // shrinks if shrinks else armour.repairs
        return {"armour": armour.model_dump(mode="json") | {"wear": piece.lost, "repairs": repairs}}

    def worth(self, battle: Battle, foe: Creature, hero: Creature) -> Worth:
        _, items, points = experience(foe, tables_of(battle))
        assert isinstance(points, int)
        return Worth(points, say("xp.basis.adnd", base=items[0][1], factor=items[-1][1]), items)
