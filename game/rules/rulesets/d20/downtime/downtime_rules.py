"""Rest, looted weapons and experience under d20."""

import json
from fractions import Fraction
from math import isqrt

from game.rules.actions.action import Picks, Setting
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.downtime.downtime_rules import DowntimeRules, Fields, Worth
from game.rules.downtime.party import update_sheet
from game.rules.downtime.rest import mend
from game.rules.effects.apply import saving_throws
from game.rules.effects.conditions import add_condition, remove_condition, remove_tagged, stacked
from game.rules.effects.types import USUAL_DC, Condition, SavingThrow
from game.rules.notation.named_rows import gear_row, pluses_in
from game.rules.notation.treasure import armour_rating, rated_armour
from game.rules.rulesets.d20.conditions import DAMAGED_ARMOUR, armour_lost
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.drains import NEGATIVE_LEVELS
from game.rules.rulesets.d20.sheet_entries import WeaponEntry
from game.rules.rulesets.d20.tables import tables_of
from game.text import say

_BED_REST = Setting("bed_rest", say("rest.bed_rest"))
_XP_A_LEVEL = 300
"""What a foe is worth, for each level of a hero whose level is its challenge rating."""
_LOWEST_LEVEL, _WIDEST_GAP = 3, 7
_LEVEL_STEP = 1000
"""Level n + 1 takes n times this much more than level n."""


class D20Downtime(DowntimeRules):
    rest_settings = (_BED_REST,)
    rest_summary = say("rest.summary.d20")

    def recover(self, ctx: Context, sleeper: Creature, days: int, picks: Picks) -> None:
        stats, rate = stats_of(sleeper), self.drain_recovery(picks)
        level = max(1, stats.hit_dice)
        if stats.type not in ("construct", "undead"):
            basis = say("rest.basis.bed" if rate > 1 else "rest.basis.level", level=level, days=days)
            mend(ctx, sleeper, level * rate * days, basis)
        _save_against_negative_levels(ctx, sleeper)

    def drain_recovery(self, picks: Picks) -> int:
        return 2 if picks.get(_BED_REST.key) else 1

    def weapon_item(self, battle: Battle, written: Fields) -> Item | None:
        tables, name = tables_of(battle), written["name"]
        row = gear_row(tables.weapons, name)
        if "damage" not in written and not (row and row.hands):
            shield = gear_row(tables.shields, name)
            return Item(name, "shield", str(shield.bonus + sum(pluses_in(name)))) if shield else None
        fields = {"dice" if key == "damage" else key: value for key, value in written.items()}
        entry = WeaponEntry.model_validate(fields | {"made_for": "medium"}, context=tables)
        return Item(name, "weapon", entry.to_json(), entry.hands)

    def is_armour(self, battle: Battle, name: str) -> bool:
        return bool(gear_row(tables_of(battle).armours, name) or armour_rating(name))

    def change_armour(self, ctx: Context, wearer: Creature, name: str) -> str | None:
        """An AC that the sheet states is worked out afresh, and keeps what the armour did not explain."""
        before = stats_of(wearer)
        dents = sum(map(armour_lost, wearer.tagged(DAMAGED_ARMOUR)))
        remove_tagged(ctx, wearer, DAMAGED_ARMOUR)
        if (old := before.sheet.armour) and gear_row(tables_of(ctx.battle).armours, old):
            old += f" (-{dents})" * bool(dents)
        else:
            old = rated_armour(sum(part.value for part in before.ac.parts if part.type == "armour") - dents)
        update_sheet(ctx, wearer, ac=None, touch=None, flat_footed=None)
        unexplained = before.ac.sum - stats_of(wearer).ac.sum if before.sheet.armour else 0
        update_sheet(ctx, wearer, armour=str(armour_rating(name) or name))
        if unexplained:
            update_sheet(ctx, wearer, ac=stats_of(wearer).ac.sum + unexplained)
        return old

    def attack_entry(self, battle: Battle, weapon: Item) -> Fields:
        """It keeps its dice, but not its first owner's totals."""
        entry = battle.rules.read(weapon.sheet_json, WeaponEntry)
        dice = entry.damage._replace(bonus=0) if entry.damage else entry.dice
        own = {
            "bonus": None,
            "further": (),
            "damage": None,
            "dice": dice,
            "scales": entry.scales and not entry.damage,
        }
        return dict(json.loads(entry.model_copy(update=own).to_json()))

    def lasting_changes(self, battle: Battle, creature: Creature) -> Fields:
        own, carried = (
            [(item.name, item.sheet_json) for item in gear if item.kind == "shield"]
            for gear in (battle.rules.starting_gear(creature.sheet), creature.gear)
        )
        if own[:1] == carried[:1]:
            return {}
        return {"shield": next((bonus if name == "shield" else name for name, bonus in carried), None)}

    def worth(self, battle: Battle, foe: Creature, hero: Creature) -> Worth:
        stated = stats_of(foe).sheet.cr
        rating = Fraction(stated or max(1, stats_of(foe).hit_dice))
        points = award(rating, max(1, stats_of(hero).hit_dice))
        return Worth(points, say("xp.basis.cr" if stated else "xp.basis.cr_guessed", cr=str(rating)))

    def level_earned(self, hero: Creature) -> int | None:
        level = (1 + isqrt(1 + 8 * hero.sheet.xp // _LEVEL_STEP)) // 2
        return level if level > stats_of(hero).hit_dice else None


def _save_against_negative_levels(ctx: Context, sleeper: Creature) -> None:
    """One save for each. Those that fail stay for good, under another name, until the GM lowers the sheet."""
    if not (drain := sleeper.condition(NEGATIVE_LEVELS)) or not drain.modifiers:
        return
    save, levels = SavingThrow(drain.name, "fort", drain.dc or USUAL_DC), abs(drain.modifiers[0].value)
    lost = sum(saving_throws(ctx, [sleeper], save)[sleeper] == "failed" for _ in range(levels))
    remove_condition(ctx, sleeper, drain.key)
    if lost:
        modifiers = tuple(each._replace(value=-lost) for each in drain.modifiers)
        for_good = Condition("lost_levels", say("rest.lost_levels"), drain.icon, modifiers=modifiers)
        add_condition(ctx, sleeper, stacked(sleeper, for_good, "add"))


def award(rating: Fraction, level: int) -> int:
    """It doubles for every two points by which the challenge rating is above the hero's level.

    >>> [award(Fraction(rating), 5) for rating in ("1/2", 3, 4, 5, 6, 7)]
    [150, 750, 1000, 1500, 2250, 3000]
    """
    level = max(level, _LOWEST_LEVEL)
    if (gap := min(_WIDEST_GAP, max(1, int(rating)) - level)) < -_WIDEST_GAP:
        return 0
    odd = Fraction(3, 2) ** (abs(gap) % 2)
    factor = (2 ** (abs(gap) // 2) * odd) ** (1 if gap > 0 else -1)
    points = _XP_A_LEVEL * level * factor
    return int((min(points, _XP_A_LEVEL) * rating if rating <= 1 else points) + Fraction(1, 2))
