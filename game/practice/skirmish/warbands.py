"""Bands of foes that belong together, drawn from a bestiary, from the weakest to the strongest."""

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
MOST_FOES = 12
"""Past this many, foes get more hit points instead: more of them would only make for a long evening."""
_MOST_KINDS = 4
_MOST_LARGE = 2
_FRAILEST, _HARDIEST = 0.4, 4
"""As a share of its kind's hit points."""
_STEP = 1.06
"""In strength, from one rung to the next."""


class Foe(NamedTuple):
    entry: Mapping[str, int | str]
    """Its line in an encounter, but for its square."""
    recruit: Recruit
    sheet: Sheet


Warband = tuple[Foe, ...]


def ladder(
    setting: Encounter, people: str, camp: Sequence[Square], appraiser: Appraiser, luck: Random
) -> list[Warband]:
    """One band, growing in even steps: a foe more when it can, and more hit points in between."""
    bestiary, rules = setting.bestiary, setting.rules
    known = (kind for kind in PEOPLES[people] if kind in bestiary.kinds())
    models = {kind: recruit for kind in known if (recruit := bestiary.recruit_of_kind(kind))}
    sheets = {kind: rules.read(model.card, rules.sheet_form) for kind, model in models.items()}
    damage = {kind: _damage(setting, replace(models[kind], at=camp[0]), appraiser) for kind in models}

    def strength(kinds: Sequence[str]) -> float:
        """Lanchester's square law: how long they last, times what they deal meanwhile."""
        return sum(sheets[kind].hp for kind in kinds) * max(0.1, sum(damage[kind] for kind in kinds))

    # A larger party draws more often, and so meets the fiercer kinds rather than swollen goblins.
    line_up = max((_line_up(sheets, luck) for _ in range(2 * len(setting.recruits))), key=strength)
    rungs, wanted = [], _FRAILEST * strength(line_up[:1])
    while wanted < _HARDIEST * strength(line_up):
        kinds = line_up[: max(1, sum(strength(line_up[: n + 1]) <= wanted for n in range(MOST_FOES)))]
        hardiness = wanted / strength(kinds)
        rungs.append(_pitched([_hardened(rules, kind, models[kind], hardiness) for kind in kinds], camp))
        wanted *= _STEP
    return rungs


def _line_up(sheets: Mapping[str, Sheet], luck: Random) -> list[str]:
    """A few kinds, in the order in which they join the band."""
    while True:
        kinds = luck.sample(list(sheets), min(len(sheets), luck.randint(_MOST_KINDS - 1, _MOST_KINDS)))
        line_up = kinds + luck.choices(kinds, k=MOST_FOES - len(kinds))
        if sum(sheets[kind].size > 1 for kind in line_up) <= _MOST_LARGE:
            return line_up


def _hardened(rules: Ruleset, kind: str, model: Recruit, hardiness: float) -> Foe:
    sheet = rules.read(model.card, rules.sheet_form)
    if (hp := max(1, round(sheet.hp * hardiness))) == sheet.hp:
        return Foe({"kind": kind}, model, sheet)
    sheet = sheet.model_copy(update={"hp": hp})
    return Foe({"kind": kind, "hp": hp}, replace(model, card=sheet.card()), sheet)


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
