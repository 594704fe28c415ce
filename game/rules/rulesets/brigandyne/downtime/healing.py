"""Treating wounds, and the long rest."""

from collections.abc import Sequence

from game.rules.actions.action import Order, Picks, Setting
from game.rules.actions.attacks import AimedAction
from game.rules.aimed import Aimed
from game.rules.battle import Battle
from game.rules.checks import Modifier, nonzero, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.downtime.rest import mend, reset_counters
from game.rules.effects.conditions import remove_tagged
from game.rules.effects.damage import heal
from game.rules.events import CounterChanged
from game.rules.rulesets.brigandyne.combat.wielding import ARMOUR_LOST
from game.rules.rulesets.brigandyne.conditions import INJURY
from game.rules.rulesets.brigandyne.fatigue import CASTINGS, FATIGUE, FORTUNE_SPENT
from game.rules.rulesets.brigandyne.magic.spell_effects import release
from game.rules.rulesets.brigandyne.rolls import Needs, as_modifier, roll_test, score
from game.rules.rulesets.brigandyne.settings import choice_setting, setting
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import Text, say

_TREATED = "treated"
MEND_ARMOUR = setting("mend")


class Treat(AimedAction):
    out_of_fight, in_fight = True, False

    def __init__(self) -> None:
        super().__init__("treat", Aimed(name="treat"))
        self.name, self.icon, self.style = say("action.treat"), "bandage", "cure"

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return [choice_setting("method", list(tables_of(battle).trials.treatments))._replace(compare=True)]

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if reason := super().aim_refusal(battle, actor, order):
            return reason
        patient = self.affected(battle, actor, order)[0]
        if patient.counters.get(_TREATED):
            return say("brigandyne.refusal.treated", who=patient.who)
        return say("refusal.unhurt") if patient.hp >= patient.sheet.hp else None

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        treatments = tables_of(ctx.battle).trials.treatments
        method = next(key for key in treatments if key == order.picks.get("method", key))
        treatment = treatments[method]
        for patient in targets:
            parts = score(actor, treatment.stat, method)
            parts += as_modifier("oneself", treatment.on_oneself * (patient is actor))
            ctx.count(patient, _TREATED)
            roll = roll_test(ctx, actor, say(f"value.{method}"), parts, Needs(ru=True, only_if_passed=True))
            if roll.passed:
                heal(ctx, patient, max(1, roll.points // treatment.divisor))


def long_rest(ctx: Context, sleeper: Creature, days: int, picks: Picks) -> None:
    """A night heals no wound, though it wakes the unconscious. Each further day heals 1 hit point."""
    release(ctx, sleeper)
    fatigue = sleeper.counters.get(FATIGUE, 0)
    if sleeper.counters.get(FORTUNE_SPENT):
        ctx.note(sleeper, say("rest.uses", who=sleeper.who, names=say("field.fortune")), "good")
    if picks.get(MEND_ARMOUR.key) and sleeper.counters.get(ARMOUR_LOST):
        reset_counters(ctx, sleeper, ARMOUR_LOST)
        ctx.note(sleeper, say("rest.armour_mended", who=sleeper.who), "good", "anvil")
    reset_counters(ctx, sleeper, FATIGUE, FORTUNE_SPENT, CASTINGS, _TREATED)
    parts = nonzero(
        Modifier(say("brigandyne.fatigue"), fatigue), Modifier(say("rest.further_days"), days - 1)
    )
    if not parts and not sleeper.standing:
        parts = (Modifier(say("rest.waking"), 1),)
    if parts:
        basis = tuple(say("modifier.score", name=name, value=value) for name, value in parts)
        mend(ctx, sleeper, total(parts), basis)
    remove_tagged(ctx, sleeper, INJURY)


def after_healing(ctx: Context, patient: Creature) -> None:
    remove_tagged(ctx, patient, INJURY)
    # Fatigue that a cure has made good must not come back a second time with rest.
    if (missing := patient.sheet.hp - patient.hp) < patient.counters.get(FATIGUE, 0):
        ctx.emit(CounterChanged(patient.id, FATIGUE, missing))
