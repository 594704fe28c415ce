"""The exchange (passe d'armes): one opposed COM test, whose winner wounds the loser."""

from functools import partial
from typing import NamedTuple

from game.board.squares import shifted
from game.rules.actions.action import Order
from game.rules.actions.free_attacks import threat
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, total
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.conditions import remove_condition
from game.rules.effects.damage import Damage, deal_damage
from game.rules.effects.types import PRONE
from game.rules.events import AttackRolled
from game.rules.movement.pushes import away_from, push
from game.rules.rulesets.brigandyne.combat import tactics
from game.rules.rulesets.brigandyne.combat.damage import Blow, blow_with, deal_blow, knock_down
from game.rules.rulesets.brigandyne.combat.reach import at_close_quarters, reach_holder, take_reach
from game.rules.rulesets.brigandyne.combat.riding import has_mounted_style, rider_of, unhorsing_quality
from game.rules.rulesets.brigandyne.combat.special_blows import FOLLOW_UP, least_quality, offer_special_blow
from game.rules.rulesets.brigandyne.combat.tactics import DEFENSIVE, PLAIN, TOTAL_DEFENCE
from game.rules.rulesets.brigandyne.combat.wielding import take_in_hand, wielded
from game.rules.rulesets.brigandyne.conditions import inflict, invisibility_bonus, is_invisible, is_unseen
from game.rules.rulesets.brigandyne.rolls import (
    Needs,
    RollResult,
    as_modifier,
    opposed,
    read_face,
    roll_test,
    score,
)
from game.rules.rulesets.brigandyne.sheet import bonuses
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import options_of, tables_of
from game.text import say

KNOCK_DOWN, _STRUCK_UNSEEN = "knock_down", "struck_unseen"
_EXCHANGE, _RIDE_DOWN = say("brigandyne.roll.exchange"), say("brigandyne.roll.knock_down")
_NOBODY = Choice("nobody", say("brigandyne.choice.nobody"), "sword-cross")
_BOTH = Choice("both", say("brigandyne.choice.both"), "water")


class Fighter(NamedTuple):
    creature: Creature
    weapons: list[WeaponEntry]
    """The one that it strikes with comes first."""
    tactic: str = PLAIN


def feint_key(target: Creature) -> str:
    """The key of the condition that a feint leaves on the feinter. It counts against that target alone."""
    return f"feint:{target.id}"


def strikes_unseen(creature: Creature) -> bool:
    """Whether it is unseen, and still has the riskless attack that this gives each round."""
    return is_unseen(creature) and _STRUCK_UNSEEN not in creature.round_counters


