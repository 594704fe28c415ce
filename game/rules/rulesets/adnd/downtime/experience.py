"""What a monster is worth: a base for its hit dice, multiplied once by 1 plus every factor."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import floor

from game.rules.actions.action import Picks
from game.rules.calculators import Breakdown, Calculator
from game.rules.checks import total
from game.rules.creature import Creature, Status
from game.rules.rulesets.adnd.combat.defences import absorption, ced
from game.rules.rulesets.adnd.combat.weapon_stats import WeaponStats, strength_bonuses
from game.rules.rulesets.adnd.notation import HitDice
from game.rules.rulesets.adnd.sheet import AdndSheet, sheet_of
from game.rules.rulesets.adnd.tables import DAMAGE_TYPES, AdndTables, look_up
from game.text import Phrase, Text, say, term

_DECIMALS = 6
"""Sums of factors are rounded to this, to drop floating-point error."""


def experience(monster: Creature, tables: AdndTables) -> Breakdown:
    sheet, rules = sheet_of(monster), tables.experience
    hit_dice = _hit_dice(sheet, tables)
    base = look_up(rules.base, hit_dice.level) + rules.further_die * max(0, hit_dice.level - max(rules.base))
    factors = _factors(monster, tables, hit_dice)
    summed = round(1 + sum(factor for _, factor in factors), _DECIMALS)
    multiplier = max(rules.least_factor, summed)
    known = sheet.hit_dice or sheet.class_name
    items: list[tuple[Phrase, Phrase | float]] = [
        (say("adnd.xp.base" if known else "adnd.xp.base_guessed", dice=str(hit_dice)), base),
        (say("adnd.xp.start"), 1),
        *factors,
        (say("adnd.xp.multiplier" if multiplier == summed else "adnd.xp.least"), multiplier),
    ]
    award = floor(round(base * multiplier, _DECIMALS) + 0.5)
    return Breakdown(say("adnd.xp.of", who=monster.who), items, award)


def _hit_dice(sheet: AdndSheet, tables: AdndTables) -> HitDice:
    if sheet.hit_dice:
        return HitDice.parse(sheet.hit_dice)
    guess = max(1, round(sheet.hp / tables.monsters.hp_per_die))
    return HitDice(Fraction(sheet.level if sheet.class_name else guess))


def _factors(monster: Creature, tables: AdndTables, hit_dice: HitDice) -> list[tuple[Text, float]]:
    sheet, rules = sheet_of(monster), tables.experience
    stated: dict[str, int] = {}
    for power in sheet.powers:
        stated[power.name] = stated.get(power.name, 0) + power.count
    factors = []
    for key, count in (_derived_powers(monster, tables, hit_dice) | stated).items():
        if count > 0:
            name, each = term(rules.powers[key].name), rules.powers[key].factor
            text = name if count == 1 else say("adnd.xp.times", power=name, count=count, each=each)
            factors.append((text, round(count * each, _DECIMALS)))
    intelligence, per_die = sheet.abilities.intelligence, float(sheet.hp / hit_dice.dice)
    # The last row is "more than 8", so 8.5 reaches it where 7.5 stays at 7.
    row = per_die + 1 if per_die > max(rules.hp_per_die) - 1 else per_die
    return [
        *factors,
        (say("adnd.xp.intelligence", score=intelligence), look_up(rules.intelligence, intelligence)),
        (say("adnd.xp.morale", score=sheet.morale), look_up(rules.morale, sheet.morale)),
        (say("adnd.xp.per_die", hp=round(per_die, 2)), look_up(rules.hp_per_die, row)),
    ]


def _derived_powers(monster: Creature, tables: AdndTables, hit_dice: HitDice) -> dict[str, int]:
    """The powers that the rest of the sheet shows, so that nobody has to list them."""
    sheet, rules = sheet_of(monster), tables.experience
    fresh = replace(monster, status=Status.STANDING, conditions=(), counters={})
    weapons = [WeaponStats(sheet, tables, each) for each in sheet.entries if not (each.spell or each.cures)]
    melee = [weapon.rate for weapon in weapons if weapon.entry.in_melee and not weapon.entry.area]
    rates = [*(weapon.rate for weapon in weapons), sum(melee) if sheet.routine else 0]
    best_ced = max(total(ced(fresh, tables, damage_type)) for damage_type in DAMAGE_TYPES)
    thickest = max(total(absorption(fresh, tables, damage_type)) for damage_type in DAMAGE_TYPES)
    heavy = [weapon for weapon in weapons if _most_damage(weapon) >= rules.heavy_damage]
    spells = (tables.spells.get(entry.like or "") for entry in sheet.entries)
    return {
        "extra_attacks": int(max(rates)) - rules.usual_attacks,
        "ranged_attacks": any(not each.entry.in_melee or (each.row and each.row.thrown) for each in weapons),
        "strength_damage": strength_bonuses(sheet, tables)[1],
        "heavy_attacks": sum(max(1, int(weapon.rate)) for weapon in heavy),
        "paralysing_touch": any(weapon.entry.holds and weapon.entry.in_melee for weapon in weapons),
        "ranged_paralysis": any(weapon.entry.holds and not weapon.entry.in_melee for weapon in weapons),
        "high_ced": (best_ced - rules.usual_ced) // tables.point,
        "high_absorption": thickest - rules.usual_absorption,
        "flight": sheet.flies or sheet.fly > 0,
        "extra_hp": hit_dice.bonus,
        "huge": sheet.size_category in ("huge", "gargantuan"),
        "spell_level": max((spell.level for spell in spells if spell), default=0),
    }


def _most_damage(weapon: WeaponStats) -> int:
    return weapon.dice.chances()[-1][0] + total(weapon.damage)


def _breakdowns(tables: AdndTables, creatures: Sequence[Creature], picks: Picks) -> list[Breakdown]:
    monsters = [creature for creature in creatures if not creature.is_hero]
    breakdowns = [experience(monster, tables) for monster in monsters]
    if len(breakdowns) < 2:
        return breakdowns
    awards = [(monster.name, each.total) for monster, each in zip(monsters, breakdowns, strict=True)]
    in_all = sum(award for _, award in awards if isinstance(award, int))
    return [*breakdowns, Breakdown(say("adnd.xp.all"), awards, in_all)]


EXPERIENCE = Calculator("xp", _breakdowns, end_screen="losers")
