"""Finishing off a helpless neighbour."""

from game.rules.actions.action import Aim, Order
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import DEAD, Creature
from game.rules.effects.damage import set_status
from game.rules.effects.defences import is_immune
from game.rules.effects.types import SavingThrow
from game.rules.effects.words import CRITICALS
from game.rules.events import ActionUsed, AttackRolled
from game.rules.movement.budget import movement_left, trail_of
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat.attack import weapon_in_hand
from game.rules.rulesets.d20.combat.opportunity import ProvokingAction
from game.rules.rulesets.d20.combat.saving_throws import roll_save
from game.rules.rulesets.d20.conditions import is_helpless
from game.rules.vision.hiding import give_attacker_away
from game.text import Text, say

COUP_DE_GRACE_DC = 10
"""To which the damage is added."""


class CoupDeGrace(ProvokingAction):
    key, name, icon, aim, rare = "coup_de_grace", say("d20.coup_de_grace"), "skull", Aim.CREATURE, True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        others = (each for each in battle.creatures.values() if each.alive and not each.hidden)
        return any(each is not actor and actor.distance(each) <= 1 and is_helpless(each) for each in others)

    def harms(self, target: Creature) -> bool:
        return True

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if len(trail_of(battle, actor)) > 2 or (battle.turn and battle.turn.spent > 1):
            return say("d20.refusal.one_step", action=self.name)
        if weapon_in_hand(battle, actor, melee_only=False) is None or actor.tagged(tags.GRAPPLING):
            return say("d20.refusal.no_weapon", who=actor.who)
        return super().refusal(battle, actor) if battle.turn else None

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        return max(0, movement_left(battle, actor) - (not trail_of(battle, actor))) if battle.turn else 0

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        weapon = weapon_in_hand(battle, actor, melee_only=False)
        if not weapon or not (
            targets := [each for each in self.affected(battle, actor, order) if each is not actor]
        ):
            return say("refusal.nobody")
        if not is_helpless(target := targets[0]):
            return say("d20.refusal.not_helpless", who=target.who)
        if is_immune(target, CRITICALS):
            return say("d20.immune", who=target.who, what=self.name)
        if (gap := actor.distance(target)) > 1:
            return say("refusal.too_far", distance=gap, range=1)
        return weapon.aim_refusal(battle, actor, order)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, target = ctx.battle, self.affected(ctx.battle, actor, order)[0]
        weapon = weapon_in_hand(battle, actor, melee_only=False)
        if not weapon or not self.take_opportunity_attacks(ctx, actor, order):
            return
        ctx.emit(ActionUsed(actor.id, self.name, "blow", order.at, target.id))
        ctx.emit(AttackRolled(target.id, actor.id, True))
        dealt = weapon.land_critical(ctx, actor, target)
        if (
            dealt
            and target.alive
            and not roll_save(ctx, target, SavingThrow(self.name, "fort", COUP_DE_GRACE_DC + dealt, actor.id))
        ):
            set_status(ctx, target, DEAD)
        if not ctx.forecasting:
            give_attacker_away(ctx, actor)
