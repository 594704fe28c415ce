"""The heroes from whom a skirmish's party can be picked."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import yaml

from game.content.creatures.bestiary import Bestiary
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.folders import MAPS
from game.rules.sheet import Sheet
from game.text import Phrase

ADVENTURERS = ("knight", "ranger", "mage", "rogue", "cleric", "priest")
"""Each ruleset's bestiary has some of them."""


class HeroChoice(NamedTuple):
    entry: Mapping[str, Any]
    """Its entry in a party file."""
    name: Phrase
    sheet: Sheet
    usual: bool
    """It is in the party of the shipped battles."""


def shipped_bestiary(rules_name: str) -> Bestiary:
    return Bestiary(read_ruleset(Reader(), rules_name))


def hero_choices(rules_name: str) -> list[HeroChoice]:
    """The usual party, then the bestiary's other adventurers."""
    file = MAPS / "parties" / f"{rules_name}.yaml"
    bestiary = shipped_bestiary(rules_name)
    rules = bestiary.rules
    usual = {entry["kind"]: entry for entry in yaml.safe_load(file.read_bytes())["creatures"]}
    found = []
    for kind in dict.fromkeys([*usual, *(kind for kind in bestiary.kinds() if kind in ADVENTURERS)]):
        if recruit := bestiary.recruit_of_kind(kind):
            entry, sheet = usual.get(kind, {"kind": kind}), rules.read(recruit.sheet_json, rules.sheet_form)
            found.append(HeroChoice(entry, entry.get("name", recruit.name), sheet, kind in usual))
    return found
