"""Reads a map's chests from the markers that were drawn for them."""

import re

from game.content.battlemap import Marker
from game.content.maps.classes.properties import PropertyReader
from game.content.maps.reader import MapReader
from game.rules.battle import Chest
from game.rules.errors import FieldError
from game.rules.notation.treasure import LONGEST_LINE, MOST_LINES, LootLine
from game.text import say, term


def read_chest(marker: Marker, reader: MapReader) -> Chest:
    where = marker.layer, marker.squares[0]
    values = PropertyReader(reader, marker.properties, *where)
    values.warn_of_typos(("loot", "gold", "locked", "hidden"))
    # Neither the comma of `1,200 gp` nor one in brackets ends a line.
    typed = re.split(r"[;\n]|,(?!\d{3}\b)(?![^(]*\))", values.text("loot"))
    lines = [line.strip() for line in typed if line.strip()]
    # Tiled gives a number that nobody has filled in the value 0.
    if (gold := values.text("gold").removesuffix(".0")) not in ("", "0"):
        lines.insert(0, gold if re.search(r"[^\W\d_]{2}", gold) else f"{gold} gp")
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        reader.error(say("map.chest.too_much", lines=MOST_LINES, characters=LONGEST_LINE), *where)
        lines = []
    for line in lines:
        try:
            LootLine.parse(line)
        except FieldError as error:
            reader.error(error.cause, *where)
    name = term(marker.name.strip()) if marker.name.strip() else say("chest")
    key = values.text("key")
    locked = values.flag("locked") or bool(key)
    return Chest(name, marker.squares, tuple(lines), locked, values.flag("hidden"), key=key)
