"""Shots and area attacks, which put the attacker at no risk, but may hit someone beside their target."""

from collections.abc import Collection, Sequence

from game.board.squares import Square, heading, turns_between
from game.rules.actions.action import Order
from game.rules.actions.attacks import announce_attack
from game.rules.battle import Battle
from game.rules.checks import Modifiers
from game.rules.context import Context, RollRow
from game.rules.creature import Creature
from game.rules.movement.dodging import save_against_area
from game.rules.movement.placement import are_adjacent
from game.rules.rulesets.brigandyne.combat import tactics
from game.rules.rulesets.brigandyne.combat.attack import WeaponAttack
from game.rules.rulesets.brigandyne.combat.damage import Blow, blow_with, deal_blow, rolled_points
from game.rules.rulesets.brigandyne.combat.riding import unhorsing_quality
from game.rules.rulesets.brigandyne.combat.special_blows import FOLLOW_UP
from game.rules.rulesets.brigandyne.combat.wielding import take_in_hand
from game.rules.rulesets.brigandyne.conditions import invisibility_bonus
from game.rules.rulesets.brigandyne.rolls import Needs, as_modifier, negated, roll_test, score
from game.rules.rulesets.brigandyne.sheet import bonuses, sheet_of
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import Phrase, say

_SHOT, _DODGE = say("brigandyne.roll.shot"), say("choice.dodge")


class Shot(WeaponAttack):
    tactic_keys = (tactics.PLAIN, "quick", "aim")

    def hint(self) -> Phrase:
        key = "brigandyne.crossbow.hint" if self.weapon.crossbow else "brigandyne.shot.hint"
        dice = self.weapon.dice
        damage = say("describe.damage", dice=str(dice)) if dice else say(key, damage=self.weapon.damage)
        return say("plain", text=(damage, *self.reach_hint(), *self.effect_hints()))

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        return 1 if self.weapon.area else sheet_of(actor).multiple_attacks

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        return super().follows_up(battle, actor) and not actor.condition(FOLLOW_UP.key)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        battle, weapon, tactic = ctx.battle, self.weapon, tactics.picked(order, self.tactic_keys)
        if not weapon.area:
            take_in_hand(ctx, actor, weapon)
        tactics.take_stance(ctx, actor, tactic)
        parts = score(actor, "com" if weapon.in_melee else "tir", weapon.name) + bonuses(actor, "attack")
        parts += tactics.modifiers(battle, actor, tactic)
        crowd = []
        if targets and not weapon.area:
            crowd = _crowd_around(battle, actor, targets[0])
            parts += _difficulty(battle, actor, targets[0], len(crowd))
        unhorsing = unhorsing_quality(battle, targets)
        roll = roll_test(ctx, actor, _SHOT, parts, Needs(ru=True, degree_from=unhorsing, only_if_passed=True))
        announce_attack(ctx, actor, targets, roll.passed)
        blow = blow_with(battle, actor, [weapon], tactic, roll, defensive=False)
        if roll.passed:
            area = self.covers(battle, actor, order)
            ctx.conclude(lambda branch: _hit(branch, blow, targets, area))
        elif crowd and roll.degree >= tables_of(battle).shooting.stray_gravity and not ctx.forecasting:
            _stray_shot(ctx, blow._replace(roll=roll._replace(degree=0), ignores_armour=False), crowd)


def roll_dodges(ctx: Context, targets: Sequence[Creature], area: Collection[Square]) -> list[Creature]:
    """Each target tries to dodge an area, a rider for its mount too. Returns those who fail."""

    def try_to_dodge(target: Creature) -> tuple[int | None, ...]:
        dodger = target if target.carries is None else ctx.battle.creatures[target.carries]
        if dodger.able and (dodger is target or dodger not in targets) and _dodges(ctx, dodger, area):
            ctx.note(dodger, say("brigandyne.leapt", who=dodger.who), "good", "run-fast")
            return dodger.id, dodger.rides
        return ()

    clear = {who for leapt in ctx.each_rolls(targets, try_to_dodge) for who in leapt}
    return [target for target in targets if target.id not in clear]


def _crowd_around(battle: Battle, shooter: Creature, target: Creature) -> list[Creature]:
    """The other combatants beside a target, if it is in a melee at all."""
    beside = [
        other
        for other in battle.fighters()
        if other is not target and other.id != target.carries and are_adjacent(battle, other, target)
    ]
    if all(other.side == target.side for other in beside):
        return []
    return [other for other in beside if other is not shooter]


def _hit(ctx: Context, blow: Blow, targets: Sequence[Creature], area: Collection[Square]) -> None:
    struck = roll_dodges(ctx, targets, area) if blow.weapon.area else targets
    # Rolled even for nobody, or a critical would tell that someone unseen is there.
    points = rolled_points(ctx, blow.by, blow.roll)
    for target in struck:
        deal_blow(ctx, blow, target, points)


def _dodges(ctx: Context, creature: Creature, area: Collection[Square]) -> bool:
    def save(branch: Context, step: Modifiers) -> bool:
        parts = score(creature, "mou", "reflexes") + bonuses(creature, "defence") + step
        return roll_test(branch, creature, _DODGE, parts).passed

    return save_against_area(ctx, creature, area, save)


def _difficulty(battle: Battle, shooter: Creature, target: Creature, crowd: int) -> Modifiers:
    shooting, bearing = tables_of(battle).shooting, heading(target.at, shooter.at)
    from_behind = any(bearing) and turns_between(target.facing, bearing) == 4
    into_melee = 0 if from_behind else shooting.bystander * min(crowd, shooting.most_bystanders)
    theirs = bonuses(target, "defence") + invisibility_bonus(battle, target, shooter)
    return negated(theirs) + as_modifier("melee", into_melee)


def _stray_shot(ctx: Context, blow: Blow, crowd: Sequence[Creature]) -> None:
    sides = tables_of(ctx.battle).shooting.stray_die
    rows = [RollRow(face, say("plain", text=other.who)) for face, other in enumerate(crowd[:sides], 1)]
    if len(rows) < sides:
        rows.append(RollRow(sides, say("brigandyne.stray.nobody")))
    if (index := ctx.roll_on_table(blow.by.id, say("brigandyne.roll.stray"), rows)) < len(crowd):
        ctx.note(crowd[index], say("brigandyne.stray", who=crowd[index].who), "drama", "bow-arrow")
        deal_blow(ctx, blow, crowd[index])
