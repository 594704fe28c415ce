"""A file with a list of creatures, into which a character is saved without disturbing the rest."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.portraits import portrait_name, read_portrait
from game.content.creatures.sheet_values import SheetConverter, SheetValues
from game.content.forms.field_shapes import FieldShape
from game.content.forms.reader import Reader
from game.content.forms.yaml_file import parse_yaml, read_source
from game.content.loading import ENCOUNTER_FIELDS
from game.content.maps.files import locate
from game.content.problems import (
    FileRefusedError,
    Problem,
    refusing_failed_writes,
)
from game.content.yaml_editing.formatting import node_of
from game.content.yaml_editing.splicing import YamlEditor
from game.folders import home, is_shipped, write_atomically
from game.rules.ruleset import Ruleset
from game.rules.turns.deployment import Recruit
from game.text import say


class PartyMember(NamedTuple):
    position: int
    """Its index in the file's list."""
    written: SheetValues
    recruit: Recruit


class PartyFile:
    """Each method reads the file afresh, since an editor may have it open, and raises FileRefusedError."""

    def __init__(self, path: Path, converter: SheetConverter) -> None:
        self.path, self.converter = path, converter

    @classmethod
    def own(cls, rules: Ruleset) -> "PartyFile":
        """The user's characters that belong to no campaign. Only shipped kinds are known wherever they go."""
        return cls(home() / "parties" / f"{rules.name}.yaml", SheetConverter(Bestiary(copy(rules))))

    @property
    def shipped(self) -> bool:
        return is_shipped(self.path)

    def members(self) -> list[PartyMember]:
        """Those whose sheets are valid."""
        entries, check = enumerate(self._entries(self._source()[0])[0]), self.converter.check
        return [PartyMember(n, entry, recruit) for n, entry in entries if (recruit := check(entry).recruit)]

    def picture(self, portrait: str) -> bytes | None:
        with suppress(FileRefusedError):
            return read_portrait(locate(portrait, self.path.parent))
        return None

    def write_member(
        self, written: SheetValues, was: PartyMember | None, pictures: Mapping[str, bytes]
    ) -> SheetValues:
        """Change a member or add one, and copy its portrait beside the file. Gives what was written."""
        return self.write_members([(was, written)], pictures)[0]

    def write_members(
        self, changes: Sequence[tuple[PartyMember | None, SheetValues | None]], pictures: Mapping[str, bytes]
    ) -> list[SheetValues]:
        """All or none. A change is a member (None to add one) and what to write (None to remove it)."""
        text, encoding = self._source()
        before, bare_list = self._entries(text)
        after: dict[int, SheetValues] = dict(enumerate(before))
        kept, portraits = [], {}
        for number, (was, written) in enumerate(changes):
            index = self._find(before, was) if was else len(before)
            if written is None:
                after.pop(index, None)
                continue
            picture = pictures.get(portrait := written.get("portrait", ""))
            if picture and picture != self.picture(portrait):
                written = written | {"portrait": (portrait := portrait_name(portrait, picture))}
                portraits[portrait] = picture
            if was and index < len(before):
                # Whatever else was changed meanwhile in a text editor stays.
                changed = [n for n in written | was.written if was.written.get(n) != written.get(n)]
                merged = before[index] | {name: written.get(name) for name in changed}
                after[index] = {name: value for name, value in merged.items() if value is not None}
            else:
                index += number
                after[index] = {name: written[name] for name in ("kind", "name") if name in written} | written
            kept.append(after[index])
        revised = self._spliced(text, before, list(after.values()), bare_list=bare_list)
        with refusing_failed_writes(self.path):
            for portrait, picture in portraits.items():
                if picture != self.picture(portrait):
                    write_atomically(self.path.parent / portrait, picture)
            write_atomically(self.path, revised.encode(encoding))
        return kept

    def _source(self) -> tuple[str, str]:
        """Its text, with any byte-order mark, and its encoding."""
        if not self.path.exists():
            return f"rules: {self.converter.rules.name}\n", "utf-8"
        return read_source(self.path)

    def _entries(self, text: str) -> tuple[list[SheetValues], bool]:
        """The creatures, and whether the file is a bare list of them."""
        reader, root = Reader(self.path), parse_yaml(self.path, text)
        bare_list = isinstance(root, yaml.SequenceNode)
        creatures = root if bare_list else reader.pairs(root, ENCOUNTER_FIELDS).get("creatures")
        entries = [self.converter.from_yaml(reader, e) for e in reader.items(creatures)] if creatures else []
        reader.refuse_if_errors()
        return entries, bare_list

    def _find(self, entries: list[SheetValues], was: PartyMember) -> int:
        """Where a member now is; past the end if it has gone."""
        indexes = sorted(range(len(entries)), key=lambda index: abs(index - was.position))
        same = (index for index in indexes if entries[index] == was.written)
        name = was.written.get("name")
        namesakes = (index for index in indexes if name and entries[index].get("name") == name)
        return next(same, next(namesakes, len(entries)))

    def _spliced(
        self, text: str, before: list[SheetValues], after: list[SheetValues], *, bare_list: bool
    ) -> str:
        """The new text, once it has been read back and found to say just what it should."""
        shape = FieldShape(item=self.converter.creature)
        old: Any = before if bare_list else {"creatures": before} if before else {}
        new: Any = after if bare_list else {"creatures": after}
        with suppress(yaml.YAMLError, FileRefusedError):
            editor = YamlEditor(text)
            editor.update(old, new, shape if bare_list else FieldShape(fields={"creatures": shape}))
            meant = [self.converter.from_yaml(Reader(), node_of(written, flow=True)) for written in after]
            if self._entries(editor.text)[0] == meant:
                return editor.source
        raise FileRefusedError(Problem(self.path, say("party.too_intricate")))
