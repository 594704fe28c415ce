"""Melee attacks as actions: the strike, and the charge with its run."""

from collections.abc import Sequence

from game.board.paths import PathStep
from game.board.squares import DIRECTIONS, Square, distance, heading, shifted
from game.rules.actions.action import Order, Setting
from game.rules.actions.attacks import Attack
from game.rules.actions.free_attacks import threatening
from game.rules.actions.manoeuvres import straight_line
from game.rules.actions.targeting import line_refusal, span
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, standing_at
from game.rules.effects.types import PRONE
from game.rules.movement.budget import movement_left, spend, straight_run
from game.rules.movement.placement import walker
from game.rules.movement.walking import can_stop, follow_path, path_steps
from game.rules.rulesets.brigandyne.combat import tactics
from game.rules.rulesets.brigandyne.combat.exchange import KNOCK_DOWN, Exchange, Fighter, strikes_unseen
from game.rules.rulesets.brigandyne.combat.riding import has_mounted_style
from game.rules.rulesets.brigandyne.combat.tactics import DEFENSIVE, PLAIN, TOTAL_DEFENCE
from game.rules.rulesets.brigandyne.combat.wielding import take_in_hand, wielded
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import Phrase, Text, say, term

AT_MOUNT = "at_mount"


class WeaponAttack(Attack):
    """Aimed at a rider's square, it goes for the rider unless the mount is picked."""

    tactic_keys: tuple[str, ...]
    """The tactics that it can be used with, the default first."""

    def __init__(self, key: str, weapon: WeaponEntry) -> None:
        super().__init__(key, weapon)
        self.weapon = weapon

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        if self.weapon.area:
            return []
        mounted = self.weapon.exchanges and actor.rides is not None
        riders = any(foe.rides is not None for foe in battle.enemies_of(actor))
        return [
            *tactics.settings(actor, self.tactic_keys),
            *[Setting(KNOCK_DOWN, say("brigandyne.knock_down"), 1)] * mounted,
            *[Setting(AT_MOUNT, say("brigandyne.setting.at_mount"))] * riders,
        ]

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        targets = super().affected(battle, actor, order)
        if order.picks.get(AT_MOUNT):
            return [target if target.rides is None else battle.creatures[target.rides] for target in targets]
        return targets


class MeleeAttack(WeaponAttack):
    tactic_keys: tuple[str, ...] = (PLAIN, DEFENSIVE, "brutal", "quick", "aim", "unbalance", TOTAL_DEFENCE)

    def hint(self) -> Phrase:
        weapon = self.weapon
        traits = (say("brigandyne.two_hands"),) * (weapon.hands == 2)
        traits += (say("brigandyne.modifier.anti_cavalry"),) * weapon.anti_cavalry
        stats = say("brigandyne.strike.hint", damage=weapon.damage, length=weapon.length)
        if weapon.dice:
            stats = say("describe.damage", dice=str(weapon.dice))
        return say("plain", text=(stats, *self.reach_hint(), *traits, *self.effect_hints()))

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        return self.weapon in wielded(battle, actor) and super().ready_for_free_attack(battle, actor)

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        return sheet_of(actor).multiple_attacks + strikes_unseen(actor)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        tactic = tactics.picked(order, self.tactic_keys)
        take_in_hand(ctx, actor, self.weapon)
        if not order.free:
            tactics.take_stance(ctx, actor, tactic)
        held = wielded(ctx.battle, actor)
        weapons = sorted(held, key=lambda w: w != self.weapon) if self.weapon in held else [self.weapon]
        for target in targets:
            Exchange(ctx.battle, Fighter(actor, weapons, tactic), target, order).play(ctx)


class Charge(MeleeAttack):
    """Aimed at a foe some way off, it makes the run itself; a straight run already made counts too."""

    tactic_keys = ("charge",)
    needs_own_action = True

    def __init__(self, weapon: WeaponEntry) -> None:
        super().__init__("charge", weapon)
        self.name, self.icon, self.uses = say("brigandyne.charge"), "horse-variant-fast", None

    def hint(self) -> Phrase:
        return say("brigandyne.charge.hint", weapon=term(self.weapon.name))

    def offered(self, battle: Battle, actor: Creature) -> bool:
        if sheet_of(actor).knows("charge") or has_mounted_style(actor):
            return True
        return actor.rides is not None and sheet_of(battle.creatures[actor.rides]).mount == "trained"

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        return say("brigandyne.charge.flight") if threatening(battle, actor) else None

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if not self.offered(battle, actor):
            return say("brigandyne.refusal.cannot_charge", who=actor.who)
        if actor.condition(PRONE):
            return say("brigandyne.refusal.grounded", who=actor.who)
        if not self.affected(battle, actor, order):
            return say("refusal.nobody")
        if self._run(battle, actor, order.at) is None:
            return say("brigandyne.refusal.no_run", squares=tables_of(battle).tactics.charge_run)
        return None

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        return frozenset([order.at, *(step.to for step in self._run(battle, actor, order.at) or ())])

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, mount = ctx.battle, actor.rides
        if steps := self._run(battle, actor, order.at):
            follow_path(ctx, actor, walker(battle, actor), steps, "walk")
            if actor.at != steps[-1].to or not actor.able or actor.rides != mount:
                ctx.note(actor, say("brigandyne.charge.broken", who=actor.who), "bad")
                return
        if (turn := battle.turn) and turn.who == actor.id:
            # The run is used up, and cannot serve a second charge.
            spend(ctx, turn._replace(trail=(actor.at,)))
        if self.affected(battle, actor, order):
            super().perform(ctx, actor, order)

    def _run(self, battle: Battle, actor: Creature, at: Square) -> list[PathStep] | None:
        """The steps still to take, if some straight run is long enough and ends within reach."""
        needed, left = tables_of(battle).tactics.charge_run, movement_left(battle, actor)
        gap, straight = distance(actor.at, at, actor.size), heading(actor.at, at)
        reach = span(battle, self.aimed)[1]
        if gap > left + reach or not any(straight):
            return None
        ahead = DIRECTIONS.index(straight)
        for way in (DIRECTIONS[(ahead + turn) % 8] for turn in (0, -1, 1)):
            shortest = max(0, needed - straight_run(battle, actor, way))
            for count in range(max(0, gap - reach), min(left, gap) + 1):
                apart = distance(shifted(actor.at, way, count), at, actor.size)
                if count >= shortest and apart <= reach:
                    steps = self._steps(battle, actor, way, count, at)
                    if steps is not None and (not steps or steps[-1].spent <= left):
                        return steps
                if apart <= 1:
                    break
        return None

    def _steps(
        self, battle: Battle, actor: Creature, way: Square, count: int, at: Square
    ) -> list[PathStep] | None:
        """That many steps one way, if they can be taken and leave it able to strike."""
        mover, end = walker(battle, actor), shifted(actor.at, way, count)
        steps = path_steps(battle, mover, straight_line(actor.at, end))
        if len(steps) < count or (count and not can_stop(mover, end)):
            return None
        return None if line_refusal(battle, standing_at(actor, end), self.aimed, at) else steps
