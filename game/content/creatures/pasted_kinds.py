"""The file that keeps the kinds which the GM has pasted in the window, for every battle of one ruleset."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise

import yaml

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.pasting import ImportedKind, as_yaml, free_key
from game.content.forms.reader import Reader
from game.content.forms.yaml_file import MOST_BYTES, parse_yaml, read_source
from game.content.problems import (
    FileRefusedError,
    Problem,
    write_file,
)
from game.folders import home
from game.fuzzy_match import fold
from game.rules.ruleset import Ruleset
from game.text import say


class PastedKinds:
    """A bestiary that the GM may edit too, so each method reads it afresh. They raise FileRefusedError."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = copy(rules)  # A ruleset summons from the last bestiary made for it.
        self.path = home() / "bestiaries" / f"{rules.name}.yaml"

    def bestiary(self) -> Bestiary:
        bestiary = Bestiary(self.rules)
        bestiary.add(Reader(self.path), self._root(self._source()[0]))
        return bestiary

    def add(self, kinds: Sequence[ImportedKind]) -> list[str]:
        """Their keys. One that is there already is not added again, and a namesake replaces nothing."""
        text, encoding = self._source()
        lines, spans = text.split("\n"), self._spans(text)
        by_sheet = {
            "\n".join(map(str.rstrip, lines[a + 1 : b])).rstrip(): key for key, (a, b) in spans.items()
        }
        keys, taken, added = list(spans), set(map(fold, spans)), []
        text += "\n" * (text[-1:] not in "\n")
        for kind in kinds:
            if (sheet := as_yaml([kind]).partition("\n")[2].rstrip()) not in by_sheet:
                by_sheet[sheet] = key = free_key(kind.name, taken)
                keys.append(key)
                taken.add(key)
                text += as_yaml([kind._replace(key=key)])
            added.append(by_sheet[sheet])
        self._write(text, encoding, keys)
        return added

    def remove(self, kind: str) -> None:
        text, encoding = self._source()
        lines, spans = text.split("\n"), self._spans(text)
        if kind in spans:
            start, end = spans.pop(kind)
            self._write("\n".join(lines[:start] + lines[end:]), encoding, list(spans))

    def _source(self) -> tuple[str, str]:
        return read_source(self.path) if self.path.exists() else ("", "utf-8")

    def _root(self, text: str) -> yaml.Node:
        if not any(line.strip("\ufeff \t\r").partition("#")[0] for line in text.split("\n")):
            return yaml.MappingNode("", [])
        if not isinstance(root := parse_yaml(self.path, text), yaml.MappingNode):
            raise FileRefusedError(Problem(self.path, say("form.expected_fields")))
        return root

    def _spans(self, text: str) -> dict[str, tuple[int, int]]:
        """The lines that each kind takes."""
        keys = [key for key, _ in self._root(text).value]
        starts = [*(key.start_mark.line for key in keys), text.count("\n") + 1]
        return {str(key.value): span for key, span in zip(keys, pairwise(starts), strict=True)}

    def _write(self, text: str, encoding: str, keys: list[str]) -> None:
        """Only once it has been read back, and holds just the kinds that it should."""
        if len(data := text.encode(encoding)) > MOST_BYTES:
            raise FileRefusedError(
                Problem(self.path, say("paste.file_full", megabytes=MOST_BYTES // 1_000_000))
            )
        if list(self._spans(text)) != keys:
            raise FileRefusedError(Problem(self.path, say("party.too_intricate")))
        write_file(self.path, data)
