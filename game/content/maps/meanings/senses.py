"""Decides what one tile or object means, from its own label, its tile's and its layers'."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.board.squares import Square
from game.content.maps.drawing import Label, Sheet, Tile
from game.content.maps.meanings.words import (
    Meaning,
    meaning_of,
    misspelt_meaning,
    misspelt_property,
    property_word,
)
from game.content.maps.reading import Reading
from game.content.maps.tiled.properties import overlay
from game.spelling import fold
from game.text import say

TERRAINS = (Meaning.WALL, Meaning.OBSTACLE, Meaning.PIT, Meaning.DIFFICULT)
DOOR_FLAGS = ("open", "locked", "secret")
USUAL_COST, HIGHEST_COST = 2, 99

_YES = ("true", "yes", "oui", "vrai", "1")
_NO = ("false", "no", "non", "faux", "0", "")


@dataclass(frozen=True, eq=False)
class Sense:
    meaning: Meaning
    name: str
    properties: Mapping[str, Any]
    flags: frozenset[str] = frozenset()
    """Those of `DOOR_FLAGS` that are set."""
    cost: int = USUAL_COST


@dataclass(frozen=True)
class Settings:
    """The properties of one thing, read in any spelling. Faults are noted at its place."""

    reading: Reading
    properties: Mapping[str, Any]
    layer: str | None = None
    square: Square | None = None

    def get(self, word: str) -> Any:
        values = [value for name, value in self.properties.items() if property_word(name) == word]
        return values[-1] if values else None

    def truth(self, word: str) -> bool | None:
        """None if it is not set, or is neither yes nor no."""
        value = self.get(word)
        typed = fold(str(value))
        return None if value is None or typed not in _YES + _NO else typed in _YES

    def switch(self, word: str) -> bool:
        value, truth = self.get(word), self.truth(word)
        if value is not None and truth is None:
            cause = say("map.property.not_switch", name=word, value=str(value)[:40])
            self.reading.error(cause, self.layer, self.square)
        return bool(truth)

    def count(self, word: str, least: int, most: int) -> int | None:
        value = self.get(word)
        if value is None or value == "":
            return None
        with suppress(ValueError):
            figure = float(str(value).replace(",", "."))
            if least <= figure <= most and figure.is_integer():
                return int(figure)
        cause = say("map.property.not_count", name=word, value=str(value)[:40], least=least, most=most)
        self.reading.error(cause, self.layer, self.square)
        return None

    def warn_of_slips(self, among: tuple[str, ...]) -> None:
        for name in self.properties:
            if not property_word(name) and (meant := misspelt_property(name, among)):
                self.reading.warn(
                    say("map.property.near_miss", name=name, meant=meant), self.layer, self.square
                )


class LayerSenses:
    """The meanings of what is on one layer."""

    def __init__(self, reading: Reading, sheet: Sheet) -> None:
        self._reading, self._name = reading, sheet.name
        words = [word for label in sheet.labels for word in (label.class_name, label.name) if word]
        self._meaning = next(filter(None, map(meaning_of, words)), None)
        outermost_first = sheet.labels[::-1]
        self._defaults = overlay(*(label.defaults for label in outermost_first))
        self._properties = overlay(*(label.properties for label in outermost_first))
        if not self._meaning:
            for word in words:
                self._warn_of_slip(word, None)

    def sense(
        self, own: Label | None, tile: Tile | None, square: Square | None, inherits: bool = True
    ) -> Sense | None:
        """The nearest word wins: the object's class, the tile's, the layer's, then collision shapes."""
        labels = [label for label in (own, tile and tile.label) if label]
        found = [meaning_of(label.class_name) for label in labels]
        from_layer = self._meaning if inherits else None
        chosen = next(filter(None, found), from_layer)
        # A pit tile on a layer of traps is a trap, and a wall tile on a layer of doors is a door.
        if from_layer and chosen and chosen[0] in TERRAINS and from_layer[0] not in (*TERRAINS, Meaning.ROOM):
            chosen = chosen if own and found[0] else from_layer
        if not any(found):
            for label in labels:
                self._warn_of_slip(label.class_name, square)

        shared = bool(chosen and from_layer and chosen[0] is from_layer[0])
        settings = Settings(self._reading, self._merged(own, tile, shared), self._name, square)
        if chosen is None or (chosen[0] is Meaning.ROOM and not any(found)):
            collides = settings.truth("collides") if inherits else None
            if collides or (collides is None and tile and tile.colliders):
                chosen = Meaning.WALL, None
        if chosen is None:
            return None
        implied = {entry[1] for entry in (*found, from_layer) if entry}
        return self._detailed(chosen[0], labels, settings, implied)

    def _merged(self, own: Label | None, tile: Tile | None, shared: bool) -> dict[str, Any]:
        """`shared`: the layer is of the same class, so all that is set on it is meant for its contents."""
        defaults, lent = (
            {name: value for name, value in properties.items() if shared or property_word(name)}
            for properties in (self._defaults, self._properties)
        )
        below = tile.label if tile else Label()
        # A box ticked on the layer, such as `secret`, holds even if the tileset leaves it unticked.
        ticked = {name: value for name, value in lent.items() if value is True}
        own = own or Label()
        return overlay(defaults, below.defaults, own.defaults, lent, below.properties, ticked, own.properties)

    def _detailed(
        self, meaning: Meaning, labels: list[Label], settings: Settings, implied: set[str | None]
    ) -> Sense:
        name, properties = labels[0].name, dict(settings.properties)
        if meaning is Meaning.DOOR:
            settings.warn_of_slips(DOOR_FLAGS)
            flags = {flag for flag in DOOR_FLAGS if settings.switch(flag) or flag in implied}
            if settings.truth("hidden"):
                flags.add("secret")
            return Sense(meaning, name, properties, frozenset(flags))
        if meaning is Meaning.DIFFICULT:
            settings.warn_of_slips(("cost",))
            return Sense(
                meaning, name, properties, cost=settings.count("cost", 1, HIGHEST_COST) or USUAL_COST
            )
        if meaning is Meaning.CREATURE and not any(_gives_kind(label) for label in labels):
            # On a layer of creatures, the class `goblin` says what kind this one is.
            for label in reversed(labels):
                if label.class_name and not meaning_of(label.class_name):
                    properties["kind"] = label.class_name
        return Sense(meaning, name, properties)

    def _warn_of_slip(self, word: str, square: Square | None) -> None:
        if meant := misspelt_meaning(word):
            self._reading.warn(say("map.class.near_miss", name=word, meant=meant), self._name, square)


def _gives_kind(label: Label) -> bool:
    return any(
        value and property_word(name) == "kind" for name, value in (label.defaults | label.properties).items()
    )
