"""The rules' odds between any two loadouts, each worked out once.

Each comes from a duel set up from the arguments alone, so what was asked before never changes an answer.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import prod
from statistics import fmean
from typing import NamedTuple

from game.ai.matchups.duel_setup import (
    GRAIN,
    GROUND,
    ConditionKeys,
    Setup,
    StagedDuel,
    condition_key,
    set_up_duel,
)
from game.ai.matchups.expected_results import ConditionValue, DamageOdds, ExpectedResult, damage_odds_of
from game.ai.matchups.loadouts import ActionProfile, Loadout, admits, profile_of
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.rules.actions.action import Action, Aim, Picks, Setting
from game.rules.actions.attacks import AimedAction, Attack
from game.rules.creature import Creature, Item
from game.rules.effects.types import PRONE, Condition, TeleportEffect
from game.rules.movement.budget import budget
from game.rules.odds.forecast import Odds, forecast, odds_of
from game.rules.ruleset import Ruleset
from game.rules.sheet import Sheet

USUAL_TURNS = 4
"""How many turns a creature usually gets in a battle."""
_ALSO_CAUGHT = 0.35
"""The share of its target's friends that an area usually catches too."""
_LEAST_DAMAGE = 0.05
_TURNS_AHEAD = 2.5
"""No condition counts for longer, since the fight may be over by then."""
_RARE = 0.08
"""A condition that is less likely than this is ignored."""
_ROOTED = 0.6
"""The share of its attacks that one who cannot move loses, if it has none at range."""
_LARGEST_RIM = 8
_CONDITION_GRAIN = 0.12
_ESCAPE_TRIALS = 10
_cached = cached_on_owner(100_000)


class BestAttack(NamedTuple):
    """The most damaging attack of one loadout on another, with what a whole turn of it does."""

    profile: ActionProfile
    result: ExpectedResult
    strikes: float
    far: int
    damage: float
    profit: float
    """The damage, less what it suffers in return."""


