"""Checks any file that a GM writes, telling by its shape what it is meant to be."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode

from game.content.bestiary import Bestiary
from game.content.loading import ENCOUNTER_FIELDS, YAML_SUFFIXES, Loading
from game.content.muster import Muster
from game.content.problems import FileRefusedError, Problem
from game.content.reader import Reader
from game.content.vocabulary import Vocabulary
from game.content.yaml_file import read_yaml
from game.rules.systems import ruleset_names


def check_file(
    path: Path, rules: str | None = None, squares: tuple[int, int | None] | None = None
) -> Sequence[Problem]:
    try:
        if path.suffix.lower() in YAML_SUFFIXES:
            root = read_yaml(path)
            if (kind := shape_of(path, root)) != "encounter":
                return _check_sheets(path, root, kind, rules)
        return Loading(path, thorough=True).encounter(rules, squares).warnings
    except FileRefusedError as refusal:
        return refusal.problems


def shape_of(path: Path, root: Node) -> str:
    """`encounter`, `party` or `bestiary`."""
    if not isinstance(root, MappingNode):
        return "encounter" if isinstance(root, ScalarNode) else "party"
    quiet = Reader(path, [], Vocabulary())
    pairs = quiet.pairs(root, ENCOUNTER_FIELDS)
    if not pairs and root.value and all(isinstance(value, MappingNode) for _, value in root.value):
        return "bestiary"
    if (
        "creatures" in pairs
        and pairs.keys() <= {"name", "rules", "creatures"}
        and len(pairs) == len(root.value)
    ):
        placed = any(quiet.pairs(entry, ["at"]) for entry in quiet.items(pairs["creatures"]))
        return "encounter" if placed else "party"
    return "encounter"


def _check_sheets(path: Path, root: Node, kind: str, rules: str | None) -> Sequence[Problem]:
    """Sheets that name no ruleset are judged by the one that they fit best."""
    stated = Reader(path, [], Vocabulary()).pairs(root, ["rules"])
    if rules is None and isinstance(stated.get("rules"), ScalarNode):
        rules = stated["rules"].value
    verdicts = []
    for name in [rules] if rules else ruleset_names():
        loading = Loading(path)
        with suppress(FileRefusedError):
            muster = Muster(Bestiary(loading.ruleset(name, stated), loading.reader), None)
            if kind == "party":
                muster.from_party(loading.reader, root)
            else:
                loading.check_kinds(muster, loading.reader, root)
            loading.portraits(muster)
        if not loading.problems:
            return ()
        verdicts.append(loading.problems)
    return min(verdicts, key=len)
