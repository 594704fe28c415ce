"""Helping a friend in melee."""

from collections.abc import Sequence

from game.rules.actions.action import Action, Aim, Order, Setting
from game.rules.actions.free_attacks import threat
from game.rules.battle import Battle
from game.rules.checks import HIT, MISS, Modifier
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import Clock, Condition, StatModifier
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat.attack import weapon_in_hand
from game.rules.rulesets.d20.combat.to_hit import attack_modifiers
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.rolls import d20_check
from game.text import Text, say, term

AID_AC, AID_BONUS = 10, 2
_AID = Setting(
    "aid", say("d20.aid.how"), "attack", (("attack", say("value.attack")), ("defence", say("d20.ac")))
)


class AidAnother(Action):
    """The friend's next attack, or its defence against the next, is the better for it."""

    key, name, icon, aim, rare = "aid", say("d20.aid"), "handshake", Aim.CREATURE, True

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return (_AID,)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        friends = [each for each in self.affected(battle, actor, order) if each in battle.allies_of(actor)]
        if not friends:
            return say("d20.refusal.aid_whom")
        friend = friends[0]
        for foe in battle.enemies_of(actor):
            engaged = threat(battle, friend, foe.at, foe.size) or threat(battle, foe, friend.at, friend.size)
            if engaged and threat(battle, actor, foe.at, foe.size):
                return None
        return say("d20.refusal.aid_foe", who=actor.who, other=friend.who)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, stat = ctx.battle, str(order.picks.get(_AID.key, _AID.default))
        friend, weapon = self.affected(battle, actor, order)[0], weapon_in_hand(battle, actor)
        ctx.note(actor, say("log.uses_on", who=actor.who, action=self.name, other=friend.who), icon=self.icon)
        bonus = weapon.stats.strikes[0] if weapon else stats_of(actor).attack_bonus(term("fists"), melee=True)
        own, against = attack_modifiers(battle, actor, bonus, melee=True), (Modifier(say("d20.ac"), AID_AC),)
        if ctx.check(d20_check(actor.id, self.name, own, against, HIT, MISS)).passed:
            aided = Condition(
                f"aided:{actor.id}",
                say("d20.aided"),
                self.icon,
                Clock(1, "turn_start", caster=actor.id),
                (StatModifier(stat, AID_BONUS),),
                tags=(tags.NEXT_ATTACK if stat == "attack" else tags.NEXT_DEFENCE,),
                boon=True,
            )
            add_condition(ctx, friend, aided)
