"""An attack: one roll to hit, a defence for each target, one roll for damage."""

from typing import NamedTuple

from game.board.squares import Square
from game.rules.actions.action import Order
from game.rules.actions.attacks import Attack, announce_attack
from game.rules.actions.free_attacks import ready_attacks
from game.rules.checks import CRITICAL_FAILURE, CRITICAL_SUCCESS, Modifier, nonzero, total
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.damage import deal_damage, weapon_damage
from game.rules.effects.defences import is_immune
from game.rules.effects.triggers import after_hit
from game.rules.effects.words import CRITICALS
from game.rules.items.lamps import lamp_in_hand
from game.rules.movement.dodging import dodge_choices, dodge_penalty, step_aside
from game.rules.rulesets.rulebook.rolls import stat_check
from game.rules.rulesets.rulebook.sheet import WeaponEntry, sheet_of
from game.rules.rulesets.rulebook.tables import tables_of
from game.rules.vision.attack_modifiers import sight_modifiers
from game.text import Phrase, say

DODGES = "dodges"
_SOAK = Choice("soak", say("choice.soak"), "shield")
_ATTACK, _DAMAGE, _DODGE = say("roll.attack"), say("roll.damage"), say("choice.dodge")
_CRITICAL, _BOTCHED, _SOAKED = say("rulebook.critical"), say("rulebook.botched"), say("rulebook.soaked")


class Defence(NamedTuple):
    avoided: bool = False
    riposte: bool = False
    botched: bool = False
    soaked: int = 0


class WeaponAttack(Attack):
    def __init__(self, key: str, weapon: WeaponEntry) -> None:
        super().__init__(key, weapon)
        self.weapon = weapon

    def hint(self) -> Phrase:
        return say("plain", text=(str(self.weapon.damage), *self.reach_hint(), *self.effect_hints()))

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        stat = "strength" if self.weapon.in_melee and not self.weapon.area else "per"
        modifiers = actor.modifiers("attack")
        if targets and not self.weapon.area:
            modifiers += sight_modifiers(ctx.battle, actor, targets[0], tables_of(ctx.battle).concealment)
        verdict = ctx.check(stat_check(ctx.battle, actor, _ATTACK, stat, modifiers))
        announce_attack(ctx, actor, targets, verdict.passed)
        if not verdict.passed:
            return
        critical, area = verdict is CRITICAL_SUCCESS, self.covers(ctx.battle, actor, order)
        if critical:
            ctx.note(actor, say("attack.critical", who=actor.who), "critical", "flare")
        defences = ctx.each_rolls(
            targets, lambda each: (each, self._defend(ctx, actor, each, area, critical))
        )
        self._deal_damage(ctx, actor, defences, critical)
        for target, defence in defences:
            if defence.riposte and not order.free and not ctx.forecasting:
                _riposte(ctx, target, actor)

    def _defend(
        self, ctx: Context, actor: Creature, target: Creature, area: frozenset[Square], critical: bool
    ) -> Defence:
        if not target.standing:
            return Defence()

        def play_out(branch: Context, choice: Choice) -> None:
            self._deal_damage(branch, actor, [(target, _roll_defence(branch, target, choice))], critical)

        key = "ask.defend_critical" if critical else "ask.defend"
        prompt = say(key, who=target.who, other=actor.who, attack=self.name)
        choices = [*dodge_choices(ctx.battle, target, area), _SOAK]
        situation = self, critical, target.round_counters.get(DODGES, 0), total(actor.modifiers("damage"))
        choice = ctx.ask(Question(target.id, prompt, choices, play_out, situation=situation, topic="defence"))
        return _roll_defence(ctx, target, choice)

    def _deal_damage(
        self, ctx: Context, actor: Creature, defences: list[tuple[Creature, Defence]], critical: bool
    ) -> None:
        hurt = [(target, defence) for target, defence in defences if not defence.avoided]
        if not hurt:
            return
        times, targets = tables_of(ctx.battle).critical_multiplier, [target for target, _ in hurt]
        rolled = ctx.roll_against(targets, actor.id, _DAMAGE, self.weapon.damage, actor.modifiers("damage"))
        for target, defence in hurt:
            damage = weapon_damage(self.weapon, rolled, actor)
            if critical and not is_immune(target, CRITICALS):
                damage.times(times, _CRITICAL)
            damage.times(times if defence.botched else 1, _BOTCHED)
            deal_damage(ctx, target, damage.minus((Modifier(_SOAKED, defence.soaked),)))
            after_hit(ctx, actor, target, self.weapon)


def armour_of(creature: Creature) -> int:
    return max(0, sheet_of(creature).armour + total(creature.modifiers("armour")))


def shield_of(creature: Creature) -> int:
    """A torch takes the shield's hand."""
    return 0 if lamp_in_hand(creature) else sheet_of(creature).shield


def _roll_defence(ctx: Context, target: Creature, choice: Choice) -> Defence:
    battle, tables, modifiers = ctx.battle, tables_of(ctx.battle), target.modifiers("defence")
    if choice.key == _SOAK.key:
        check = stat_check(battle, target, _SOAK.name, "con", modifiers)
        check.then = tables.soak
        verdict = ctx.check(check)
        if not verdict.passed:
            return Defence(botched=verdict is CRITICAL_FAILURE)
        bonuses = nonzero(Modifier(say("field.shield"), shield_of(target)))
        soaked = max(0, ctx.roll(target.id, _SOAKED, tables.soak, bonuses))
        return Defence(soaked=soaked * tables.critical_multiplier if verdict is CRITICAL_SUCCESS else soaked)

    if earlier := target.round_counters.get(DODGES, 0):
        name = say("rulebook.earlier_dodges", count=earlier)
        modifiers += (Modifier(name, earlier * tables.repeated_dodge),)
    verdict = ctx.check(stat_check(battle, target, _DODGE, "hab", modifiers + dodge_penalty(battle, choice)))
    ctx.count(target, DODGES, for_round=True)
    if verdict.passed:
        ctx.note(target, say("rulebook.dodged", who=target.who), "good", "run-fast")
        step_aside(ctx, target, choice)
    return Defence(verdict.passed, verdict is CRITICAL_SUCCESS, verdict is CRITICAL_FAILURE)


def _riposte(ctx: Context, dodger: Creature, attacker: Creature) -> None:
    if dodger.side == attacker.side or not attacker.standing:
        return
    attacks = {a.key: a for a in ready_attacks(ctx.battle, dodger) if a.reaches(ctx.battle, dodger, attacker)}
    choices = [Choice(key, attack.name, attack.icon) for key, attack in attacks.items()]

    def strike(branch: Context, choice: Choice) -> None:
        if choice.key in attacks:
            attacks[choice.key].make_free_attack(branch, dodger, attacker)

    prompt = say("ask.riposte", who=dodger.who, other=attacker.who)
    choices.append(Choice("pass", say("choice.pass"), "hand-back-left"))
    strike(ctx, ctx.ask(Question(dodger.id, prompt, choices, strike, attacker.id, topic="riposte")))
