"""Bows: the piercing arrow, and the aimed shot, which is released at the end of the round."""

from collections.abc import Iterator, Sequence

from game.rules.actions.action import Order, Setting, order_against
from game.rules.battle import Battle
from game.rules.checks import Modifier
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.events import CounterChanged
from game.rules.ruleset import TokenLink
from game.rules.rulesets.adnd.combat.attack import MANNER, UNARMOURED, WeaponAttack, manner_setting
from game.rules.rulesets.adnd.combat.to_hit import WeaponUse
from game.rules.rulesets.adnd.conditions import AIMING
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import tables_of
from game.rules.vision.sight import sees
from game.text import Text, say

_PIERCING, _TARGET, _BOW = "piercing_arrow", "aim:mark", "aim:bow"
"""A setting, and the round counters that hold an aimed shot's target and weapon."""


class BowAttack(WeaponAttack):
    def piercing_arrows_left(self, actor: Creature) -> int:
        used = actor.counters.get(f"used:{_PIERCING}:{self.index}", 0)
        return max(0, self.stats.entry.piercing_arrows - used)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        arrow = Setting(_PIERCING, say("adnd.piercing_arrow", left=self.piercing_arrows_left(actor)))
        return [manner_setting("shoot", "aimed"), arrow, *super().settings(battle, actor)]

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if order.picks.get(_PIERCING) and not self.piercing_arrows_left(actor):
            return say("adnd.refusal.no_arrows", who=actor.who)
        if _is_aimed(order):
            if self.follows_up(battle, actor) or actor.condition(AIMING.key):
                return say("adnd.refusal.aim_late")
            sheet, entry = sheet_of(actor), self.stats.entry
            if sheet.class_name and sheet.thac0 is None and entry.hit is None and not entry.bought:
                return say("adnd.refusal.untrained", who=actor.who)
        return super().aim_refusal(battle, actor, order)

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        return 1 if _is_aimed(order) else super().strikes(battle, actor, order)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        # The odds of an aimed shot are those of the arrow, as things stand.
        targets = self.affected(ctx.battle, actor, order)
        if not _is_aimed(order) or ctx.forecasting or not ctx.battle.round or not targets:
            super().perform(ctx, actor, order)
            return
        self.take_in_hand(ctx, actor, order.picks)
        plan = {_TARGET: targets[0].id, _BOW: self.index}
        plan |= {f"aim:{key}": int(order.picks.get(key, 0)) for key in (_PIERCING, UNARMOURED)}
        for key, value in plan.items():
            ctx.emit(CounterChanged(actor.id, key, value, for_round=True))
        ctx.note(actor, say("adnd.takes_aim", who=actor.who, other=targets[0].who), icon=AIMING.icon)
        add_condition(ctx, actor, AIMING, quiet=True)

    def strike(self, ctx: Context, actor: Creature, order: Order) -> WeaponUse:
        strike = super().strike(ctx, actor, order)
        if _is_aimed(order):
            bonus = Modifier(say("adnd.manner.aimed"), tables_of(ctx.battle).aimed_shot)
            strike = strike._replace(bonuses=(bonus,))
        if not order.picks.get(_PIERCING):
            return strike
        ctx.count(actor, f"used:{_PIERCING}:{self.index}")
        ctx.note(actor, say("adnd.nocks", who=actor.who))
        return strike._replace(armoured=False, piercing=True, deflectable=strike.armoured)

    def release(self, ctx: Context, archer: Creature) -> None:
        """Shoot at the target or, if it is down or behind cover, at another foe."""
        battle = ctx.battle
        picks = {key: archer.round_counters[f"aim:{key}"] for key in (_PIERCING, UNARMOURED)}
        target = battle.creatures[archer.round_counters[_TARGET]]
        foes = [target] if target in battle.fighters() and self._can_shoot(battle, archer, target) else []
        foes = foes or [foe for foe in battle.enemies_of(archer) if self._can_shoot(battle, archer, foe)]
        if not foes:
            ctx.note(archer, say("adnd.aim_lost", who=archer.who))
            return
        foes.sort(key=archer.distance)
        choices = [Choice(str(foe.id), foe.name, AIMING.icon, foe.at) for foe in foes]
        choice = ctx.ask(Question(archer.id, say("adnd.ask.mark", who=archer.who), choices))
        order = order_against(battle, archer, self, battle.creatures[int(choice.key)])
        ctx.note(archer, say("adnd.looses", who=archer.who), icon=AIMING.icon)
        super().perform(ctx, archer, order._replace(picks={**picks, MANNER: "aimed"}))

    def _can_shoot(self, battle: Battle, archer: Creature, foe: Creature) -> bool:
        return self.reaches(battle, archer, foe) and sees(battle, archer, foe)


def release_aimed_shots(ctx: Context) -> None:
    battle = ctx.battle
    for archer in map(battle.creatures.__getitem__, battle.turn_order):
        if not archer.condition(AIMING.key):
            continue
        remove_condition(ctx, archer, AIMING.key, quiet=True)
        for bow in battle.rules.actions(archer) if archer.able else ():
            if isinstance(bow, BowAttack) and bow.index == archer.round_counters.get(_BOW):
                bow.release(ctx, archer)


def aim_links(battle: Battle) -> Iterator[TokenLink]:
    for archer in battle.creatures.values():
        target = archer.round_counters.get(_TARGET, -1)
        if archer.able and archer.condition(AIMING.key) and target in battle.creatures:
            yield TokenLink(archer.id, target, AIMING.icon, AIMING.name)


def _is_aimed(order: Order) -> bool:
    return order.picks.get(MANNER) == "aimed"
