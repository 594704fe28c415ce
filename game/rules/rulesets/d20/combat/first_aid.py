"""Dying, first aid and potions."""

from game.rules.actions.action import Aim, Order
from game.rules.actions.attacks import Heal
from game.rules.actions.manoeuvres import StopBleeding
from game.rules.actions.targeting import line_refusal
from game.rules.aimed import Aimed
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import UNCONSCIOUS, Creature
from game.rules.effects.conditions import add_condition, bleeds, remove_condition, remove_tagged
from game.rules.effects.regeneration import stopped_by
from game.rules.effects.types import BLEEDING
from game.rules.rulesets.d20.combat.opportunity import ProvokingAction
from game.rules.rulesets.d20.conditions import DYING, STABLE
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.skills import skill_check
from game.rules.rulesets.d20.tables import tables_of
from game.text import Text, say

_TOUCH = Aimed.model_construct(name="first_aid")


def update_dying(ctx: Context, creature: Creature) -> None:
    """A creature that is unconscious at 0 or less is either dying or stable. No other is."""
    if not _is_down(creature):
        for key in (DYING.key, STABLE.key):
            remove_condition(ctx, creature, key, quiet=True)
    elif not creature.condition(DYING.key) and not creature.condition(STABLE.key):
        add_condition(ctx, creature, bleeds(DYING, tables_of(ctx.battle).dying))


def stabilise(ctx: Context, patient: Creature) -> None:
    remove_tagged(ctx, patient, BLEEDING)
    if _is_down(patient):
        add_condition(ctx, patient, STABLE)


class Potion(ProvokingAction, Heal):
    """An entry of the sheet's `heals`, which does nothing for the undead or for constructs."""

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if (reason := super().aim_refusal(battle, actor, order)) or self.aimed.area:
            return reason
        patient = self.affected(battle, actor, order)[0]
        return None if stats_of(patient).is_curable else say("d20.immune", who=patient.who, what=self.name)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        super().resolve(ctx, actor, order, [each for each in targets if stats_of(each).is_curable])


class FirstAid(ProvokingAction, StopBleeding):
    key, name, icon, aim = "first_aid", say("d20.first_aid"), "medical-bag", Aim.CREATURE
    out_of_fight = True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        others = (other for other in battle.creatures.values() if other.conditions and other is not actor)
        return any(_is_bleeding(other) and actor.distance(other) <= 1 for other in others)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if reason := line_refusal(battle, actor, _TOUCH, order.at):
            return reason
        if not (patients := self.affected(battle, actor, order)):
            return say("refusal.nobody")
        if patients[0] is actor:
            return say("d20.refusal.own_wound")
        return None if _is_bleeding(patients[0]) else say("d20.refusal.not_bleeding", who=patients[0].who)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        patients, dc = self.affected(ctx.battle, actor, order), tables_of(ctx.battle).first_aid_dc
        if not patients or not self.take_opportunity_attacks(ctx, actor, order):
            return
        ctx.note(actor, say("log.uses_on", who=actor.who, action=self.name, other=patients[0].who))
        if skill_check(ctx, actor, "Heal", dc):
            stabilise(ctx, patients[0])


def _is_down(creature: Creature) -> bool:
    """One that will regenerate is only knocked out."""
    return creature.status is UNCONSCIOUS and creature.hp <= 0 and stopped_by(creature) is None


def _is_bleeding(creature: Creature) -> bool:
    return creature.alive and not creature.hidden and bool(creature.tagged(BLEEDING))
