"""A weapon in the hands of one creature: its attack bonuses, its damage and its criticals."""

from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.notation.named_rows import count_in
from game.rules.rulesets.d20.bonus_stacking import BonusStack, TypedBonus, stacked_total
from game.rules.rulesets.d20.derived_stats import DerivedStats
from game.rules.rulesets.d20.notation import Critical
from game.rules.rulesets.d20.sheet_entries import WeaponEntry
from game.rules.rulesets.d20.sizes import SIZES, resized
from game.text import say, term

_OTHER = say("d20.other")


class WeaponStats(NamedTuple):
    entry: WeaponEntry
    strikes: tuple[BonusStack, ...]
    """The attack bonus of each strike that one action gives."""
    damage: Dice
    critical: Critical
    traits: tuple[str, ...]
    finesse: bool
    """It is aimed with DEX, even in melee."""
    strength_share: float
    """How many times a STR bonus counts in its damage."""


def weapon_stats(
    stats: DerivedStats, entry: WeaponEntry, *, borrowed: bool = False, secondary: bool = False
) -> WeaponStats:
    """A borrowed weapon keeps its dice, but not its owner's totals. A secondary one adds half of STR."""
    name, dice = term(entry.name), entry.damage or entry.dice or Dice()
    finesse = entry.quality == "finesse"
    first = stats.attack_bonus(name, melee=entry.in_melee, finesse=finesse, weapon=entry)
    made_for = entry.made_for or stats.stature
    if entry.scales and not entry.damage:
        dice = resized(dice, made_for, stats.tables)
    if steps := abs(SIZES[made_for].step - SIZES[stats.stature].step):
        first = first.plus(TypedBonus(say("d20.wrong_size"), steps * stats.tables.wrong_size))
    if entry.bonus is not None and not borrowed:
        first = BonusStack.of(name, (*first.parts, TypedBonus(_OTHER, entry.bonus - first.sum)))
        further = entry.further
    else:
        repeats = (entry.hands or entry.unarmed) and entry.reload == "free"
        count = min(3, (stats.base_attack - 1) // 5) if repeats else 0
        further = tuple(first.sum - 5 * step for step in range(1, count + 1))
        further = further or (first.sum,) * (count_in(entry.name) - 1) * (not entry.hands)
    later = (first.plus(TypedBonus(say("d20.further"), bonus - first.sum)) for bonus in further)
    if borrowed or not entry.damage:
        strength = _strength_bonus(stats, entry)
        flat = (min(strength, strength // 2) if secondary else strength) + entry.enhancement
        flat += stacked_total(stats.bonuses_to("damage", weapon=entry))
        dice = Dice(dice.sides, flat + (0 if entry.damage else dice.bonus))
    traits = row.traits if (row := stats.weapon_row(entry)) else ()
    nimble = finesse and "weapon_finesse" in stats.feats and stats.modifier["dex"] > stats.modifier["str"]
    return WeaponStats(
        stats.with_reach(entry),
        (first, *later),
        dice,
        _critical(stats, entry, borrowed),
        traits,
        nimble,
        _strength_share(entry),
    )


def _critical(stats: DerivedStats, entry: WeaponEntry, borrowed: bool) -> Critical:
    """Improved Critical doubles the threat range that the list gives, but not one that is written."""
    critical = Critical.parse(entry.critical)
    if any(feat.key == "improved_critical" and stats.is_for(feat, entry) for feat in stats.feat_list):
        row = stats.weapon_row(entry)
        if row and row.critical == entry.critical and (borrowed or not entry.damage):
            return critical._replace(threat=max(2, 2 * critical.threat - 21))
    return critical


def _strength_bonus(stats: DerivedStats, entry: WeaponEntry) -> int:
    """A bow takes a penalty, but gains nothing."""
    if (strength := stats.modifier["str"]) > 0:
        return int(strength * _strength_share(entry))
    return strength * (entry.is_weapon and entry.quality != "crossbow")


def _strength_share(entry: WeaponEntry) -> float:
    if not entry.is_weapon:
        return 0
    return (1.5 if entry.hands == 2 else 1) if entry.in_melee else entry.quality == "thrown"
