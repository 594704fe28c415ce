"""Reads the properties of a tile, an object, a layer or the map, in any spelling."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.board.squares import Square
from game.content.maps.classes.definitions import MapClass
from game.content.maps.classes.known_names import known_property, misspelt_property
from game.content.maps.classes.names import parse_name
from game.content.maps.reader import MapReader
from game.fuzzy_match import fold
from game.text import Text, say

_OWNERS = {name: map_class for map_class in MapClass for name in map_class.value.properties}
_YES = ("true", "yes", "oui", "vrai", "1")
_NO = ("false", "no", "non", "faux", "0", "")


@dataclass(frozen=True)
class PropertyReader:
    """Mistakes are reported to `reader`, at this layer and square."""

    reader: MapReader
    properties: Mapping[str, Any]
    layer: str | None = None
    square: Square | None = None

    def get(self, word: str) -> Any:
        values = [value for name, value in self.properties.items() if known_property(name) == word]
        return values[-1] if values else None

    def text(self, word: str) -> str:
        """Empty if it is not set."""
        return "" if (value := self.get(word)) is None else str(value).strip()

    def yes_or_no(self, word: str) -> bool | None:
        """None if it is not set, or is neither yes nor no."""
        value = self.get(word)
        typed = fold(str(value))
        return None if value is None or typed not in _YES + _NO else typed in _YES

    def flag(self, word: str) -> bool:
        value, yes_or_no = self.get(word), self.yes_or_no(word)
        if value is not None and yes_or_no is None:
            cause = say("map.property.not_switch", name=word, value=str(value)[:40])
            self.reader.error(cause, self.layer, self.square)
        return bool(yes_or_no)

    def integer(self, word: str, least: int, most: int) -> int | None:
        value = self.get(word)
        if value is None or value == "":
            return None
        with suppress(ValueError):
            number = float(str(value).replace(",", "."))
            if least <= number <= most and number.is_integer():
                return int(number)
        cause = say("map.property.not_count", name=word, value=str(value)[:40], least=least, most=most)
        self.reader.error(cause, self.layer, self.square)
        return None

    def warn_of_typos(self, among: tuple[str, ...]) -> None:
        for name in self.properties:
            if not known_property(name) and (suggestion := misspelt_property(name, among)):
                cause = say("map.property.near_miss", name=name, meant=suggestion)
                self.reader.warn(cause, self.layer, self.square)

    def warn_of_misplaced(self, names: Iterable[str], map_class: MapClass | None) -> None:
        """Of properties that only another class takes, and of a class that is written as a property."""
        for name in names:
            value, word = self.properties[name], known_property(name) or fold(name)
            owner = _OWNERS.get(word)
            if word in ("class", "classe", "type"):
                owner = parse_name(str(value)).map_class
            elif value is True and parse_name(name).exact:
                owner = parse_name(name).map_class
            shared = map_class and word in map_class.value.shares
            if owner and owner is not map_class and fold(str(value)) not in _NO and not shared:
                cause = say("map.property.stray", name=name, meant=quoted_class(owner))
                self.reader.warn(cause, self.layer, self.square)


def quoted_class(map_class: MapClass) -> Text:
    return say("map.quoted", name=map_class.value.names[0])
