"""Weapons in hand, and the armour worn."""

from dataclasses import replace
from typing import cast, get_args

from game.rules.actions.gear import drop, hands_for_gear, hands_in_use, held
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.events import GearChanged
from game.rules.items.lamps import drop_lamp
from game.rules.ruleset import Ruleset
from game.rules.rulesets.brigandyne.sheet import BrigandyneSheet, bonuses, sheet_of
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import BrigandyneTables, Length
from game.text import say, term

ARMOUR_LOST = "armour_lost"
LENGTHS = {length: -index for index, length in enumerate(get_args(Length))}
"""Each weapon length as a number, which is higher for a longer one."""
_FISTS = '"fists"'


def weapon_of(rules: Ruleset, item: Item) -> WeaponEntry:
    return rules.read(item.sheet_json, WeaponEntry)


def as_item(weapon: WeaponEntry) -> Item:
    return Item(weapon.name, sheet_json=weapon.to_json(), hands=weapon.hands)


def starting_gear(rules: Ruleset, sheet: BrigandyneSheet) -> tuple[Item, ...]:
    """Its weapons as items, the first in hand."""
    weapons = list(sheet.still_carried(sheet.attacks))
    carried = (weapon for weapon in weapons if not weapon.natural_weapon)
    gear = tuple(map(as_item, carried))
    first = next((w for w in weapons if w.exchanges or not (w.area or w.natural_weapon)), None)
    return _gear_holding(rules, sheet, gear, first) if first else gear


def melee_weapons(rules: Ruleset, sheet: BrigandyneSheet, gear: tuple[Item, ...]) -> list[WeaponEntry]:
    """What it fights an exchange with: one weapon or two, or else its teeth or fists.

    One who holds a bow fights with its first melee weapon, which it draws when the exchange begins.
    """
    melee = [(item, weapon) for item in gear if (weapon := weapon_of(rules, item)).exchanges]
    if drawn := [weapon for item, weapon in melee if item.held]:
        return drawn if "two_weapons" in sheet.styles else drawn[:1]
    if melee and any(item.held for item in gear):
        return melee_weapons(rules, sheet, _gear_holding(rules, sheet, gear, melee[0][1]))
    natural = [weapon for weapon in sheet.attacks if weapon.natural_weapon and weapon.exchanges]
    return natural[:1] or [rules.read(_FISTS, WeaponEntry)]


def wielded(battle: Battle, creature: Creature) -> list[WeaponEntry]:
    return melee_weapons(battle.rules, sheet_of(creature), creature.gear)


def take_in_hand(ctx: Context, creature: Creature, weapon: WeaponEntry) -> None:
    """Changing weapon is part of fighting with it."""
    rules = ctx.battle.rules
    if weapon.natural_weapon or any(item.held and weapon_of(rules, item) == weapon for item in creature.gear):
        return
    gear = _gear_holding(rules, sheet_of(creature), creature.gear, weapon)
    if sum(item.hands for item in gear if item.held) > hands_for_gear(creature):
        drop_lamp(ctx, creature)
    ctx.emit(GearChanged(creature.id, gear))
    ctx.note(creature, say("gear.wielded", who=creature.who, item=term(weapon.name)))


def disarm(ctx: Context, creature: Creature) -> None:
    drop(ctx, creature, held(creature)[:1])


def hands_full(creature: Creature) -> bool:
    return hands_in_use(creature) + bool(sheet_of(creature).shield) >= 2


def armour_left(creature: Creature) -> int:
    return max(0, sheet_of(creature).armour - creature.counters.get(ARMOUR_LOST, 0))


def damage_armour(ctx: Context, creature: Creature) -> None:
    if armour_left(creature):
        ctx.count(creature, ARMOUR_LOST)
        text = say("brigandyne.armour_lost", who=creature.who, left=armour_left(creature))
        ctx.note(creature, text, "bad", "shield-off")


def protection(creature: Creature) -> int:
    shield = sheet_of(creature).shield
    if shield and hands_in_use(creature) >= 2:
        shield = 0
    return max(0, armour_left(creature) + shield + total(bonuses(creature, "armour")))


def _gear_holding(
    rules: Ruleset, sheet: BrigandyneSheet, gear: tuple[Item, ...], main: WeaponEntry
) -> tuple[Item, ...]:
    """The same gear with `main` in hand, and a second weapon if the sheet's style allows one."""
    weapons = [weapon_of(rules, item) for item in gear]
    drawn = [weapons.index(main)] if main in weapons else []
    if drawn and "two_weapons" in sheet.styles and main.hands == 1 and main.exchanges:
        short = LENGTHS[cast(BrigandyneTables, rules.tables).melee.short_weapon]
        any_length = "superior_two_weapons" in sheet.styles or LENGTHS[main.length] <= short
        one_handed = (i for i, w in enumerate(weapons) if i not in drawn and w.exchanges and w.hands == 1)
        drawn += [i for i in one_handed if any_length or LENGTHS[weapons[i].length] <= short][:1]
    return tuple(replace(item, held=index in drawn) for index, item in enumerate(gear))
