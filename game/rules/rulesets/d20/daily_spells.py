"""How many spells a day a caster has."""

from game.rules.rulesets.d20.derived_stats import DerivedStats


def slots_of(caster: DerivedStats) -> dict[int, int]:
    """By spell level: those written, or else those of its class. Empty for one who casts at will."""
    sheet, row = caster.sheet, caster.class_row
    slotted = [spell for spell in sheet.spells if spell.uses is None]
    if sheet.slots or not (row and row.slots and slotted):
        return dict(enumerate(sheet.slots))
    modifier = caster.modifier[caster.casting(slotted[0])]
    by_class = row.slots.split()[: sheet.level][-1].split("/")
    slots = {level: int(count) + bonus_spells(modifier, level) for level, count in enumerate(by_class)}
    # A spell that the GM has written is meant to be cast, even one above the caster's level.
    slots |= {spell.level: 1 for spell in slotted if not slots.get(spell.level)}
    return dict(sorted(slots.items()))


def bonus_spells(modifier: int, level: int) -> int:
    """What a casting ability adds to the slots of a level.

    >>> [bonus_spells(5, level) for level in range(7)]
    [0, 2, 1, 1, 1, 1, 0]
    """
    return max(0, (modifier - level) // 4 + 1) if level else 0
