"""Bands of foes that belong together, drawn from a bestiary, from the weakest to the strongest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log
from random import Random
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter

from game.ai.matchups.ai_cache import AiCache
from game.board.squares import Square
from game.content.encounter import Encounter
from game.folders import ASSETS
from game.practice.random_map import place_in_camp
from game.rules.actions.attacks import Attack
from game.rules.battle import Battle
from game.rules.creature import HEROES, Creature
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit


class Faction(NamedTuple):
    kinds: tuple[str, ...]
    landscapes: tuple[str, ...]


FACTIONS: Mapping[str, Faction] = TypeAdapter(dict[str, Faction]).validate_python(
    yaml.safe_load((ASSETS / "factions.yaml").read_bytes())
)
MOST_FOES = 12
"""Past this many, foes get more hit points instead: more of them would only make for a long evening."""
_MOST_KINDS = 4
_MOST_LARGE = 2
_LEAST_HP_SCALE, _MOST_HP_SCALE = 0.4, 4
"""As a share of its kind's hit points."""
_LEAST_DAMAGE = 0.05
_NEIGHBOURS = 20
_DRAWS = 12
_STEP = 1.06
"""In strength, from one tier to the next."""


class Foe(NamedTuple):
    entry: Mapping[str, Any]
    """Its entry in an encounter."""
    recruit: Recruit


class Tier(NamedTuple):
    """One strength of a band."""

    foes: int
    hp_scale: float
    """Their hit points, as a share of their kinds'."""

    def neighbours(self) -> list["Tier"]:
        """As many foes, with from far fewer hit points to far more."""
        return [
            Tier(self.foes, self.hp_scale * _STEP**steps) for steps in range(-_NEIGHBOURS, _NEIGHBOURS + 1)
        ]


def factions_in(landscape: str) -> list[str]:
    return [name for name, faction in FACTIONS.items() if landscape in faction.landscapes]


class Warband:
    """Foes to face the party of `encounter`, in the order in which they join the band."""

    def __init__(
        self, encounter: Encounter, faction: str, camp: Sequence[Square], ai_cache: AiCache, rng: Random
    ) -> None:
        self._encounter, self._rules, self._camp, self._ai_cache = encounter, encounter.rules, camp, ai_cache
        self._models: dict[str, Recruit] = {}
        self._sheets: dict[str, Sheet] = {}
        self._damage: dict[str, float] = {}
        self._troops = {kind: self._sheets[kind] for kind in FACTIONS[faction].kinds if self._study(kind)}
        self._leader_hp = 1.0
        """A factor on the hit points of the first."""
        # A larger party draws more often, and so meets fiercer kinds rather than tougher goblins.
        draws = (_line_up(self._troops, rng) for _ in range(2 * len(encounter.recruits)))
        self._kinds = max(draws, key=self._strength)

    def party_strength(self) -> float:
        """By the same measure as a band's, against the first of this one."""
        battle, foe = _facing_party(self._encounter, self._models[self._kinds[0]])
        party, damage = battle.enemies_of(foe), self._ai_cache.damage
        best = (max((damage(battle, h, blow, foe) for blow in _blows(battle, h)), default=0) for h in party)
        return sum(hero.sheet.hp for hero in party) * sum(best)

    def draw_for(
        self, strength: float, foes: tuple[int, int], rng: Random, leaders: Sequence[str], leader_hp: float
    ) -> None:
        """Draw again, for kinds of which so many have that strength with hit points near their own.

        The first of `leaders` that the party can face leads them, or else the strongest of them.
        """
        self._leader_hp, leader = leader_hp, next(filter(self._study, leaders), None)

        def line_up() -> list[str]:
            kinds = _line_up(self._troops, rng)
            strongest = max(range(foes[0]), key=lambda index: self._strength([kinds[index]]))
            return [leader or kinds[strongest], *kinds[:strongest], *kinds[strongest + 1 :]]

        def misfit(kinds: Sequence[str]) -> float:
            return abs(log(self._tier(kinds, strength, foes).hp_scale))

        self._kinds = min((line_up() for _ in range(_DRAWS)), key=misfit)

    def tier_of(self, strength: float, foes: tuple[int, int]) -> Tier:
        """With a number of foes within those bounds."""
        return self._tier(self._kinds, strength, foes)

    def all_tiers(self) -> list[Tier]:
        """The band growing in even steps: a foe more when it can, and more hit points in between."""
        strengths = [self._strength(self._kinds[: count + 1]) for count in range(MOST_FOES)]
        tiers, wanted = [], _LEAST_HP_SCALE * strengths[0]
        while wanted < _MOST_HP_SCALE * strengths[-1]:
            foes = max(1, sum(strength <= wanted for strength in strengths))
            tiers.append(Tier(foes, wanted / strengths[foes - 1]))
            wanted *= _STEP
        return tiers

    def at(self, tier: Tier) -> list[Foe]:
        kinds, foes = self._kinds[: tier.foes], list[Foe]()
        for kind, at in zip(
            kinds, place_in_camp(self._camp, [self._sheets[kind].size for kind in kinds]), strict=True
        ):
            sheet = self._sheets[kind]
            hp = max(1, round(sheet.hp * tier.hp_scale * (1 if foes else self._leader_hp)))
            sheet_json = sheet.model_copy(update={"hp": hp}).to_json()
            recruit = replace(self._models[kind], sheet_json=sheet_json, at=at)
            foes.append(Foe({"kind": kind, "hp": hp, "at": list(at)}, recruit))
        return foes

    def stand_ins(self, tier: Tier) -> list[Recruit]:
        """Those of `at`, with their kinds' own sheets, whose odds the computer has already worked out."""
        pairs = zip(self._kinds, self.at(tier), strict=False)
        return [
            replace(self._models[kind], at=foe.recruit.at, wounds=self._sheets[kind].hp - foe.entry["hp"])
            for kind, foe in pairs
        ]

    def _study(self, kind: str) -> bool:
        """Note its figures; False if the ruleset lacks it, or if the party could not hurt it."""
        encounter, bestiary = self._encounter, self._encounter.bestiary
        if kind not in bestiary.kinds() or not (recruit := bestiary.recruit_of_kind(kind)):
            return False
        model = self._models[kind] = replace(recruit, at=self._camp[0])
        self._sheets[kind] = self._rules.read(model.sheet_json, self._rules.sheet_form)
        self._damage[kind] = _damage(encounter, model, self._ai_cache)
        return _can_be_hurt(encounter, model, self._ai_cache)

    def _tier(self, kinds: Sequence[str], strength: float, foes: tuple[int, int]) -> Tier:
        tiers = (Tier(n, strength / self._strength(kinds[:n])) for n in range(foes[0], foes[1] + 1))
        return min(tiers, key=lambda tier: abs(log(tier.hp_scale)))

    def _strength(self, kinds: Sequence[str]) -> float:
        """Lanchester's square law: how long they last, times what they deal meanwhile."""
        first, *others = (self._sheets[kind].hp for kind in kinds)
        return (first * self._leader_hp + sum(others)) * max(0.1, sum(self._damage[kind] for kind in kinds))


