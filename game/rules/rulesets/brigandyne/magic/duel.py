"""The magic duel: an opposed MAG test each round, whose loser takes the RU."""

from collections.abc import Sequence
from functools import partial

from game.rules.actions.action import Order, Setting
from game.rules.actions.attacks import AimedAction
from game.rules.aimed import Aimed
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.damage import Damage, deal_damage
from game.rules.events import AttackRolled
from game.rules.rulesets.brigandyne.combat.damage import rolled_points
from game.rules.rulesets.brigandyne.combat.riding import unhorsing_quality
from game.rules.rulesets.brigandyne.magic.casting import helper_settings, occupy_helpers, picked_helpers
from game.rules.rulesets.brigandyne.rolls import Needs, as_modifier, opposed, roll_test, score
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import Text, say

_BREATH = say("brigandyne.roll.breath")


def _is_mage(creature: Creature) -> bool:
    return creature.standing and sheet_of(creature).stats.mag > 0


def _test_breath(ctx: Context, loser: Creature, winner: Creature) -> None:
    if loser.standing:
        roll = roll_test(ctx, loser, _BREATH, score(loser, "end", "breath"), Needs(degree=True))
        if not roll.passed:
            amount = tables_of(ctx.battle).magic.winded + roll.degree
            deal_damage(ctx, loser, Damage(amount, winner, _BREATH))


class MagicDuel(AimedAction):
    hostile = True

    def __init__(self, distance: int) -> None:
        super().__init__("duel", Aimed(name="duel", range=distance))
        self.name, self.icon, self.style = say("action.duel"), "lightning-bolt", "spell"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return any(map(_is_mage, battle.enemies_of(actor)))

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return helper_settings(battle, actor)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        reason = super().aim_refusal(battle, actor, order)
        if reason is None and not all(map(_is_mage, self.affected(battle, actor, order))):
            return say("brigandyne.refusal.no_mage")
        return reason

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        magic = tables_of(ctx.battle).magic
        helpers = picked_helpers(ctx.battle, actor, order.picks)
        occupy_helpers(ctx, helpers)
        own = score(actor, "mag") + as_modifier("helpers", magic.helper * len(helpers))
        for rival in targets:
            needs = Needs(ru=True, degree_from=unhorsing_quality(ctx.battle, (actor, rival)))
            roll = roll_test(ctx, actor, self.name, opposed(own, score(rival, "mag")), needs)
            ctx.emit(AttackRolled(rival.id, actor.id, roll.passed))
            winner, loser = (actor, rival) if roll.passed else (rival, actor)
            points = rolled_points(ctx, winner, roll)
            deal_damage(ctx, loser, Damage(points, winner, self.name, "magic", attack_roll=roll))
            ctx.conclude(partial(_test_breath, loser=loser, winner=winner))
