"""Bands of foes that belong together, drawn from a bestiary, from the weakest to the strongest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from game.ai.matchups.ai_cache import AiCache
from game.board.squares import Square
from game.content.encounter import Encounter
from game.practice.random_map import place_in_camp
from game.rules.actions.attacks import Attack
from game.rules.battle import Battle
from game.rules.creature import HEROES, Creature
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit

FACTIONS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "raiders": (
            "kobold",
            "goblin",
            "hobgoblin",
            "orc",
            "gnoll",
            "bugbear",
            "ogre",
            "wolf",
            "worg",
            "boar",
        ),
        "outlaws": (
            *("bandit", "archer", "brawler", "captain", "guard", "crossbowman"),
            *("pikeman", "duelist", "black_knight", "wolf", "war_dog", "ogre"),
        ),
        "undead": ("skeleton", "zombie", "ghoul", "ghast", "wight", "wraith", "cultist", "necromancer"),
    }
)
"""Each ruleset's bestiary has some of each."""
MOST_FOES = 12
"""Past this many, foes get more hit points instead: more of them would only make for a long evening."""
_MOST_KINDS = 4
_MOST_LARGE = 2
_LEAST_HP_SCALE, _MOST_HP_SCALE = 0.4, 4
"""As a share of its kind's hit points."""
_LEAST_DAMAGE = 0.05
_NEIGHBOURS = 20
_STEP = 1.06
"""In strength, from one tier to the next."""


class Foe(NamedTuple):
    entry: Mapping[str, object]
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


class Warband:
    """Foes to face the party of `encounter`, in the order in which they join the band."""

    def __init__(
        self, encounter: Encounter, faction: str, camp: Sequence[Square], ai_cache: AiCache, rng: Random
    ) -> None:
        bestiary, self._rules, self._camp = encounter.bestiary, encounter.rules, camp
        known = (kind for kind in FACTIONS[faction] if kind in bestiary.kinds())
        models = self._models = {
            kind: recruit
            for kind in known
            if (recruit := bestiary.recruit_of_kind(kind))
            and _can_be_hurt(encounter, replace(recruit, at=camp[0]), ai_cache)
        }
        self._sheets = {
            kind: self._rules.read(models[kind].sheet_json, self._rules.sheet_form) for kind in models
        }
        self._damage = {
            kind: _damage(encounter, replace(models[kind], at=camp[0]), ai_cache) for kind in models
        }
        # A larger party draws more often, and so meets fiercer kinds rather than tougher goblins.
        draws = (_line_up(self._sheets, rng) for _ in range(2 * len(encounter.recruits)))
        self._kinds = max(draws, key=self._strength)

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
        kinds, foes = self._kinds[: tier.foes], []
        for kind, at in zip(
            kinds, place_in_camp(self._camp, [self._sheets[kind].size for kind in kinds]), strict=True
        ):
            sheet = self._sheets[kind]
            hp = max(1, round(sheet.hp * tier.hp_scale))
            sheet_json = sheet.model_copy(update={"hp": hp}).to_json()
            recruit = replace(self._models[kind], sheet_json=sheet_json, at=at)
            foes.append(Foe({"kind": kind, "hp": hp, "at": list(at)}, recruit))
        return foes

    def _strength(self, kinds: Sequence[str]) -> float:
        """Lanchester's square law: how long they last, times what they deal meanwhile."""
        return sum(self._sheets[kind].hp for kind in kinds) * max(
            0.1, sum(self._damage[kind] for kind in kinds)
        )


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