class Matchups:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.has_free_attacks = type(rules).provocations is not Ruleset.provocations
        """Whether these rules may punish a move."""
        self._ground = Board.open_ground(*GROUND)

    @_cached
    def starting_loadout(self, sheet: Sheet) -> Loadout:
        """A sheet with the gear that it starts with."""
        return self._make(sheet, self.rules.starting_gear(sheet), {})

    @_cached
    def summoned_loadout(self, kind: str) -> Loadout | None:
        sheet_json = self.rules.sheet_of_kind(kind)
        return (
            self.starting_loadout(self.rules.read(sheet_json, self.rules.sheet_form)) if sheet_json else None
        )

    @cached_on_owner(500)
    def loadout(self, sheet: Sheet, gear: tuple[Item, ...]) -> Loadout:
        """A sheet with some gear, whose wear is ignored."""
        return self._unworn(sheet, tuple(replace(item, wear=0) for item in gear))

    @_cached
    def usual_result(self, profile: ActionProfile, target: Loadout) -> ExpectedResult:
        """With the default picks, on a target who cannot step out of an area."""
        return self._result(profile, target, {}, cornered=True)

    @_cached
    def result_at_rim(self, profile: ActionProfile, target: Loadout) -> ExpectedResult:
        """`usual_result`, on a target at the rim of an area, who can step out of it."""
        return self._result(profile, target, {}, cornered=False)

    @_cached
    def results(self, profile: ActionProfile, target: Loadout) -> list[ExpectedResult]:
        """The usual result, then one for each other value of each setting that changes anything."""
        battle, actor, _, _ = self._duel(profile.loadout, target, Setup(profile.gap, moved=True))
        found = [usual := self.usual_result(profile, target)]
        for setting in () if profile.tunable else profile.action.settings(battle, actor):
            others = (self._result(profile, target, picks, cornered=True) for picks in _other_picks(setting))
            found += [other for other in others if other.differs_from(usual)]
        return found

    @_cached
    def damage_by_a_pit(
        self,
        profile: ActionProfile,
        picks: tuple[tuple[str, int | str], ...],
        target: Loadout,
        theirs: ConditionKeys,
        straight: bool,
    ) -> tuple[DamageOdds, DamageOdds] | None:
        """Dealt and suffered, with a pit behind the target: `straight`, or to one side. None if refused."""
        duel = self._duel(profile.loadout, target, Setup(profile.gap, theirs=theirs)).with_pit(straight)
        duel = duel._replace(order=duel.order._replace(picks=dict(picks)))
        if profile.action.aim_refusal(duel.battle, duel.actor, duel.order):
            return None
        odds = duel.odds(profile.action)
        return damage_odds_of(odds.target, duel.target.hp), damage_odds_of(odds.actor, duel.actor.hp)

    @_cached
    def special_actions(self, loadout: Loadout, target: Loadout) -> list[ActionProfile]:
        """What it can try on a foe without spending its action, or only after a preparation."""
        hostile = (p for p in loadout.profiles.values() if p.action.hostile and p.action.aim is Aim.CREATURE)
        return [
            p
            for p in hostile
            if p not in self.free_actions(loadout)
            and (not p.action.takes_action or (p.in_melee and not self.usual_result(p, target).plain))
        ]

    @_cached
    def free_actions(self, loadout: Loadout) -> list[ActionProfile]:
        """What costs no action, and does nothing to a foe that is unhurt and has no condition."""
        free = (p for p in loadout.profiles.values() if p.action.hostile and not p.action.takes_action)
        return [p for p in free if not self.usual_result(p, loadout).does_anything]

    @_cached
    def best_attacks(
        self, loadout: Loadout, victim: Loadout, spent: tuple[str, ...]
    ) -> tuple[BestAttack | None, ...]:
        """The best in melee, and the best at range. `spent` are the keys of the attacks to leave out."""
        best: list[BestAttack | None] = [None, None]
        for profile in loadout.profiles.values():
            if not isinstance(profile.action, Attack) or profile.action.key in spent:
                continue
            result, ranged = self.usual_result(profile, victim), not profile.in_melee or bool(profile.area)
            strikes = fmean(result.strikes)
            damage = result.dealt.mean(2 * victim.sheet.hp) * strikes * result.plain
            far = self.rules.options.room_distance if profile.area == "room" else profile.span.far
            if damage > (rival.damage if (rival := best[ranged]) else 0):
                profit = damage - result.suffered.mean(2 * loadout.sheet.hp) * strikes
                best[ranged] = BestAttack(profile, result, strikes, far, damage, profit)
        return tuple(best)

    @_cached
    def average_damage(
        self, loadout: Loadout, victim: Loadout, crowd: int, uses: tuple[int | None, ...]
    ) -> float:
        """A turn's damage to a `crowd` of victims, given the `uses` left of each limited attack."""
        left = dict(zip(loadout.limited, uses, strict=True))

        def best(spent: tuple[str, ...]) -> tuple[float, int]:
            damage, turns = _LEAST_DAMAGE, USUAL_TURNS
            for attack in filter(None, self.best_attacks(loadout, victim, spent)):
                caught = 1 + _ALSO_CAUGHT * (crowd - 1) if attack.profile.spreads else 1
                if (dealt := attack.result.dealt.mean(victim.sheet.hp) * attack.strikes * caught) > damage:
                    damage, turns = dealt, left.get(attack.profile.action.key) or USUAL_TURNS
            return damage, turns

        fresh, turns = best(tuple(key for key in left if left[key] == 0))
        unlimited, _ = best(loadout.limited)
        return unlimited + max(0, fresh - unlimited) * min(1, turns / USUAL_TURNS)

    @_cached
    def exact_damage(self, loadout: Loadout, action: Action, target: Loadout) -> float:
        """The damage to expect of one use on an adjacent target, with no branch of the odds left out."""
        battle, actor, victim, order = self._duel(loadout, target, Setup())
        return odds_of(battle, actor, action, order, victim).target.expected_damage

    @_cached
    def edge(self, profile: ActionProfile, target: Loadout, setup: Setup) -> float:
        """How much likelier than usual the first roll is to go the actor's way in that setup."""
        if not (usual := self.chance(profile, target)):
            return 1
        # Conditions are tried one by one, since they come in too many combinations to try each.
        parts = [setup._replace(own=(), theirs=())]
        parts += [Setup(profile.gap, own=(condition,)) for condition in setup.own]
        parts += [Setup(profile.gap, theirs=(condition,)) for condition in setup.theirs]
        chances = (self._chance(profile, target, part) for part in parts)
        return min(1 / usual, prod(chance / usual for chance in chances if chance is not None))

    def chance(self, profile: ActionProfile, target: Loadout) -> float | None:
        """The usual chance that the first roll goes the actor's way. None if nothing is rolled."""
        return self._chance(profile, target, Setup(profile.gap))

    @_cached
    def provokes(self, profile: ActionProfile, foe: Loadout) -> bool:
        """Whether the action earns a free attack from an adjacent foe."""
        if not isinstance(action := profile.action, AimedAction) or (action.hostile and profile.in_melee):
            return False
        return self._duel(profile.loadout, foe, Setup()).provokes(action)

    @_cached
    def free_attack_chance(self, foe: Loadout, runner: Loadout) -> float:
        """The chance that a foe strikes at one who provokes it by leaving."""
        rolls = [(n + 0.5) / _ESCAPE_TRIALS for n in range(_ESCAPE_TRIALS)]
        return fmean(self._duel(runner, foe, Setup()).is_caught(roll) for roll in rolls)

    def total_condition_value(self, creature: Creature, loadout: Loadout) -> tuple[float, float]:
        """The `turns` and the `exposure` of all the conditions that a creature has, added up."""
        values = self.condition_values(((condition, 1) for condition in creature.conditions), loadout)
        return sum(value.turns for value in values), sum(value.exposure for value in values)

    def condition_values(
        self, conditions: Iterable[tuple[Condition, float]], bearer: Loadout
    ) -> tuple[ConditionValue, ...]:
        """Each condition is given with its chance."""
        values = []
        for condition, chance in conditions:
            if chance < _RARE:
                continue
            # Whoever lies prone gets up at once.
            rounds = 1 if condition.key == PRONE else min(condition.turns or _TURNS_AHEAD, _TURNS_AHEAD)
            clock = condition.clock
            ends_early = clock is not None and clock.ticks_at == "turn_start" and clock.caster is None
            turns = rounds - (ends_early or condition.key == PRONE)
            output, exposure = self._condition_shift(bearer, (condition_key(condition),))
            if condition.pace == "none" and not condition.idle and bearer.fights_hand_to_hand:
                output = max(-1, output - _ROOTED)
            for loss in condition.losses:
                # A turn of enemy attacks takes about a quarter of a creature's hit points.
                lost = sum(amount * share for amount, share in loss.chances())
                exposure += 4 * lost / bearer.sheet.hp
            if output or exposure:
                values.append(ConditionValue(condition, chance * turns * output, chance * rounds * exposure))
        return tuple(values)

    def _duel(self, loadout: Loadout, other: Loadout, setup: Setup) -> StagedDuel:
        return set_up_duel(self.rules, self._ground, loadout, other, setup)

    @_cached
    def _unworn(self, sheet: Sheet, gear: tuple[Item, ...]) -> Loadout:
        starting = self.starting_loadout(sheet)
        return starting if gear == starting.gear else self._make(sheet, gear, starting.profiles)

    def _make(self, sheet: Sheet, gear: tuple[Item, ...], known: dict[str, ActionProfile]) -> Loadout:
        """Stowing a weapon hardly changes its odds, so the `known` profiles are not tried again."""
        loadout = Loadout(sheet, gear)
        battle, actor, _, _ = self._duel(loadout, loadout, Setup())
        loadout.pace = budget(battle, actor)
        for action in self.rules.actions(actor):
            placed = action.placed if isinstance(action, AimedAction) else ()
            loadout.can_dash |= action.aim is Aim.PATH or TeleportEffect() in placed
            if action.key in known and known[action.key].action.name == action.name:
                loadout.profiles[action.key] = known[action.key]
            elif profile := profile_of(battle, actor, loadout, action):
                loadout.profiles[action.key] = profile
        for key, profile in list(loadout.profiles.items()):
            if profile.action.hostile or profile.summons:
                continue
            if not self.usual_result(profile, profile.loadout).does_anything:
                del loadout.profiles[key]
        return loadout

    def _result(self, profile: ActionProfile, other: Loadout, picks: Picks, cornered: bool) -> ExpectedResult:
        loadout, action = profile.loadout, profile.action
        still, moved = (self._duel(loadout, other, Setup(profile.gap, moved=run)) for run in (False, True))
        x, y = still.order.at
        order = still.order._replace(
            at=(x if cornered else x - min(_LARGEST_RIM, profile.radius), y), picks=picks
        )
        still, moved = still._replace(order=order), moved._replace(order=order)
        if not action.hostile and (action.aim is not Aim.NOTHING or profile.spreads):
            for duel in (still, moved):
                duel.target.side, duel.target.hp = duel.actor.side, 1
        plain = admits(still.battle, still.actor, action, picks)
        plain = plain and not action.aim_refusal(still.battle, still.actor, order)
        # An action that is not aimed like a weapon may need more than a duel has, such as a mount.
        fit = isinstance(action, AimedAction) or not still.refuses(action)
        odds = (still if plain else moved).odds(action) if fit else Odds()
        strikes = action.strikes(*still[:2], order), action.strikes(*moved[:2], order)
        if strikes[0] > 1 and (first := odds.target.expected_damage):
            # The strikes of a routine differ, so count how many like the first they come to.
            plays = action.series(still.battle, still.actor, order, still.target)[1:]
            rest = (forecast(still.battle, play, still.actor, still.target, GRAIN) for play in plays)
            if plays and (alike := round(1 + sum(each.target.expected_damage for each in rest) / first)):
                strikes = alike, alike
        return ExpectedResult(
            picks,
            damage_odds_of(odds.target, still.target.hp),
            damage_odds_of(odds.actor, still.actor.hp),
            odds.target.healing,
            self.condition_values(odds.target.conditions.values(), other),
            self.condition_values(odds.actor.conditions.values(), loadout),
            "pushed" in odds.target.effects,
            strikes,
            plain,
        )

    @_cached
    def _chance(self, profile: ActionProfile, target: Loadout, setup: Setup) -> float | None:
        # With a grain above 1, no branch is followed: only the first roll is wanted.
        checks = self._duel(profile.loadout, target, setup).odds(profile.action, grain=2).checks
        return next((c.chance if c.who == 0 else 1 - c.chance for c, _ in checks), None)

    @_cached
    def _condition_shift(self, bearer: Loadout, conditions: ConditionKeys) -> tuple[float, float]:
        """By what share a condition tips a creature's attacks on its own twin, and the twin's on it."""
        dealt = taken = 0.0
        attacks = (p for p in bearer.profiles.values() if isinstance(p.action, Attack) and not p.spreads)
        if profile := next(attacks, None):
            unit, usual = self._against_twin(profile, Setup(profile.gap))
            if unit:
                setups = Setup(profile.gap, own=conditions), Setup(profile.gap, theirs=conditions)
                dealt, taken = (min(1, (self._against_twin(profile, s)[1] - usual) / unit) for s in setups)
        return -1 if conditions[0].idle else dealt, taken

    @_cached
    def _against_twin(self, profile: ActionProfile, setup: Setup) -> tuple[float, float]:
        """The damage dealt to a twin, and that less the damage taken."""
        odds = self._duel(profile.loadout, profile.loadout, setup).odds(profile.action, _CONDITION_GRAIN)
        return odds.target.expected_damage, odds.target.expected_damage - odds.actor.expected_damage


def _other_picks(setting: Setting) -> Iterator[Picks]:
    if setting.ruling:
        return
    numbers = setting.values_to_try or (setting.low, min(setting.high, setting.low + setting.step))
    values: list[int | str] = [key for key, _ in setting.choices] or [*numbers]
    for value in dict.fromkeys(values):
        if value != setting.default:
            yield {setting.key: value}
