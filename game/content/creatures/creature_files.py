"""Reads a party or a bestiary file by itself, with no map, for `check` and the calculators."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Literal

from yaml import MappingNode, Node, ScalarNode

from game.board.board import Board
from game.content.creatures.bestiary import Bestiary
from game.content.encounter_builder import PARTY_FIELDS, EncounterBuilder
from game.content.forms.reader import Reader
from game.content.forms.yaml_file import read_yaml
from game.content.loading import ENCOUNTER_FIELDS, YAML_SUFFIXES, read_ruleset
from game.content.problems import FileRefusedError, Problem
from game.rules.battle import Battle
from game.rules.quick_context import QuickContext
from game.rules.ruleset import Ruleset
from game.rules.turns.deployment import Recruit, deploy_recruits


def load_creatures(
    path: Path, rules: str | None, likely: Sequence[str]
) -> tuple[Battle, list[Problem]] | None:
    """With its warnings; None for any other file. If it names no ruleset, the likely ones are tried."""
    if path.suffix.lower() not in YAML_SUFFIXES or (file_type := _file_type(root := read_yaml(path))) is None:
        return None
    stated = Reader().pairs(root, ["rules"])
    if rules is None and isinstance(stated.get("rules"), ScalarNode):
        rules = stated["rules"].value
    readers = {name: Reader(path) for name in ([rules] if rules else likely)}
    for name, reader in readers.items():
        with suppress(FileRefusedError):
            builder = EncounterBuilder(Bestiary(read_ruleset(reader, name, stated), reader), None)
            kinds = builder.add_kinds(reader, root, every_kind=True) if file_type == "bestiary" else []
            if file_type == "party":
                builder.add_party(reader, root)
                builder.check_sides()
            reader.refuse_if_errors()
            everyone = [*builder.placed, *builder.unplaced, *kinds]
            return battle_without_map(builder.bestiary.rules, everyone), reader.problems
    raise FileRefusedError(*min((reader.problems for reader in readers.values()), key=len))


def battle_without_map(rules: Ruleset, recruits: Sequence[Recruit]) -> Battle:
    """A battle with no map: bare ground, with room for the largest creature."""
    ctx = QuickContext(Battle(rules, Board.open_ground(8, 8)), Random(0).random)
    deploy_recruits(ctx, recruits)
    return ctx.battle


def _file_type(root: Node) -> Literal["party", "bestiary"] | None:
    """None for what is meant to be an encounter."""
    if not isinstance(root, MappingNode):
        return None if isinstance(root, ScalarNode) else "party"
    reader = Reader()
    pairs = reader.pairs(root, ENCOUNTER_FIELDS)
    if not pairs and root.value and all(isinstance(value, MappingNode) for _, value in root.value):
        return "bestiary"
    if "creatures" in pairs and pairs.keys() <= set(PARTY_FIELDS) and len(pairs) == len(root.value):
        placed = any(reader.pairs(entry, ["at"]) for entry in reader.items(pairs["creatures"]))
        return None if placed else "party"
    return None
