"""Rest and looted weapons under the rulebook, whose source says nothing of either."""

from collections.abc import Sequence

from game.rules.actions.action import Picks
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.downtime.downtime_rules import DowntimeRules, Fields
from game.rules.downtime.rest import mend
from game.rules.notation.named_rows import gear_row, key_within, pluses_in
from game.rules.rulesets.rulebook.sheet import RulebookSheet, WeaponEntry, sheet_of
from game.rules.rulesets.rulebook.tables import tables_of
from game.text import say


class RulebookDowntime(DowntimeRules):
    rest_summary = say("rest.summary.rulebook")

    def recover(self, ctx: Context, sleeper: Creature, days: int, picks: Picks) -> None:
        con = sheet_of(sleeper).stats.con
        each = max(1, con // tables_of(ctx.battle).rest_divisor)
        mend(ctx, sleeper, days * each, say("rest.basis.con", con=con, each=each, days=days))

    def drain_recovery(self, picks: Picks) -> int:
        """What a point is worth on a d100."""
        return 5

    def weapon_item(self, battle: Battle, written: Fields) -> Item | None:
        if row := gear_row(tables_of(battle).weapons, written["name"]):
            damage = row.damage._replace(bonus=row.damage.bonus + sum(pluses_in(written["name"])))
            written = {"damage": str(damage), "range": row.range} | written
        return _as_item(WeaponEntry.model_validate(written)) if "damage" in written else None

    def own_weapons(self, battle: Battle, sheet: RulebookSheet) -> Sequence[Item]:
        """Nothing but its name tells a sword from a bite or a spell."""
        listed = tables_of(battle).weapons
        return [
            _as_item(weapon)
            for weapon in sheet.still_carried(sheet.attacks)
            if weapon.is_consumable or (key_within(weapon.name, listed) and not weapon.area)
        ]


def _as_item(weapon: WeaponEntry) -> Item:
    return Item(weapon.name, sheet_json=weapon.to_json(), hands=0)
