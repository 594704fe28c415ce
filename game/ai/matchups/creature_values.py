"""What each creature is worth to its side, given whom it is up against."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from game.ai.matchups.expected_results import FOCUS, ConditionValue, DamageOdds, hp_value
from game.ai.matchups.loadouts import Loadout
from game.ai.matchups.matchup_odds import BestAttack, Matchups
from game.board.caching import cached_on_owner
from game.board.diagonals import Span
from game.rules.creature import Creature, are_hostile
from game.rules.sheet import Sheet

_LEAST_DAMAGE = 0.2
"""Even one who can do nothing, or whom nothing hurts, is taken to deal and take this much a turn."""
_LIMITED_SHARE = 0.4
"""How much of the time an attack with few uses is there to be used."""
_UNDER_ATTACK = 0.6
"""The chance that a creature in melee is attacked in a round."""
_PRESSING = 1.8
"""How much more one who threatens an objective is worth."""


class Rating(NamedTuple):
    loadout: Loadout
    damage_dealt: float
    """The damage that it deals in a turn."""
    damage_taken: float
    """The damage that an enemy's turn does to it."""
    scale: float
    """Its worth is this times the `hp_value` of its hit points."""


@dataclass(eq=False, slots=True)
class RatedAttack:
    """A creature's best attack on a victim, with what each of the two is worth."""

    dealt: DamageOdds
    suffered: DamageOdds
    """What the attacker suffers in return."""
    strikes: float
    span: Span
    area: str | None
    spread: int
    """How far apart two creatures can be for it to catch both."""
    scale: float
    """The victim's `Rating.scale`."""
    backlash: float
    """What the wounds that one strike brings its maker are worth, if it is unhurt."""

    @property
    def damage(self) -> float:
        """In a turn."""
        chance, mean, _ = self.dealt.shape
        return chance * mean * self.strikes

    def cost(self, hp: int) -> float:
        """What a turn of it costs the victim's side."""
        loss = self.scale * self.dealt[hp] - self.backlash
        return loss * self.strikes if loss > 0 else 0


RatedAttacks = tuple[RatedAttack | None, RatedAttack | None]
"""In melee, and at range."""
AttacksByVictim = dict[int, RatedAttacks]
UNARMED: RatedAttacks = None, None


class Valuation:
    def __init__(
        self,
        matchups: Matchups,
        creatures: Sequence[tuple[int, str, Sheet]],
        decisive: Collection[int] = (),
        pressing: Collection[int] = (),
    ) -> None:
        """Each creature is given by its id, its side and its sheet.

        The fall of one who is `decisive` settles an objective, and those who are `pressing` threaten one.
        """
        self._matchups, self._creatures = matchups, creatures
        self._roles = {number: (side, matchups.starting_loadout(sheet)) for number, side, sheet in creatures}
        roles = list(dict.fromkeys(self._roles.values()))
        fighters = [(side, loadout) for side, loadout in roles if loadout.sheet.fights]
        rivals = {
            role: [each for side, each in fighters if are_hostile(side, role[0])] or [role[1]]
            for role in roles
        }
        ratings = {role: self._rate(role[1], rivals[role]) for role in roles}
        self.ratings = {number: ratings[role] for number, role in self._roles.items()}
        # What a point of damage is worth against a creature that is half spent.
        prices = {
            r.loadout: r.scale * FOCUS * hp_value(hp := r.loadout.sheet.hp / 2) / hp for r in ratings.values()
        }
        worths = {role: ratings[role].damage_dealt * fmean(prices[r] for r in rivals[role]) for role in roles}
        self.turn_worth = {number: worths[role] for number, role in self._roles.items()}
        """What a turn of each creature's attacks is usually worth."""
        self._risk = {n: r.damage_taken * prices[r.loadout] * _UNDER_ATTACK for n, r in self.ratings.items()}
        self.at_stake = frozenset(number for number in (*decisive, *pressing) if number in self.ratings)
        self.ratings |= {number: self._raised(number, number in decisive) for number in self.at_stake}

    @cached_on_owner(32)
    def with_stakes(self, decisive: frozenset[int], pressing: frozenset[int]) -> "Valuation":
        return Valuation(self._matchups, self._creatures, decisive, pressing)

    def rated_attacks(self, attacker: Creature, spent: tuple[str, ...] | None = None) -> AttacksByVictim:
        """What it could do to each enemy without its `spent` attacks; by default, those used up."""
        side, loadout = self._roles[attacker.id]
        spent = loadout.spent(attacker) if spent is None else spent
        return self._against_enemies(side, self.ratings[attacker.id], spent)

    def worth_of_conditions(self, creature: Creature, values: tuple[ConditionValue, ...]) -> float:
        """What conditions are worth to their bearer. One that it already has adds nothing."""
        turn_worth, risk, worth = self.turn_worth[creature.id] * creature.able, self._risk[creature.id], 0.0
        for value in values:
            if not value.is_on(creature):
                worth += value.turns * turn_worth - value.exposure * risk
        return worth

    @cached_on_owner(256)
    def _against_enemies(self, side: str, attacker: Rating, spent: tuple[str, ...]) -> AttacksByVictim:
        def rate(attack: BestAttack | None, victim: Rating) -> RatedAttack | None:
            if attack is None:
                return None
            result, profile = attack.result, attack.profile
            backlash = attacker.scale * result.suffered[attacker.loadout.sheet.hp]
            reach = profile.span._replace(far=attack.far), profile.area, 2 * profile.radius
            return RatedAttack(result.dealt, result.suffered, attack.strikes, *reach, victim.scale, backlash)

        victims = {n: self.ratings[n] for n, (other, _) in self._roles.items() if are_hostile(other, side)}
        attacks = {}
        for victim in set(victims.values()):
            melee, ranged = self._matchups.best_attacks(attacker.loadout, victim.loadout, spent)
            attacks[victim] = rate(melee, victim), rate(ranged, victim)
        return {number: attacks[victim] for number, victim in victims.items()}

    def _raised(self, number: int, decisive: bool) -> Rating:
        """One whose fall decides the battle is worth as much as all its side."""
        rating, (side, loadout) = self.ratings[number], self._roles[number]
        if not decisive:
            return rating._replace(scale=rating.scale * _PRESSING)
        friends = (self.ratings[n] for n, (other, _) in self._roles.items() if other == side)
        worth = sum(friend.scale * hp_value(friend.loadout.sheet.hp) for friend in friends)
        return rating._replace(scale=worth / hp_value(loadout.sheet.hp))

    def _rate(self, loadout: Loadout, rivals: list[Loadout]) -> Rating:
        def damage(attacker: Loadout, victim: Loadout) -> float:
            attacks = (self._matchups.best_attacks(attacker, victim, s) for s in ((), attacker.limited))
            fresh, unlimited = (max((each.damage for each in pair if each), default=0) for pair in attacks)
            return unlimited + _LIMITED_SHARE * (fresh - unlimited)

        damage_dealt = max(_LEAST_DAMAGE, fmean(damage(loadout, rival) for rival in rivals))
        damage_taken = max(_LEAST_DAMAGE, fmean(damage(rival, loadout) for rival in rivals))
        return Rating(loadout, damage_dealt, damage_taken, damage_dealt / hp_value(damage_taken))
