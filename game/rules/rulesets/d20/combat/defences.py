"""Armour class and saving throw bonuses, as gear and conditions leave them."""

from collections.abc import Sequence

from game.rules.actions.gear import held_item
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.events import CounterChanged
from game.rules.rulesets.d20 import conditions, tags
from game.rules.rulesets.d20.bonus_stacking import ARMOUR_TYPES, DEX_TYPES, BonusStack, TypedBonus
from game.rules.rulesets.d20.derived_stats import SAVES, DerivedStats, stats_of
from game.rules.rulesets.d20.notation import Save
from game.rules.rulesets.d20.skills import ability_changes
from game.rules.rulesets.d20.tables import options_of, tables_of
from game.text import Phrase, say

HELPLESS_DEX = -5
DODGING = "dodging"
"""The counter that holds one more than the id of the foe that a creature dodges."""
_TOUCH, _HELPLESS, _NO_DEX = say("d20.touch"), say("d20.helpless"), say("d20.no_dex")


def armour_class(
    battle: Battle,
    target: Creature,
    melee: bool | None = None,
    *,
    touch: bool = False,
    exposed: Phrase | None = None,
    more: Sequence[TypedBonus] = (),
) -> BonusStack:
    """The number that an attack must reach: AC, or Reflex where saves are passive.

    `exposed` is why it has no DEX bonus against this attack, and `more` is what it gains against it.
    """
    stats, passive = stats_of(target), options_of(battle).passive_saves
    stack = stats.passive["ref"] if passive else stats.ac
    shield = held_item(target, "shield")
    if (int(shield.sheet_json) if shield else 0) != stats.shield.bonus and not stats.ignores_shield_changes:
        stack = _with_shield(stack, stats, shield)
    if shield and shield.wear:
        stack = stack.reduced(conditions.DAMAGED_SHIELD.name, "shield", shield.wear)
    if target.conditions:
        for dent in (dents := target.tagged(conditions.DAMAGED_ARMOUR)):
            stack = stack.reduced(dent.name, "armour", conditions.armour_lost(dent))
        modified = "defence", "armour", *("ref", "saves") * passive
        stack = stack.with_conditions(target, *modified, skip=dents)
        stack = _with_dex_changes(stack, target, shield)
        if melee is not None and not conditions.is_helpless(target) and conditions.is_prone(target):
            stack = stack.plus(
                TypedBonus(conditions.PRONE.name, tables_of(battle).prone * (-1 if melee else 1))
            )
    for part in more:
        stack = stack.plus(part)
    if conditions.is_helpless(target):
        stack = _helpless(stack, tables_of(battle).prone * bool(melee))
    elif why := exposed or (melee is None and dex_denied_by(target)):
        stack = stack.changed(
            why, (part for part in stack.parts if part.type not in DEX_TYPES or part.value < 0)
        )
    return stack.without(_TOUCH, ARMOUR_TYPES) if touch else stack


def save_score(battle: Battle, creature: Creature, save: Save) -> BonusStack:
    """The bonus to a rolled save, or the passive defence."""
    passive = options_of(battle).passive_saves
    if passive and save == "ref":
        return armour_class(battle, creature, touch=True)
    stats = stats_of(creature)
    stack = (stats.passive if passive else stats.saves)[save].with_conditions(creature, save, "saves")
    for name, change in ability_changes(creature, SAVES[save]):
        stack = stack.plus(TypedBonus(name, change, SAVES[save] if change < 0 else ""))
    return _helpless(stack) if save == "ref" and conditions.is_helpless(creature) else stack


def dex_denied_by(
    target: Creature, attacker: Creature | None = None, *, unseen: bool = False
) -> Phrase | None:
    """What costs it its DEX and dodge bonuses, if anything. Grapplers keep them against each other."""
    if not (target.conditions or unseen):
        return None
    caught_out = "uncanny_dodge" not in stats_of(target).feats
    for condition in target.conditions:
        if condition.key == conditions.FLAT_FOOTED.key and caught_out:
            return condition.name
        if condition.key == conditions.STUNNED or tags.NO_DEX in condition.tags:
            return _NO_DEX
    holds = target.tagged(tags.GRAPPLING)
    if holds and not (attacker and any(hold.source == attacker.id for hold in holds)):
        return say("d20.in_a_grapple")
    return _NO_DEX if unseen and caught_out else None


def set_dodge_target(ctx: Context, creature: Creature, foe: Creature) -> None:
    """One who has the Dodge feat dodges the foe that it last attacked."""
    if "dodging" in stats_of(creature).situations and creature.counters.get(DODGING) != foe.id + 1:
        ctx.emit(CounterChanged(creature.id, DODGING, foe.id + 1))


def is_dodging(battle: Battle, creature: Creature, attacker: Creature) -> bool:
    """With no such foe standing, it dodges whoever comes."""
    watched = battle.creatures.get(creature.counters.get(DODGING, 0) - 1)
    return watched is None or not watched.standing or watched.id == attacker.id


def evades(creature: Creature, feat: str = "evasion") -> bool:
    """Whether it has that feat or the improved one, and is free to use it."""
    stats = stats_of(creature)
    trained = feat in stats.feats or "improved_evasion" in stats.feats
    return trained and not stats.armour.hab and not conditions.is_helpless(creature)


def _with_dex_changes(stack: BonusStack, creature: Creature, shield: Item | None) -> BonusStack:
    """Armour limits what a higher score gives, and hides some of what a lower one costs."""
    for name, change in ability_changes(creature, "dex"):
        stats, others = stats_of(creature), (part for part in stack.parts if part.type != "dex")
        dex = stats.dex_to_ac(stats.shield_row(shield) if shield else None, change)
        stack = stack.changed(name, (*others, TypedBonus(name, dex, "dex")))
    return stack


def _with_shield(stack: BonusStack, stats: DerivedStats, shield: Item | None) -> BonusStack:
    """Swap the sheet's shield for the one in hand, if any, along with its limit to DEX."""
    why = say("value.shield" if shield else "d20.no_shield")
    dex = stats.dex_to_ac(stats.shield_row(shield) if shield else None)
    others = (part for part in stack.parts if part.type not in ("shield", "dex"))
    bonus = int(shield.sheet_json) if shield else 0
    return stack.changed(why, (TypedBonus(why, bonus, "shield"), TypedBonus(why, dex, "dex"), *others))


def _helpless(stack: BonusStack, penalty: int = 0) -> BonusStack:
    kept = (part for part in stack.parts if part.type not in DEX_TYPES)
    return stack.changed(_HELPLESS, (*kept, TypedBonus(_HELPLESS, HELPLESS_DEX - penalty)))
