"""Copies a kind that the GM has elsewhere into an encounter's bestiary, so that its map can name it."""

from collections.abc import Iterable
from pathlib import Path

import yaml

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.pasting import free_key
from game.content.forms.yaml_file import parse_yaml, read_source
from game.content.loading import load_encounter
from game.content.maps.editing.own_files import link_file, linked_files
from game.content.maps.files import unused_path
from game.content.problems import (
    FileRefusedError,
    Problem,
    write_file,
)
from game.folders import is_shipped
from game.fuzzy_match import fold
from game.rules.turns.deployment import Recruit
from game.text import say


def gives(bestiary: Bestiary, kind: str, recruit: Recruit) -> bool:
    found = bestiary.recruit_of_kind(kind) if kind in bestiary.kinds() else None
    return found is not None and found.sheet_json == recruit.sheet_json


def adopt_kind(encounter: Path, kind: str, recruit: Recruit, sources: Iterable[Bestiary]) -> str:
    """What the encounter's own files call the kind of that recruit. Raises FileRefusedError."""
    known = load_encounter(encounter).bestiary
    source = next((each for each in sources if kind in each.own_kinds() and gives(each, kind, recruit)), None)
    if source is None or gives(known, kind, recruit):
        return kind
    # A namesake must not take the place of a kind that is on the map already.
    key = free_key(kind, set(map(fold, known.kinds()))) if kind in known.kinds() else kind
    nodes = source.own_kinds()
    ancestors = {name: nodes[name] for name in source.ancestry(kind) if name in nodes.keys() - known.kinds()}
    ancestors.pop(kind, None)
    file = linked_files(encounter).get("bestiary")
    _append(
        file := file or unused_path(encounter.with_name("bestiary.yaml")), {**ancestors, key: nodes[kind]}
    )
    link_file(encounter, "bestiary", file)
    return key


def _append(file: Path, kinds: dict[str, yaml.Node]) -> None:
    text, encoding = read_source(file) if file.exists() else ("", "utf-8")
    pairs = [(yaml.ScalarNode("tag:yaml.org,2002:str", key), node) for key, node in kinds.items()]
    added = yaml.serialize(yaml.MappingNode("tag:yaml.org,2002:map", pairs), allow_unicode=True)
    text += "\n" * (text[-1:] not in "\n") + added
    root = parse_yaml(file, text)
    if is_shipped(file) or [key.value for key, _ in root.value[-len(kinds) :]] != list(kinds):
        raise FileRefusedError(Problem(file, say("party.too_intricate")))
    write_file(file, text.encode(encoding))
