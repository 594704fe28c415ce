"""What a fighter does in a melee besides striking: guard, feint, spot and break free."""

from collections.abc import Sequence

from game.rules.actions.action import Action, Aim, Order, SelfAction, Setting
from game.rules.actions.targeting import line_refusal
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.effects.types import THROUGH_NEXT_TURN, Condition, StatModifier
from game.rules.rulesets.brigandyne.combat import tactics
from game.rules.rulesets.brigandyne.combat.exchange import feint_key
from game.rules.rulesets.brigandyne.combat.special_blows import PINNED, pinner_of
from game.rules.rulesets.brigandyne.combat.wielding import wielded
from game.rules.rulesets.brigandyne.conditions import SPOTTED, is_unseen
from game.rules.rulesets.brigandyne.rolls import as_modifier, opposed, roll_test, score
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.tables import tables_of
from game.rules.vision.sight import sees
from game.text import Text, say


class OnceARound(Action):
    takes_action = False
    hostile = True
    aim = Aim.CREATURE

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if self.key in actor.round_counters:
            return say("brigandyne.refusal.once", action=self.name)
        return super().refusal(battle, actor)

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        ctx.count(actor, self.key, for_round=True)


class Guard(Action):
    key, name, icon = "guard", say("action.guard"), "shield-half-full"

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return [each._replace(compare=False) for each in tactics.settings(actor, list(tactics.STANCES))]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        tactics.take_stance(ctx, actor, tactics.picked(order, list(tactics.STANCES)))


class Feint(OnceARound):
    key, name, icon = "feint", say("action.feint"), "drama-masks"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.round) and any(actor.distance(foe) <= 2 for foe in battle.enemies_of(actor))

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if not any(target.sheet.fights and target.standing for target in self.affected(battle, actor, order)):
            return say("refusal.nobody")
        return line_refusal(battle, actor, wielded(battle, actor)[0], order.at)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, melee = ctx.battle, tables_of(ctx.battle).melee
        for target in self.affected(battle, actor, order):
            own = score(actor, "vol", "feint")
            if sheet_of(actor).knows("feint"):
                own += tactics.modifiers(battle, actor, "feint")
            parts = opposed(own, score(target, "vol", "feint"))
            parts += as_modifier("feint_floor", max(0, melee.feint_floor - total(parts)))
            fooled = roll_test(ctx, actor, self.name, parts).passed
            result = say(f"brigandyne.condition.{'feinted' if fooled else 'exposed'}")
            name = say("brigandyne.feint.against", feint=result, other=target.who)
            modifiers = (StatModifier("feint", melee.feint if fooled else -melee.feint),)
            feint = Condition(feint_key(target), name, self.icon, THROUGH_NEXT_TURN, modifiers, boon=fooled)
            # Odds list conditions by key, which the two results share.
            add_condition(ctx, actor, feint, quiet=ctx.forecasting)


class Spot(OnceARound):
    key, name, icon = "spot", say("action.spot"), "eye"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.round) and any(map(is_unseen, battle.enemies_of(actor)))

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        targets = self.affected(battle, actor, order)
        if not any(map(is_unseen, targets)):
            return say("brigandyne.refusal.visible")
        return None if sees(battle, actor, targets[0]) else say("brigandyne.refusal.out_of_sight")

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        if roll_test(ctx, actor, self.name, score(actor, "per", "spotting")).passed:
            for target in self.affected(ctx.battle, actor, order):
                add_condition(ctx, target, SPOTTED)


class BreakPin(SelfAction):
    key, name, icon = "break_free", say("action.break_free"), "lock-open-variant"
    out_of_fight = True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return actor.condition(PINNED) is not None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        holder = pinner_of(ctx.battle, actor)
        own = score(actor, "for")
        if roll_test(ctx, actor, self.name, opposed(own, score(holder, "for")) if holder else own).passed:
            remove_condition(ctx, actor, PINNED)
