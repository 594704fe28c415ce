"""Opposed rolls, and the two that a natural weapon may bring after a hit: a trip and a hold."""

from functools import cache, partial
from itertools import product

from game.rules.actions.free_attacks import threat
from game.rules.checks import Check, Modifier, Modifiers, Verdict, nonzero, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import die
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.condition_effects import note_immune
from game.rules.effects.conditions import add_condition
from game.rules.effects.defences import is_immune, is_incorporeal
from game.rules.effects.types import PRONE, Condition, DamageEffect, ListedConditionEffect
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.conditions import is_helpless
from game.rules.rulesets.d20.derived_stats import PER_SIZE, stats_of
from game.rules.rulesets.d20.skills import ability_changes, ability_modifiers
from game.text import Phrase, say

TRIP, GRAPPLE = say("d20.trip"), say("field.grapple")
_SIZE, _FEAT, _STABLE = say("value.size"), say("d20.feat"), say("value.stability")
_WON, _LOST, _TIED = "success", Verdict("failure", False), Verdict("tied", False)
_FOUR_LEGS = 4


def contest(
    ctx: Context, name: Phrase, one: Creature, bonuses: Modifiers, other: Creature, theirs: Modifiers
) -> Verdict:
    """Whether `one` wins, and by how many fives. A tie goes to the higher bonus, or is rolled again."""
    lead = total(bonuses) - total(theirs)
    if ctx.forecasting:
        # One check with a face for each pair of dice, so that the odds show the chance of the whole.
        verdicts = _verdicts(lead)
        return ctx.check(
            Check(one.id, name, len(verdicts), lambda face: verdicts[face - 1], theirs, bonuses, opposed=True)
        )
    while True:
        rolled = ctx.roll(other.id, say("d20.roll.opposed", name=name), die(20), theirs)
        face, against = rolled - total(theirs), (Modifier(say("plain", text=other.who), rolled),)
        check = Check(one.id, name, 20, partial(_read, lead, face), against, bonuses)
        if (verdict := ctx.check(check)) is not _TIED:
            return verdict


def strength_check(creature: Creature, manoeuvre: str) -> Modifiers:
    """To trip or to bull rush."""
    return (
        *ability_modifiers(creature, "str"),
        *_with_size(creature, _FEAT, stats_of(creature).bonus_to(manoeuvre)),
    )


def footing(creature: Creature, *abilities: str) -> Modifiers:
    """Against a trip or a bull rush, with the best of some abilities."""
    stats = stats_of(creature)
    best = max((ability_modifiers(creature, ability) for ability in abilities), key=total)
    return (
        *best,
        *_with_size(creature, _STABLE, stats.bonus_to("stability") or _FOUR_LEGS * (not stats.is_upright)),
    )


def grapple_check(creature: Creature) -> Modifiers:
    return Modifier(GRAPPLE, stats_of(creature).grapple), *ability_changes(creature, "str")


def is_too_big(actor: Creature, target: Creature) -> bool:
    """To be tripped, pushed or held."""
    return stats_of(target).size_step > stats_of(actor).size_step + 1


def try_to_trip(ctx: Context, actor: Creature, target: Creature) -> bool:
    if won := contest(
        ctx, TRIP, actor, strength_check(actor, "trip"), target, footing(target, "str", "dex")
    ).passed:
        apply_effects(ctx, [ListedConditionEffect(PRONE)], [target], Cause(actor, TRIP))
    return won


def attack_after_trip(ctx: Context, actor: Creature, target: Creature) -> None:
    """Improved Trip's attack on one who has just been tripped."""
    attack = threat(ctx.battle, actor, target.at, target.size)
    if attack and "improved_trip" in stats_of(actor).feats and target.standing:
        attack.make_free_attack(ctx, actor, target)


def wins_grapple(
    ctx: Context, name: Phrase, actor: Creature, other: Creature, bonuses: Modifiers = ()
) -> bool:
    """With its grapple check, unless it has other `bonuses`."""
    if is_helpless(other):
        return True
    return contest(ctx, name, actor, bonuses or grapple_check(actor), other, grapple_check(other)).passed


def try_to_hold(ctx: Context, actor: Creature, target: Creature) -> bool:
    if is_immune(target, "grappled") or is_incorporeal(target):
        note_immune(ctx, target, GRAPPLE)
        return False
    if won := wins_grapple(ctx, GRAPPLE, actor, target):
        # The holder may let go at any time, so odds do not count the hold as a setback to it.
        if not ctx.forecasting:
            add_condition(ctx, actor, _grappling(target, "holding", tags.HOLDING), quiet=True)
        add_condition(ctx, target, _grappling(actor, "held"))
        _constrict(ctx, actor, target)
    return won


def tighten_hold(
    ctx: Context, name: Phrase, actor: Creature, other: Creature, bonuses: Modifiers = ()
) -> bool:
    """A grapple check against one whom it is already grappling; whether it wins."""
    if won := wins_grapple(ctx, name, actor, other, bonuses):
        _constrict(ctx, actor, other)
    return won


def _constrict(ctx: Context, actor: Creature, target: Creature) -> None:
    if dice := next((each.constrict for each in stats_of(actor).sheet.attacks if each.constrict), None):
        wound = DamageEffect(dice, "bludgeoning", weapon=True)
        apply_effects(ctx, [wound], [target], Cause(actor, say("field.constrict")))


def grapple_with(creature: Creature, other: Creature) -> Condition | None:
    return next((each for each in creature.tagged(tags.GRAPPLING) if each.source == other.id), None)


def _grappling(other: Creature, role: str, *more_tags: str) -> Condition:
    return Condition(
        f"{tags.GRAPPLING}:{other.id}",
        say(f"d20.{role}"),
        "kabaddi",
        tags=(tags.GRAPPLING, tags.NO_OPPORTUNITY, *more_tags),
        source=other.id,
        pace="none",
    )


def _with_size(creature: Creature, why: Phrase, more: int) -> Modifiers:
    return nonzero(Modifier(_SIZE, PER_SIZE * stats_of(creature).size_step), Modifier(why, more))


def _read(lead: int, their_face: int, face: int) -> Verdict:
    margin = face - their_face + lead
    if not margin and not lead:
        return _TIED
    return Verdict(_WON, True, margin // 5) if (margin or lead) > 0 else _LOST


@cache
def _verdicts(lead: int) -> list[Verdict]:
    read = (_read(lead, theirs, own) for own, theirs in product(range(20), repeat=2))
    return [verdict for verdict in read if verdict is not _TIED]