def _line_up(sheets: Mapping[str, Sheet], rng: Random) -> list[str]:
    """A few kinds, in the order in which they join the band."""
    while True:
        kinds = rng.sample(list(sheets), min(len(sheets), rng.randint(_MOST_KINDS - 1, _MOST_KINDS)))
        line_up = kinds + rng.choices(kinds, k=MOST_FOES - len(kinds))
        if sum(sheets[kind].size > 1 for kind in line_up) <= _MOST_LARGE:
            return line_up


def _damage(encounter: Encounter, recruit: Recruit, ai_cache: AiCache) -> float:
    """What its best attack deals to the party, on average."""
    battle, foe = _facing_party(encounter, recruit)
    party = battle.enemies_of(foe)
    dealt = (
        sum(ai_cache.damage(battle, foe, attack, hero) for hero in party) for attack in _blows(battle, foe)
    )
    return max(dealt, default=0) / len(party)


def _can_be_hurt(encounter: Encounter, recruit: Recruit, ai_cache: AiCache) -> bool:
    """By every hero who has an attack: a foe that only magic harms would leave most of them idle."""
    battle, foe = _facing_party(encounter, recruit)
    if foe.sheet.defences is None:
        return True
    armed = ((hero, blows) for hero in battle.enemies_of(foe) if (blows := _blows(battle, hero)))
    return all(
        any(ai_cache.damage(battle, hero, blow, foe) > _LEAST_DAMAGE for blow in blows)
        for hero, blows in armed
    )


def _facing_party(encounter: Encounter, recruit: Recruit) -> tuple[Battle, Creature]:
    battle = replace(encounter, recruits=(*encounter.recruits, recruit)).battle()
    return battle, next(creature for creature in battle.present() if creature.side != HEROES)


def _blows(battle: Battle, creature: Creature) -> list[Attack]:
    attacks = battle.rules.attacks(creature)
    return [attack for attack in attacks if attack.aimed.area is None and attack.offered(battle, creature)]
