"""A sheet while it is being typed: the same tree as what is written, with boxes for leaves."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from game.content.forms.field_shapes import FieldShape
from game.rules.notation.areas import BOARD_AREAS, SIZED_SHAPES
from game.ui.toolkit.text_box import TextBox

_LONGEST = 5000
_AREA = re.compile(f"({'|'.join((*BOARD_AREAS, *SIZED_SHAPES))}|)(?: (.+))?")
"""One that is spelt otherwise stays as it was typed."""


@dataclass(eq=False)
class Group:
    """Fields that go together. A value among them is a box, a chosen word, a Group, or a list of those."""

    slot: FieldShape
    values: dict[str, Any] = field(default_factory=dict)
    name_only: bool = True
    """It is written as its shorthand alone, for as long as that is all it has."""
    unfolded: bool = False
    shown: set[str] = field(default_factory=set)
    """The rare fields that show even while it is folded."""
    written: frozenset[str] = frozenset()
    """The fields that it came with."""

    def get(self, name: str) -> Any:
        if name not in self.values:
            self.values[name] = draft_of(None, self.slot.fields[name])
        return self.values[name]


@dataclass
class AreaDraft:
    shape: str = ""
    size: TextBox = field(default_factory=TextBox)


def draft_of(written: Any, slot: FieldShape) -> Any:
    if slot.item:
        entries = written if isinstance(written, list) else [written] * (written is not None)
        return [draft_of(entry, slot.item) for entry in entries]
    if slot.fields and (isinstance(written, dict) or not (slot.number or slot.text)):
        alone = {slot.shorthand or "name": written} if written else {}
        fields = written if isinstance(written, dict) else alone
        values = {
            name: draft_of(value, slot.fields.get(name, FieldShape())) for name, value in fields.items()
        }
        return Group(slot, values, not isinstance(written, dict), written=frozenset(fields))
    if slot.words == tuple(BOARD_AREAS) and (area := _AREA.fullmatch(written or "")):
        return AreaDraft(area[1], TextBox(area[2] or ""))
    if slot.boolean or (slot.words and (written is None or written in slot.words)):
        return written or ""
    return TextBox(written or "", _LONGEST)


def written_of(draft: Any) -> Any:
    """What is left blank is left out, though a list that has been emptied must still say so."""
    if isinstance(draft, list):
        return [entry for entry in map(written_of, draft) if entry]
    if isinstance(draft, AreaDraft):
        return f"{draft.shape} {draft.size.text}".strip() if draft.shape in SIZED_SHAPES else draft.shape
    if not isinstance(draft, Group):
        return draft.text.strip() if isinstance(draft, TextBox) else draft
    fields = {
        name: value
        for name, inner in draft.values.items()
        if (value := written_of(inner)) or (name in draft.written and isinstance(value, list))
    }
    alone = draft.slot.shorthand if draft.slot.named or "name" not in draft.slot.fields else ""
    return fields[alone] if draft.name_only and list(fields) == [alone] else fields