class Exchange:
    def __init__(self, battle: Battle, attacker: Fighter, target: Creature, order: Order) -> None:
        """A `target` that is a mount is defended by its rider."""
        actor, rider = attacker.creature, rider_of(battle, target)
        foe = target if rider is None or rider is actor else rider
        self.attacker, self.defender = attacker, Fighter(foe, wielded(battle, foe))
        self.target, self.knocks_down = target, bool(order.picks.get(KNOCK_DOWN, 1))
        self.unseen = not order.free and strikes_unseen(actor)
        self.follows_up = not order.free and actor.condition(FOLLOW_UP.key) is not None
        # In a riskless exchange, the attacker is not wounded if it loses.
        self.riskless = order.free or self.unseen or not foe.able or not foe.sheet.fights

    def play(self, ctx: Context) -> None:
        actor, (foe, weapons, _) = self.attacker.creature, self.defender
        if self.unseen:
            ctx.count(actor, _STRUCK_UNSEEN, for_round=True)
        if self.follows_up:
            remove_condition(ctx, actor, FOLLOW_UP.key, quiet=True)
        if foe.able:
            take_in_hand(ctx, foe, weapons[0])
        ctx.conclude(partial(self._roll, parts=self._modifiers(ctx.battle)))

    def _roll(self, ctx: Context, parts: Modifiers) -> None:
        actor, foe = self.attacker.creature, self.defender.creature
        unhorsing = unhorsing_quality(ctx.battle, (actor, foe))
        strikers = (self.attacker,) if self.riskless else (self.attacker, self.defender)
        ru = unhorsing is not None or not all(fighter.weapons[0].dice for fighter in strikers)
        guarded = actor.condition(DEFENSIVE) or foe.condition(DEFENSIVE)
        critical = bool(guarded) or options_of(ctx.battle).criticals != "none"
        # Odds leave special blows out.
        degree = ctx.searching and read_face(1, total(parts)).degree >= least_quality(ctx.battle, actor)
        needs = Needs(ru=ru, critical=critical, degree=degree, degree_from=unhorsing, double=True)
        if self.riskless:
            needs = needs._replace(double=False, only_if_passed=True)
        roll = roll_test(ctx, actor, _EXCHANGE, parts, needs)
        ctx.emit(AttackRolled(self.target.id, actor.id, roll.passed))
        for one, other in ((actor, foe), (foe, actor)):
            remove_condition(ctx, one, feint_key(other), quiet=True)
        if self.riskless and not roll.passed:
            ctx.note(actor, say("brigandyne.riskless", who=actor.who))
        else:
            ctx.conclude(lambda branch: self._apply_result(branch, roll))

    def _apply_result(self, ctx: Context, roll: RollResult) -> None:
        attacker, defender = self.attacker, self.defender
        actor, foe = attacker.creature, defender.creature
        winner, loser = (attacker, defender) if roll.passed else (defender, attacker)
        take_reach(ctx, winner.creature, winner.weapons, loser.creature, loser.weapons)
        if roll.double and not self.riskless:
            self._resolve_double(ctx, winner.creature, loser.creature, roll)
        elif roll.passed:
            self._attacker_wins(ctx, roll)
        elif blow := self._blow(ctx, defender, roll):
            ctx.note(foe, say("brigandyne.riposte", who=foe.who, other=actor.who), icon="sword-cross")
            deal_blow(ctx, blow, actor)

    def _modifiers(self, battle: Battle) -> Modifiers:
        tables, (actor, own, tactic), (foe, theirs, _) = tables_of(battle), self.attacker, self.defender
        mine = _combat_score(battle, self.attacker, foe) + bonuses(actor, "attack")
        if tactic not in tactics.STANCES:
            mine += tactics.modifiers(battle, actor, tactic)
        if tactic == "charge" and actor.rides is not None and foe.rides is None:
            mine += as_modifier("on_foot", tables.riding.charge_on_foot)
        if not is_invisible(foe):
            near = (ally for ally in battle.allies_of(actor) if ally.distance(foe) <= 2)
            helpers = sum(threat(battle, ally, foe.at, foe.size) is not None for ally in near)
            mine += as_modifier("outnumbering", helpers * tables.melee.outnumbering)
        if not foe.standing:
            return opposed(mine, ())
        yours = _combat_score(battle, self.defender, actor) + bonuses(foe, "defence")
        if lead := reach_holder(own, theirs, at_close_quarters(actor, foe)):
            reach = as_modifier("reach", tables.melee.reach)
            mine, yours = (mine + reach, yours) if lead > 0 else (mine, yours + reach)
        return opposed(mine, yours)

    def _blow(self, ctx: Context, fighter: Fighter, roll: RollResult) -> Blow | None:
        """What a fighter deals with this roll; None if its stance forbids a wound."""
        (creature, weapons, tactic), tables = fighter, tables_of(ctx.battle)
        defensive = creature.condition(DEFENSIVE) is not None
        if creature.condition(TOTAL_DEFENCE) or (defensive and roll.ru):
            ctx.note(creature, say("brigandyne.holds_back", who=creature.who), icon="shield")
            return None
        blow = blow_with(ctx.battle, creature, weapons, tactic, roll, defensive=defensive)
        if fighter is self.attacker:
            return blow.halved(FOLLOW_UP.name) if self.follows_up else blow
        return blow._replace(times=tables.tactics.failed_charge) if self._charge_failed(roll) else blow

    def _charge_failed(self, roll: RollResult) -> bool:
        """Whether the charger's wound is multiplied. The mounted style spares it against most on foot."""
        foe, weapons, _ = self.defender
        ordinary_foe = foe.rides is None and not weapons[0].anti_cavalry
        spared = ordinary_foe and has_mounted_style(self.attacker.creature)
        return self.attacker.tactic == "charge" and not roll.passed and not spared

    def _attacker_wins(self, ctx: Context, roll: RollResult) -> None:
        actor, target = self.attacker.creature, self.target
        if self.attacker.tactic == "unbalance":
            _unbalance(ctx, actor, target, roll)
            return
        if (blow := self._blow(ctx, self.attacker, roll)) is None:
            return
        on_foot = rider_of(ctx.battle, target) is None
        if blow.defensive or self.follows_up or not target.standing:
            deal_blow(ctx, blow, target)
        else:
            offer_special_blow(ctx, blow, target)
        if self.knocks_down and on_foot and actor.rides is not None:
            _ride_down(ctx, actor, target)

    def _resolve_double(self, ctx: Context, winner: Creature, loser: Creature, roll: RollResult) -> None:
        # Both are wounded by one roll, whose quality is the winner's alone.
        own, theirs = (roll, roll._replace(degree=0)) if roll.passed else (roll._replace(degree=0), roll)

        def trade(branch: Context, choice: Choice) -> None:
            if choice == _NOBODY:
                branch.note(winner, say("brigandyne.parries"), icon=_NOBODY.icon)
                return
            branch.note(winner, say("brigandyne.trades", who=winner.who), icon=_BOTH.icon)
            given = self._blow(branch, self.attacker, own)
            taken = self._blow(branch, self.defender, theirs)
            if self.attacker.tactic == "unbalance":
                _unbalance(branch, self.attacker.creature, self.target, own)
            elif given:
                deal_blow(branch, given, self.target)
            if taken:
                deal_blow(branch, taken, self.attacker.creature)

        prompt = say("brigandyne.ask.double", who=winner.who, other=loser.who, ru=roll.ru)
        trade(ctx, ctx.ask(Question(winner.id, prompt, (_NOBODY, _BOTH), trade, loser.id, topic="double")))


