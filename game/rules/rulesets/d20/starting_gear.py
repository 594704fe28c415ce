"""What a creature carries as it arrives, and what it has in hand."""

from dataclasses import replace

from game.rules.creature import Item
from game.rules.rulesets.d20.checked_sheet import DerivedSheet
from game.rules.rulesets.d20.routines import attack_key


def starting_gear(sheet: DerivedSheet) -> tuple[Item, ...]:
    """In hand: the shield, if any weapon leaves it a hand, and the first weapon that does."""
    weapons = (
        sheet.stats.sized_for_owner(entry) for entry in sheet.still_carried(sheet.attacks) if entry.hands
    )
    gear = [Item(entry.name, "weapon", entry.to_json(), entry.hands) for entry in weapons]
    shield = sheet.stats.shield.bonus
    first = next((index for index, item in enumerate(gear) if not shield or item.hands == 1), 0)
    if gear:
        gear[first] = replace(gear[first], held=True)
    if not shield and (pair := next((each for each in sheet.routines if each.weapons > 1), None)):
        names = [entry.name for n, entry in enumerate(sheet.attacks) if attack_key(n) in pair.by_attack]
        if gear and gear[first].name in names:
            gear = [replace(item, held=item.name in names) for item in gear]
    if sheet.shield and shield:
        name = "shield" if sheet.shield.lstrip("+").isdecimal() else sheet.shield
        gear.append(Item(name, "shield", str(shield), held=not gear or gear[first].hands == 1))
    return tuple(gear)
