"""Skill bonuses and skill checks. Each skill is a row of skills.yaml."""

from game.rules.checks import Check, Modifier, Modifiers, at_least, nonzero
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.rolls import DC
from game.text import say


def skill_modifiers(creature: Creature, skill: str) -> Modifiers:
    """The sheet's bonus to a skill, such as `hide` or `move_silently`, then what conditions do to it."""
    name, bonus, ability, _ = stats_of(creature).skill(skill)
    return Modifier(name, bonus), *ability_changes(creature, ability), *creature.modifiers("skills")


def ability_modifiers(creature: Creature, ability: str) -> Modifiers:
    """For an ability check."""
    base = Modifier(say(f"field.{ability}"), stats_of(creature).modifier[ability])
    return base, *ability_changes(creature, ability), *creature.modifiers("skills")


def skill_check(ctx: Context, creature: Creature, skill: str, dc: int, more: Modifiers = ()) -> bool:
    bonuses = skill_modifiers(creature, skill) + more
    return flat_check(ctx, creature, bonuses, dc)


def flat_check(ctx: Context, creature: Creature, bonuses: Modifiers, dc: int) -> bool:
    return ctx.check(check_against(creature, bonuses, (Modifier(DC, dc),))).passed


def check_against(creature: Creature, bonuses: Modifiers, against: Modifiers) -> Check:
    """A skill or an ability, named by its first bonus. A natural 1 or 20 means nothing special."""
    return at_least(creature.id, bonuses[0].name, 20, bonuses, against)


def ability_changes(creature: Creature, ability: str, times: float = 1) -> Modifiers:
    """What its conditions do to an ability's modifier, under the name of the first of them."""
    if not (changes := creature.modifiers(ability)):
        return ()
    stats = stats_of(creature)
    score = max(0, stats.scores[ability] + sum(change.value for change in changes))
    before, after = (
        int(times * each) if each > 0 else each for each in (stats.modifier[ability], score // 2 - 5)
    )
    return nonzero(Modifier(changes[0].name, after - before))
