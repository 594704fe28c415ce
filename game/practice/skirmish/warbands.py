"""Bands of foes that belong together, drawn from a bestiary and ranked by a rough measure of strength."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from game.ai.appraisal import Appraiser
from game.board.squares import Square
from game.content.encounter import Encounter
from game.practice.battlefield import pitch
from game.rules.attacks import Attack
from game.rules.creature import HEROES
from game.rules.deployment import Recruit
from game.rules.ruleset import Ruleset
from game.rules.sheet import Sheet

PEOPLES: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "raiders": ("kobold", "goblin", "hobgoblin", "orc", "gnoll", "bugbear", "ogre", "wolf", "boar"),
        "outlaws": (
            *("bandit", "archer", "brawler", "captain", "guard", "crossbowman"),
            *("pikeman", "duelist", "black_knight", "wolf", "ogre"),
        ),
        "undead": ("skeleton", "zombie", "ghoul", "wraith", "cultist", "necromancer"),
    }
)
"""Each ruleset's bestiary has some of each."""
MOST_FOES = 9
_HARDENED_FROM = 6
"""A band this large may have more hit points than its kinds: more foes would only make for a long evening."""
_HARDINESS = (1, 1, 1.5, 2, 3)
_DRAWS = 500
_MOST_KINDS = 4
_MOST_LARGE = 2


class Foe(NamedTuple):
    entry: Mapping[str, int | str]
    """Its line in an encounter, but for its square."""
    recruit: Recruit
    sheet: Sheet


Warband = tuple[Foe, ...]


def warbands(
    setting: Encounter, people: str, camp: Sequence[Square], appraiser: Appraiser, luck: Random
) -> list[Warband]:
    """To face the party of `setting`, the weakest first."""
    bestiary = setting.bestiary
    known = (kind for kind in PEOPLES[people] if kind in bestiary.kinds())
    models = {kind: recruit for kind in known if (recruit := bestiary.recruit_of_kind(kind))}
    foes = {
        (kind, hardiness): _hardened(setting.rules, kind, model, hardiness)
        for kind, model in models.items()
        for hardiness in _HARDINESS
    }
    damage = {kind: _damage(setting, replace(models[kind], at=camp[0]), appraiser) for kind in models}
    drawn: set[tuple[tuple[str, float], ...]] = set()
    for _ in range(_DRAWS):
        kinds = luck.sample(list(models), min(len(models), luck.randint(2, _MOST_KINDS)))
        members = sorted(luck.choices(kinds, k=luck.randint(1, MOST_FOES)))
        hardiness = luck.choice(_HARDINESS) if len(members) >= _HARDENED_FROM else 1
        if sum(foes[kind, 1].sheet.size > 1 for kind in members) <= _MOST_LARGE:
            drawn.add(tuple((kind, hardiness) for kind in members))

    def strength(band: tuple[tuple[str, float], ...]) -> float:
        """Lanchester's square law: how long it lasts, times what it deals meanwhile."""
        return sum(foes[member].sheet.hp for member in band) * sum(damage[kind] for kind, _ in band)

    return [_pitched([foes[member] for member in band], camp) for band in sorted(sorted(drawn), key=strength)]


def _hardened(rules: Ruleset, kind: str, model: Recruit, hardiness: float) -> Foe:
    sheet = rules.read(model.card, rules.sheet_form)
    if hardiness == 1:
        return Foe({"kind": kind}, model, sheet)
    sheet = sheet.model_copy(update={"hp": round(sheet.hp * hardiness)})
    return Foe({"kind": kind, "hp": sheet.hp}, replace(model, card=sheet.card()), sheet)


def _pitched(band: Sequence[Foe], camp: Sequence[Square]) -> Warband:
    squares = pitch(camp, [foe.sheet.size for foe in band])
    return tuple(
        foe._replace(recruit=replace(foe.recruit, at=at)) for foe, at in zip(band, squares, strict=True)
    )


def _damage(setting: Encounter, recruit: Recruit, appraiser: Appraiser) -> float:
    """What its best attack deals to the party, on average."""
    battle = replace(setting, recruits=(*setting.recruits, recruit)).battle()
    foe = next(creature for creature in battle.present() if creature.side != HEROES)
    party = battle.enemies_of(foe)
    attacks = [
        action
        for action in battle.rules.actions(foe)
        if isinstance(action, Attack) and action.aimed.area is None and action.offered(battle, foe)
    ]
    dealt = (sum(appraiser.damage(battle, foe, attack, hero) for hero in party) for attack in attacks)
    return max(dealt, default=0) / len(party)
