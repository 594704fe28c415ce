"""The conditions of this ruleset."""

from game.rules.conditions import PRONE, afflict
from game.rules.creature import Condition, Creature, Effect
from game.rules.systems.brigandyne.tables import Ailment, BrigandyneTables, tables_of
from game.rules.table import Table
from game.text import Phrase, say

INVISIBLE = Condition(
    "invisible", say("brigandyne.condition.invisible"), "ghost-outline", boon=True, faint=True
)
SPOTTED = Condition("spotted", say("brigandyne.condition.spotted"), "eye", turns=1)
_ICONS = {
    PRONE: "arrow-collapse-down",
    "stun": "star-four-points",
    "cripple": "human-cane",
    "low_blow": "emoticon-sick",
    "bleed": "water",
    "pin": "lock",
    "ward": "shield-sun",
    "hinder": "link-variant",
}


def condition_of(key: str, name: Phrase, icon: str, ailment: Ailment) -> Condition:
    effects = tuple(Effect(boon.stat, boon.bonus) for boon in ailment.modifiers)
    return Condition(
        key,
        name,
        icon,
        ailment.turns,
        effects=effects,
        idle=ailment.idle,
        pace=ailment.pace,
        bleed=str(ailment.bleed or ""),
        boon=bool(effects) and all(effect.value > 0 for effect in effects),
    )


def ailments(tables: BrigandyneTables) -> dict[str, Condition]:
    return {
        key: condition_of(key, say(f"brigandyne.condition.{key}"), _ICONS[key], ailment)
        for key, ailment in tables.ailments.items()
    }


def ail(table: Table, creature: Creature, key: str) -> None:
    afflict(table, creature, ailments(tables_of(table.battle))[key])


def for_the_round(key: str, icon: str, *effects: Effect, boon: bool = True) -> Condition:
    """A condition that lasts until its bearer's next turn begins."""
    return Condition(key, say(f"brigandyne.condition.{key}"), icon, 1, "before", effects, boon=boon)


def is_invisible(creature: Creature) -> bool:
    """A spell's invisibility has its caster's number after the key."""
    return bool(creature.conditions) and any(c.key.startswith(INVISIBLE.key) for c in creature.conditions)


def is_unseen(creature: Creature) -> bool:
    return is_invisible(creature) and not creature.condition(SPOTTED.key)
