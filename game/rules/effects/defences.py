"""What a creature's sheet and conditions protect it from, and whom an effect passes by."""

from collections.abc import Collection

from game.rules.creature import Creature
from game.rules.effects.types import Condition, Defences, Reduction, Regeneration
from game.rules.effects.words import MIND_AFFECTING, Filter

_NOT_LIVING = ("undead", "construct")


def defences_of(creature: Creature) -> list[Defences]:
    found = [own] if (own := creature.sheet.defences) else []
    for condition in creature.conditions:
        if condition.defences:
            found.append(condition.defences)
    return found


def is_immune(creature: Creature, *words: str) -> bool:
    """To any of these: damage types, conditions, their tags, criticals or sneak attacks."""
    return any(word in defences.immune for defences in defences_of(creature) for word in words)


def is_immune_to_family(creature: Creature, family: str) -> bool:
    """Fear and sleep affect the mind, as the conditions of those names do."""
    return is_immune(creature, family, "mind") if family in MIND_AFFECTING else is_immune(creature, family)


def is_immune_to(creature: Creature, condition: Condition) -> bool:
    return is_immune(creature, condition.key, *condition.tags)


def is_incorporeal(creature: Creature) -> bool:
    return any(defences.incorporeal for defences in defences_of(creature))


def stops(reduction: Reduction, counts_as: Collection[str]) -> bool:
    return not any(all(word in counts_as for word in option) for option in reduction.bypassed_by)


def regeneration_of(creature: Creature) -> Regeneration | None:
    """The quickest that it has."""
    if creature.sheet.defences is None and not creature.conditions:
        return None
    quickest = None
    for defences in defences_of(creature):
        if (own := defences.regeneration) and (quickest is None or own.amount > quickest.amount):
            quickest = own
    return quickest


def passes_filter(only: Collection[Filter], target: Creature, source: Creature | None) -> bool:
    """Whether a filter lets an effect reach a target. With no source, it has no sides to tell apart."""
    sides = [word for word in only if word in ("enemies", "allies")]
    if (
        source
        and sides
        and not (
            ("allies" in sides and target.side == source.side)
            or ("enemies" in sides and source.opposes(target))
        )
    ):
        return False
    if len(sides) == len(only):
        return True
    own = target.sheet.creature_type
    return own in only or ("living" in only and own not in _NOT_LIVING)
