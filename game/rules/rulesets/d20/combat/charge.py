"""The charge: a straight run of up to twice the movement, and one strike."""

from collections.abc import Sequence
from functools import partial
from math import dist

from game.board.areas import around
from game.board.diagonals import Diagonals
from game.board.paths import PathStep
from game.board.squares import Square, distance, squares_along
from game.rules.actions.action import Order, Setting, order_against
from game.rules.actions.gear import wield
from game.rules.actions.manoeuvres import RunAndStrike
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, standing_at
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import UNTIL_NEXT_TURN, Condition, StatModifier
from game.rules.movement.budget import budget, movement_left, spend
from game.rules.movement.placement import walker
from game.rules.movement.walking import can_stop, follow_path, path_steps
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat.attack import WeaponAttack, weapon_attacks, weapon_in_hand
from game.rules.rulesets.d20.combat.trade_offs import trade_off_settings
from game.rules.rulesets.d20.conditions import is_prone
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.vision.sight import sees
from game.text import Text, say

SHORTEST_CHARGE = 2
_CHARGING = Condition(
    tags.CHARGING,
    say("d20.charging"),
    "run-fast",
    UNTIL_NEXT_TURN,
    (StatModifier("defence", -2),),
    tags=(tags.CHARGING,),
)


class Charge(RunAndStrike):
    key, name, icon = "charge", say("d20.charge"), "run-fast"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.round) and self._weapon(battle, actor) is not None

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return trade_off_settings(actor)

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if reason := super().refusal(battle, actor):
            return reason
        if is_prone(actor):
            return say("d20.refusal.charge_prone")
        if hindrance := next(
            (c for c in actor.conditions if tags.NO_CHARGE in c.tags or c.pace == "none"), None
        ):
            return say("d20.refusal.charge_hindered", who=actor.who, why=hindrance.name)
        moved = battle.turn and (battle.turn.spent or battle.turn.trail)
        return say("d20.refusal.whole_turn", action=self.name) if moved else None

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        run = self._run(battle, actor, order)
        return run if isinstance(run, Text) else None

    def route(self, battle: Battle, actor: Creature, order: Order) -> Sequence[Square]:
        run = self._run(battle, actor, order)
        return () if isinstance(run, Text) else [step.to for step in run]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, run = ctx.battle, self._run(ctx.battle, actor, order)
        target, weapon = self.affected(battle, actor, order)[0], self._weapon(battle, actor)
        ctx.note(actor, say("d20.charges", who=actor.who, other=target.who), icon=self.icon)
        if weapon and weapon.item and not weapon.item.held:
            wield(ctx, actor, weapon.item)
        add_condition(ctx, actor, _CHARGING, quiet=True)
        if not isinstance(run, Text):
            follow_path(ctx, actor, walker(battle, actor), run, "dash")
        if battle.turn and battle.turn.who == actor.id:
            spend(ctx, battle.turn, movement_left(battle, actor))
        weapon = weapon_in_hand(battle, actor)
        halted = not actor.able or (battle.turn is not None and battle.turn.closed)
        if halted or not weapon or not target.alive or not weapon.reaches(battle, actor, target):
            ctx.note(actor, say("d20.charge_stopped", who=actor.who), "bad")
            return
        order = order_against(battle, actor, weapon, target)._replace(picks=order.picks, free=True)
        if "pounce" in stats_of(actor).feats and battle.turn:
            order = order._replace(free=False)
            spend(
                ctx, battle.turn.after_acting(battle.turn.actions, weapon.strikes(battle, actor, order) - 1)
            )
            weapon.full_attack.begin(ctx, actor, order)
        weapon.spend_use(ctx, actor)
        ctx.conclude(partial(weapon.perform, actor=actor, order=order))

    def _weapon(self, battle: Battle, actor: Creature) -> WeaponAttack | None:
        """The one in hand, or else the first that it can draw as it runs."""
        attacks = weapon_attacks(battle, actor)
        stowed = (each for each in attacks if each.melee and each.item and each.entry.is_weapon)
        return weapon_in_hand(battle, actor) or next(stowed, None)

    def _run(self, battle: Battle, actor: Creature, order: Order) -> list[PathStep] | Text:
        """The steps to the nearest square from which it can strike, or why there are none."""
        weapon, targets = self._weapon(battle, actor), self.affected(battle, actor, order)
        if weapon is None or not targets:
            return say("refusal.nobody")
        target, reach, most = targets[0], battle.rules.reach_of(weapon.entry), 2 * budget(battle, actor)
        if (length := actor.distance(target) - reach) < SHORTEST_CHARGE:
            return say("d20.refusal.charge_short", squares=SHORTEST_CHARGE)
        if length > most:
            return say("refusal.dash_far", cost=length, limit=most)
        if not sees(battle, actor, target):
            return say("d20.refusal.charge_unseen", who=actor.who)
        mover, (x, y), reason = walker(battle, actor), target.at, say("d20.refusal.charge_blocked")
        ends = around(
            battle.board, (x - actor.size + 1, y - actor.size + 1), reach, target.size + actor.size - 1
        )
        friends = {square for friend in battle.allies_of(actor) for square in friend.squares}
        for end in sorted(
            (at for at in ends if distance(actor.at, at) == length), key=lambda at: (dist(actor.at, at), at)
        ):
            path = squares_along(actor.at, end)
            level = path_steps(battle, mover._replace(diagonals=Diagonals.UNIFORM), path)
            if len(level) < length or level[-1].spent > length or not can_stop(mover, end):
                continue
            if all(can_stop(mover._replace(taken=friends), at) for at in path) and weapon.reaches(
                battle, standing_at(actor, end), target
            ):
                steps = path_steps(battle, mover, path)
                if steps[-1].spent <= most:
                    return steps
                reason = say("refusal.dash_far", cost=steps[-1].spent, limit=most)
        return reason
