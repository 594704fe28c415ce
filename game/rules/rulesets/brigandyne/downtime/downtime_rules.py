"""Rest and looted weapons under Brigandyne."""

from game.rules.actions.action import Picks
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.dice import Dice
from game.rules.downtime.downtime_rules import DowntimeRules, Fields
from game.rules.downtime.party import update_sheet
from game.rules.downtime.record import WOUNDS
from game.rules.downtime.rest import reset_counters
from game.rules.notation.named_rows import gear_row, pluses_in
from game.rules.notation.treasure import armour_rating, rated_armour
from game.rules.rulesets.brigandyne.combat.wielding import ARMOUR_LOST, armour_left, as_item
from game.rules.rulesets.brigandyne.downtime.healing import MEND_ARMOUR, long_rest
from game.rules.rulesets.brigandyne.fatigue import FATIGUE
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import say


class BrigandyneDowntime(DowntimeRules):
    rest_settings = (MEND_ARMOUR,)
    rest_summary = say("rest.summary.brigandyne")

    def recover(self, ctx: Context, sleeper: Creature, days: int, picks: Picks) -> None:
        long_rest(ctx, sleeper, days, picks)

    def drain_recovery(self, picks: Picks) -> int:
        """What a point is worth on a d100."""
        return 5

    def weapon_item(self, battle: Battle, written: Fields) -> Item | None:
        """Damage is the units die plus a bonus, so only the bonus of written dice counts."""
        tables = tables_of(battle)
        if "damage" in written:
            written = written | {"damage": Dice.parse(written["damage"]).bonus}
        if (row := gear_row(tables.weapons, written["name"])) and not row.natural_weapon:
            listed = row.model_dump(exclude={"also"})
            written = listed | {"damage": row.damage + sum(pluses_in(written["name"]))} | written
        return as_item(WeaponEntry.model_validate(written, context=tables)) if "damage" in written else None

    def is_armour(self, battle: Battle, name: str) -> bool:
        return bool(_protection(battle, name))

    def change_armour(self, ctx: Context, wearer: Creature, name: str) -> str | None:
        old = rated_armour(armour_left(wearer))
        reset_counters(ctx, wearer, ARMOUR_LOST)
        update_sheet(ctx, wearer, armour=_protection(ctx.battle, name))
        return old

    def lasting_changes(self, battle: Battle, creature: Creature) -> Fields:
        """Fatigue is no wound."""
        return {WOUNDS: max(0, creature.sheet.hp - creature.hp - creature.counters.get(FATIGUE, 0))}


def _protection(battle: Battle, name: str) -> int | None:
    row = gear_row(tables_of(battle).armours, name)
    return max(0, row.protection + sum(pluses_in(name))) if row else armour_rating(name)
