"""Custom properties, and the defaults that a Tiled project gives to each class."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.content.maps import limits
from game.content.maps.reading import LimitError, MapError, Reading, expecting, locate, parse_json
from game.content.maps.tiled.documents import read_document
from game.spelling import fold

Properties = dict[str, Any]

_FOLDERS_ABOVE = 5
_MOST_MEMBERS = 10_000


@dataclass
class Project:
    """A map holds only the members that were changed; the rest are here."""

    classes: dict[str, Properties] = field(default_factory=dict)
    enums: dict[str, list[str]] = field(default_factory=dict)
    """Those that are stored as the number of a value."""

    def defaults(self, class_name: str) -> Properties:
        return self.classes.get(fold(class_name), {}) if self.classes else {}

    def properties(self, node: Element, depth: int = 0) -> Properties:
        """What is set on the node itself."""
        entries = node.iterfind("properties/property") if len(node) else ()
        return {entry.get("name", ""): self._value(entry, depth) for entry in entries}

    def _value(self, entry: Element, depth: int) -> Any:
        if depth > limits.NESTING:
            raise LimitError("map.limit.nesting", limits.NESTING)
        kind, custom = entry.get("type"), entry.get("propertytype", "")
        if kind == "class":
            return overlay(self.defaults(custom), self.properties(entry, depth + 1))
        if kind == "list":
            return [self._value(item, depth + 1) for item in entry.iterfind("item")]
        return self._named(custom, _typed(kind, entry.get("value", entry.text or "")))

    def _named(self, enum: str, value: Any) -> Any:
        names = self.enums.get(enum, ())
        return names[value] if isinstance(value, int) and 0 <= value < len(names) else value

    def learn(self, types: list[dict[str, Any]]) -> None:
        for enum in types:
            if enum.get("storageType") == "int" and not enum.get("valuesAsFlags"):
                self.enums[enum["name"]] = [str(name) for name in enum["values"]]
        members = {custom["name"]: custom["members"] for custom in types if "members" in custom}
        for name in members:
            self.classes[fold(name)] = self._members(name, members, [], 0)

    def _members(self, name: str, members: dict[str, Any], seen: list[str], depth: int) -> Properties:
        defaults = {}
        for member in members.get(name, ()):
            # Counting stops classes that hold each other many times over.
            seen.append(name)
            if depth > limits.NESTING or len(seen) > _MOST_MEMBERS:
                raise LimitError("map.limit.nesting", limits.NESTING)
            custom, value = member.get("propertyType", member.get("propertytype", "")), member.get("value")
            if member.get("type") == "class":
                value = overlay(self._members(custom, members, seen, depth + 1), value or {})
            defaults[str(member["name"])] = self._named(custom, value)
        return defaults


def overlay(*layers: Properties) -> Properties:
    """Later values win, member by member."""
    merged: Properties = {}
    for layer in layers:
        for name, value in layer.items():
            # Taken out first, so that the winner also comes after other spellings of its name.
            below = merged.pop(name, None)
            merged[name] = (
                overlay(below, value) if isinstance(below, dict) and isinstance(value, dict) else value
            )
    return merged


def _typed(kind: str | None, written: str) -> Any:
    """A value that does not fit its type stays text: only those that we use are worth an error."""
    with suppress(ValueError, KeyError):
        if kind == "bool":
            return {"true": True, "1": True, "false": False, "0": False}[written.lower()]
        if kind in ("int", "object"):
            return int(written)
        if kind == "float":
            return float(written)
    return written


def find_project(reading: Reading) -> Project:
    """The nearest project that is beside the map, or above it and lists its folder."""
    project = Project()
    home = reading.path.resolve().parent
    for folder in (home, *home.parents[:_FOLDERS_ABOVE]):
        files: list[Path] = []
        with suppress(OSError):
            files = sorted(folder.glob("[!.]*.tiled-project"))
        found = [_learn_from(reading, file, home, project) for file in files]
        if any(found):
            break
    return project


def _learn_from(reading: Reading, file: Path, home: Path, project: Project) -> bool:
    with reading.noting(file), expecting("map.file.bad_project"):
        document = parse_json(reading.read(file))
        listed = (locate(name, file.parent) for name in document.get("folders") or ["."])
        if file.parent != home and not any(home.is_relative_to(folder) for folder in listed):
            return False
        if document.get("objectTypesFile"):
            _learn_object_types(reading, locate(document["objectTypesFile"], file.parent), project)
        project.learn(document.get("propertyTypes") or [])
    return True


def _learn_object_types(reading: Reading, file: Path, project: Project) -> None:
    """Before Tiled 1.9, the defaults of objects were in a file of their own."""
    try:
        root = read_document(reading, file, "objecttypes")
    except MapError as fault:
        reading.warn(fault.cause)
        return
    for custom in root:
        project.classes[fold(custom.get("name", ""))] = {
            entry.get("name", ""): _typed(entry.get("type"), entry.get("default", ""))
            for entry in custom
            if "default" in entry.attrib
        }
