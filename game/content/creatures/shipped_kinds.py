"""A ruleset's own bestiary, whose kinds are parsed one by one, when first asked for."""

import re
from collections.abc import Iterator, Mapping
from typing import cast

import yaml

from game.catalogue import SafeLoader
from game.content.forms.reader import Reader


class ShippedKinds(Mapping[str, tuple[Reader, yaml.Node]]):
    """Each kind starts at the left margin, and uses no anchor of another's."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._text = reader, reader.file.read_text("utf-8")
        keys = list(re.finditer(r"^(\w+):", self._text, re.MULTILINE))
        ends = [*(key.start() for key in keys[1:]), len(self._text)]
        self._spans = {key[1]: (key.start(), end) for key, end in zip(keys, ends, strict=True)}
        self._parsed: dict[str, yaml.Node] = {}

    def __getitem__(self, kind: str) -> tuple[Reader, yaml.Node]:
        if kind not in self._parsed:
            start, end = self._spans[kind]
            # Blank lines in place of the kinds above keep the line numbers true.
            source = "\n" * self._text.count("\n", 0, start) + self._text[start:end]
            self._parsed[kind] = cast(yaml.Node, yaml.compose(source, SafeLoader)).value[0][1]
        return self._reader, self._parsed[kind]

    def __contains__(self, kind: object) -> bool:
        return kind in self._spans

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)
