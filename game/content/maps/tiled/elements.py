"""Maps, tilesets and templates as XML trees, and the values of their attributes."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from game.content.maps import limits
from game.content.maps.files import LimitError, MapError, expect_structure, parse_json
from game.content.maps.reader import MapReader
from game.content.maps.tiled.from_json import as_xml
from game.content.scenery import Colour

_FIRST_BRACKET = re.compile(rb"[<{\[]")


def read_root(reader: MapReader, path: Path, tag: str) -> Element:
    """The root of a file, which must be a `map`, a `tileset` or a `template` as asked."""
    return parse_root(reader.read(path), tag)


def parse_root(data: bytes, tag: str) -> Element:
    if not data or data.isspace():
        raise MapError("map.file.empty")
    # Editors other than Tiled pair suffixes and formats freely.
    first = _FIRST_BRACKET.search(data, 0, 1000)
    if first and first[0] != b"<":
        with expect_structure("map.file.bad_tiled"):
            root = as_xml(parse_json(data))
    else:
        root = _parse_xml(data)
    if root.tag != tag:
        raise MapError(f"map.file.not_a_{tag}")
    return root


def _parse_xml(data: bytes) -> Element:
    if data.count(b"<") > limits.XML_ELEMENTS:
        raise LimitError("map.limit.values", limits.XML_ELEMENTS)
    try:
        root: Element = fromstring(data.lstrip())
    except DefusedXmlException:
        raise MapError("map.file.entities") from None
    except ParseError as error:
        raise MapError("map.file.bad_xml", line=error.position[0], column=error.position[1] + 1) from None
    except (LookupError, ValueError):
        raise MapError("map.file.not_text") from None
    return root


def read_float(
    node: Element, name: str, default: float | None = 0, least: float = -limits.COORDINATE
) -> float:
    """An attribute's value. With no default, it must be there."""
    written = node.get(name)
    if not written:
        if default is None:
            raise MapError("map.value.missing", name=name, tag=node.tag)
        return default
    try:
        value = float(written)
    except ValueError:
        raise MapError("map.value.not_number", name=name, value=written[:40]) from None
    if not least <= value <= limits.COORDINATE:
        raise MapError("map.value.range", name=name, value=written[:40], least=least, most=limits.COORDINATE)
    return value


def read_int(node: Element, name: str, default: int | None = 0, least: int = 0) -> int:
    return int(read_float(node, name, default, least))


def read_opacity(node: Element) -> float:
    return min(max(read_float(node, "opacity", 1), 0), 1)


def read_bool(node: Element, name: str, default: bool = False) -> bool:
    return node.get(name, str(default)).lower() not in ("0", "false")


def read_class(node: Element) -> str:
    """Tiled 1.9 writes `class` where the versions before and after it write `type`."""
    return node.get("class") or node.get("type") or ""


def read_colour(node: Element, name: str) -> Colour | None:
    """From `#RRGGBB` or `#AARRGGBB`. Like Tiled, this takes anything else for no colour."""
    found = re.fullmatch(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", node.get(name, ""))
    if not found:
        return None
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)
