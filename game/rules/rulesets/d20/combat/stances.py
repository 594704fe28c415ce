"""What a creature does for itself until its next turn: defending, hurrying, tumbling, waiting to strike."""

from game.rules.actions.action import Action, Order
from game.rules.actions.manoeuvres import ReadyAttack
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import UNTIL_NEXT_TURN, Condition, StatModifier
from game.rules.movement.budget import movement_left
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat.attack import weapon_in_hand
from game.rules.rulesets.d20.conditions import is_prone
from game.rules.rulesets.d20.derived_stats import stats_of
from game.text import Text, say

TOTAL_DEFENCE = 4


class _Stance(Action):
    """Its condition has its key, its name and its icon."""

    rare = True
    modifiers: tuple[StatModifier, ...] = ()
    tag: str

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.round) and not actor.condition(self.key) and not actor.tagged(tags.GRAPPLING)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        stance = Condition(
            self.key, self.name, self.icon, UNTIL_NEXT_TURN, self.modifiers, tags=(self.tag,), boon=True
        )
        add_condition(ctx, actor, stance, quiet=True)
        ctx.note(actor, say(f"d20.{self.key}.taken", who=actor.who), icon=self.icon)


class TotalDefence(_Stance):
    key, name, icon, tag = "total_defence", say("d20.total_defence"), "shield-half-full", tags.NO_OPPORTUNITY
    modifiers = (StatModifier("defence", TOTAL_DEFENCE, "dodge"),)


class Ready(_Stance, ReadyAttack):
    key, name, icon, tag = "ready_attack", say("d20.ready"), "eye-check", tags.READY

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        unarmed = weapon_in_hand(battle, actor, melee_only=False) is None
        return super().refusal(battle, actor) or (
            say("d20.refusal.no_weapon", who=actor.who) if unarmed else None
        )


class Tumble(_Stance):
    key, name, icon, tag = "tumble", say("d20.tumble"), "gymnastics", tags.TUMBLING
    takes_action = False

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return (
            stats_of(actor).skill("tumble").trained and not is_prone(actor) and super().offered(battle, actor)
        )

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        return (movement_left(battle, actor) + 1) // 2
