"""Brigandyne's conditions. The numbers of most are in tables.yaml, under `ailments`."""

from typing import cast

from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, nonzero
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects.conditions import add_condition, bleeds
from game.rules.effects.types import PRONE, THROUGH_NEXT_TURN, UNTIL_NEXT_TURN, Clock, Condition, StatModifier
from game.rules.rulesets.brigandyne.rolls import as_modifier
from game.rules.rulesets.brigandyne.tables import AilmentRow, BrigandyneTables, ConditionKey, tables_of
from game.rules.vision.concealment import concealment
from game.text import Phrase, say

INVISIBLE = Condition(
    "invisible",
    say("brigandyne.condition.invisible"),
    "ghost-outline",
    tags=("invisible",),
    boon=True,
    faint=True,
)
SPOTTED = Condition("spotted", say("brigandyne.condition.spotted"), "eye", THROUGH_NEXT_TURN)
INJURY = "injury"
"""The tag of conditions that healing or a long rest ends."""
CONDITION_ICONS = {
    PRONE: "arrow-collapse-down",
    "stun": "star-four-points",
    "cripple": "human-cane",
    "low_blow": "emoticon-sick",
    "bleed": "water",
    "pin": "lock",
    "ward": "shield-sun",
    "hinder": "link-variant",
}


def condition_of(key: str, name: Phrase, icon: str, row: AilmentRow, *, injury: bool = False) -> Condition:
    modifiers = tuple(StatModifier(each.stat, each.bonus) for each in row.modifiers)
    clock, tags = Clock(row.turns) if row.turns else None, (INJURY,) * injury
    boon = bool(modifiers) and all(modifier.value > 0 for modifier in modifiers)
    condition = Condition(
        key, name, icon, clock, modifiers, tags=tags, idle=row.idle, pace=row.pace, boon=boon
    )
    return bleeds(condition, Dice((), row.bleed)) if row.bleed else condition


def table_condition(tables: BrigandyneTables, key: str) -> Condition:
    name, row = say(f"brigandyne.condition.{key}"), tables.ailments[cast(ConditionKey, key)]
    return condition_of(key, name, CONDITION_ICONS[key], row, injury=key == "cripple")


def inflict(ctx: Context, creature: Creature, key: str) -> None:
    add_condition(ctx, creature, table_condition(tables_of(ctx.battle), key))


def for_the_round(key: str, icon: str, *modifiers: StatModifier, boon: bool = True) -> Condition:
    """A condition that lasts until its bearer's next turn begins."""
    return Condition(key, say(f"brigandyne.condition.{key}"), icon, UNTIL_NEXT_TURN, modifiers, boon=boon)


def is_invisible(creature: Creature) -> bool:
    return bool(creature.tagged("invisible"))


def is_unseen(creature: Creature) -> bool:
    """Invisible, and not spotted."""
    return is_invisible(creature) and not creature.condition(SPOTTED.key)


def invisibility_bonus(battle: Battle, creature: Creature, foe: Creature) -> Modifiers:
    """One whom the foe cannot see is as good as invisible, and one dimly seen as one who is spotted."""
    melee = tables_of(battle).melee
    if is_unseen(creature):
        return as_modifier("invisible", melee.invisible)
    concealed = concealment(battle, foe, creature)
    if concealed and concealed.total:
        return as_modifier("unseen", melee.invisible)
    if is_invisible(creature):
        return as_modifier("spotted", melee.spotted)
    return nonzero(Modifier(say("concealment.by", cause=concealed.name), melee.spotted)) if concealed else ()
