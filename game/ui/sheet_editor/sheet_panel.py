"""A whole sheet: its numbers, its bands, and the sections that are asked for."""

from functools import partial

from pygame import FRect

from game.text import Text, say
from game.ui.sheet_editor.drafts import draft_of, written_of
from game.ui.sheet_editor.panel import HEADING, FormPanel, takes_a_band
from game.ui.sheet_editor.shown_fields import ON_THE_FRONT, SECTIONS, shown
from game.ui.toolkit.gui import Gui


class SheetPanel(FormPanel):
    def draw(self, gui: Gui, rect: FRect) -> float:
        """The sheet's own numbers, with room on their left for a portrait, then the rest."""
        root, sections = self.root, {key: SECTIONS[key] for key in self._open_sections()}
        elsewhere = {"kind", "portrait", *(name for names in sections.values() for name in names)}
        names = [name for name in shown(root, ON_THE_FRONT) if name not in elsewhere]
        y = rect.y + self._draw_fields(gui, rect, root, names, (), (HEADING, 0))
        for key, fields in sections.items():
            own = [name for name in fields if name in root.slot.fields]
            draw = partial(self._draw_fields, group=root, names=own, trail=())
            y += self._draw_band(gui, rect.move_to(top=y), say(f"editor.section.{key}"), (key,), draw, True)
        return y - rect.y

    def parts_to_add(self) -> dict[str, Text]:
        """The sections and bands that are not on show, for `add_part`."""
        root, showing = self.root, (*shown(self.root, ON_THE_FRONT), *self._open_sections())
        in_sections = {name for names in SECTIONS.values() for name in names}
        bands = (n for n in root.slot.fields if n not in in_sections and takes_a_band(root, n))
        parts = {key: say(f"editor.section.{key}") for key in SECTIONS}
        parts |= {name: say(f"field.{name}") for name in (*bands, "type", "notes")}
        return {key: name for key, name in parts.items() if key not in showing}

    def add_part(self, key: str) -> None:
        self.root.shown.add(key)
        if (slot := self.root.slot.fields.get(key)) and slot.item:
            self.root.get(key).append(draft_of(None, slot.item))

    def _open_sections(self) -> list[str]:
        """A lone speed or purse stays among the numbers, but defences always have their band."""
        root = self.root
        if any(written_of(root.get(name)) for name in SECTIONS["defences"] if name in root.slot.fields):
            root.shown.add("defences")
        return [key for key in SECTIONS if root.unfolded or key in root.shown]