def _combat_score(battle: Battle, fighter: Fighter, foe: Creature) -> Modifiers:
    """The modifiers that count whether it attacks or defends."""
    creature, tables = fighter.creature, tables_of(battle)
    parts = score(creature, "com", fighter.weapons[0].name)
    if has_mounted_style(creature):
        parts += (Modifier(say("value.mounted_combat"), tables.riding.style),)
    parts += invisibility_bonus(battle, creature, foe)
    if feint := creature.condition(feint_key(foe)):
        parts += tuple(Modifier(feint.name, modifier.value) for modifier in feint.modifiers)
    return parts


def _unbalance(ctx: Context, actor: Creature, target: Creature, roll: RollResult) -> None:
    back = away_from(actor, target)
    choices = [
        Choice(PRONE, say("brigandyne.choice.prone"), "arrow-collapse-down"),
        Choice("push", say("brigandyne.choice.push"), "arrow-right-bold", shifted(target.at, back)),
    ]

    def apply(branch: Context, choice: Choice) -> None:
        if choice.key == PRONE:
            knock_down(branch, target, roll, actor)
        else:
            push(branch, target, back, by=actor)

    prompt = say("brigandyne.ask.unbalance", who=actor.who, other=target.who)
    inside = [choice for choice in choices if choice.square is None or choice.square in ctx.battle.board]
    apply(ctx, ctx.ask(Question(actor.id, prompt, inside, apply, target.id, topic="unbalance")))


def _ride_down(ctx: Context, rider: Creature, target: Creature) -> None:
    if not target.standing or target.condition(PRONE):
        return
    parts = score(rider, "mou", "riding")
    if (roll := roll_test(ctx, rider, _RIDE_DOWN, parts, Needs(ru=True, only_if_passed=True))).passed:
        inflict(ctx, target, PRONE)
        deal_damage(ctx, target, Damage(roll.points, rider, _RIDE_DOWN))
