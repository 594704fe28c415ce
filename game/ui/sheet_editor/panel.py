"""Lays out any form from its shape alone: a band for each group or list, a box for each field."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cachetools import LRUCache
from pygame import FRect

from game.content.creatures.sheet_values import Mistakes
from game.content.forms.field_shapes import FieldShape
from game.content.forms.validation_errors import FieldPath
from game.rules.effects.entries import SimpleEntry
from game.text import Phrase, Text, Value, say
from game.ui.dialogs.grid_menu import Section
from game.ui.sheet_editor.choices import Choices
from game.ui.sheet_editor.drafts import AreaDraft, Group, draft_of, written_of
from game.ui.sheet_editor.fields import SheetField, draw_field, title_of, with_field_label
from game.ui.sheet_editor.readings import has_reading, reading_of
from game.ui.sheet_editor.shown_fields import applicable, is_a, shown
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import ROW

HEADING, _INNER_HEADING, _LABEL, _GAP = 140, 104, 19, 8
_USUAL_SIZES = {"cone": "6", "line": "12", "circle": "2", "wall": "6"}


class FormPanel:
    def __init__(self, choices: Choices, root: Group) -> None:
        self.choices, self.root = choices, root
        self.totals: Any = {}
        """The last valid form in full, which shows what each blank comes to."""
        self.mistakes: Mistakes = []
        self._readings: LRUCache[str, Phrase] = LRUCache(100)

    def draw(self, gui: Gui, rect: FRect) -> float:
        """The height used."""
        return self._draw_group(gui, rect, self.root, ())

    def _draw_fields(
        self,
        gui: Gui,
        rect: FRect,
        group: Group,
        names: Sequence[str],
        trail: FieldPath,
        margins: tuple[float, float] = (0, 0),
    ) -> float:
        """`margins` leave room on each side of the first row."""
        left, right = margins
        nested = [name for name in names if takes_a_band(group, name)]
        row = [self._field(group, (*trail, name)) for name in names if name not in nested]
        y = rect.y + self._draw_row(gui, FRect(rect.x + left, rect.y, rect.w - left - right, 0), row)
        for name in nested:
            path, value = (*trail, name), group.get(name)
            if isinstance(value, Group):
                draw = partial(self._draw_group, group=value, trail=path)
            else:
                slot = group.slot.fields[name].item or FieldShape()
                draw = partial(self._draw_list, entries=value, slot=slot, trail=path)
            y += self._draw_band(gui, rect.move_to(top=y), say(f"field.{name}"), path, draw, left == HEADING)
        return y - rect.y

    def _draw_band(
        self,
        gui: Gui,
        rect: FRect,
        name: Value,
        trail: FieldPath,
        draw: Callable[[Gui, FRect], float],
        outermost: bool,
    ) -> float:
        indent, size = (HEADING, 16) if outermost else (_INNER_HEADING, 15)
        gui.fill(FRect(rect.x, rect.y, rect.w, 1), theme.RAISED)
        height = draw(gui, FRect(rect.x + indent, rect.y + 4, rect.w - indent, 0))
        wrong = any(path == trail for path, _ in self.mistakes)
        colour = theme.BAD if wrong else theme.GOLD if outermost else theme.MUTED
        heading = gui.lines(name, indent - 8, size, colour, Typeface.BOLD)[:2]
        height = max(height, 21 * len(heading))
        gui.write(heading, (rect.x, rect.y + 4 + (min(height, 68) - 21 * len(heading)) / 2), size)
        return height + 4

    def _draw_group(
        self, gui: Gui, rect: FRect, group: Group, trail: FieldPath, remove: Callback | None = None
    ) -> float:
        names, title = shown(group), title_of(trail) if trail else say("editor.this")
        hidden = [name for name in applicable(group) if name not in names]
        tools: list[tuple[str, Value, Callable[[FRect], object]]] = []
        if "effects" in hidden:
            slot = group.slot.fields["effects"].item or FieldShape()
            add = partial(self._add_effect, group.get("effects"), slot)
            tools.append(("creation", say("editor.add_to", name=title_of((*trail, "effects"))), add))
        if group.slot.form is None:
            tools.append(("plus", say("editor.add_to", name=title), partial(self._add_key, group, trail)))
        elif group.unfolded or hidden:
            key, icon = ("fewer", "chevron-up") if group.unfolded else ("more", "dots-horizontal")
            tools.append((icon, say(f"editor.{key}_of", name=title), lambda _: _fold(group)))
        if remove:
            tools.append(("close", say("editor.remove", name=title), lambda _: remove()))
        room, is_mapping = 34 * len(tools), group.slot.form is None
        height = self._draw_fields(gui, rect, group, names, trail, (room, 0) if is_mapping else (0, room))
        for index, (icon, name, use) in enumerate(tools):
            corner = (
                (rect.x if is_mapping else rect.right - room + 2) + 34 * index,
                rect.y + _LABEL * bool(names),
            )
            gui.icon_button(box := FRect(corner, (ROW, ROW)), icon, name, partial(use, box))
        if has_reading(group):
            gui.icon("arrow-right-bottom", (rect.x + 10, rect.y + height + 10), 16, theme.MOVE)
            at, words = (rect.x + 24, rect.y + height), gui.translate.heading(self._reading(group))
            height += gui.paragraph(words, at, rect.w - 24, 15, theme.MOVE, 3) + 6
        return max(height, ROW + 2)

    def _draw_list(
        self, gui: Gui, rect: FRect, entries: list[Any], slot: FieldShape, trail: FieldPath
    ) -> float:
        def add(control: int) -> None:
            """The new entry's first field takes the button's place in the order of Tab, and the focus."""
            entries.append(draft_of(None, slot))
            gui.focus = control

        y = rect.y
        if slot.fields:
            for index, entry in enumerate(entries):
                remove = partial(entries.remove, entry)
                y += self._draw_group(gui, rect.move_to(top=y), entry, (*trail, index), remove)
        else:
            # A word or a number goes when it is left blank.
            row = [
                SheetField((*trail, n), slot, entry, partial(entries.__setitem__, n), self.choices.label_of)
                for n, entry in enumerate(entries)
            ]
            y += self._draw_row(gui, rect, row)
        box, of_effects = FRect(rect.x, y + 2, 110, 28), slot.form and issubclass(slot.form, SimpleEntry)
        click = (
            partial(self._add_effect, entries, slot, box) if of_effects else partial(add, len(gui.controls))
        )
        gui.blank_button(box, say("editor.add_to", name=title_of(trail)), click, "quiet")
        gui.icon("plus", (box.x + 16, box.centery), 18, theme.GOLD)
        gui.text(say("editor.add"), (box.x + 32, box.centery), 15, theme.MUTED, Typeface.BOLD)
        return y + 34 - rect.y

    def _draw_row(self, gui: Gui, rect: FRect, row: Sequence[SheetField]) -> float:
        if not row:
            return 0
        (x, y), above = rect.topleft, _LABEL if row[0].label else 4
        pending: list[tuple[float, Text]] = []

        def end_line() -> float:
            """Its mistakes go beneath it, each under its field."""
            bottom = y + above + ROW + 3
            while pending:
                left, cause = pending.pop(0)
                left = max(rect.x, min(left, rect.right - 420))
                words = gui.translate.heading(with_field_label(cause))
                bottom += gui.paragraph(words, (left + 2, bottom), rect.right - left, 14, theme.BAD, 3)
            return bottom + 3

        for field in row:
            label = gui.translate.heading(field.label)
            width = min(rect.w, max(field.width(gui), gui.width(label, 14) + 6))
            if x + width > rect.right and x > rect.x:
                x, y = rect.x, end_line()
            causes = [cause for path, cause in self.mistakes if _blames(path, cause, field.trail, row)]
            gui.text(label, (x + 2, y + 9), 14, theme.BAD if causes else theme.MUTED)
            draw_field(gui, box := FRect(x, y + above, width, ROW), field)
            if causes:
                gui.panel(box, theme.faded(theme.BAD, 0.12), 6, theme.BAD)
            pending += [(x, cause) for cause in causes]
            x += width + _GAP
        return end_line() - rect.y

    def _field(self, group: Group, trail: FieldPath) -> SheetField:
        name, choices, gui = str(trail[-1]), self.choices, self.choices.app.gui
        slot, value, total = group.slot.fields[name], group.get(name), self._total(trail)

        def open_list(under: FRect) -> None:
            focus = gui.focus

            def choose(chosen: str | TextBox) -> None:
                _set(group, name, chosen)
                gui.focus = focus

            choices.open_set(slot.item, trail, under, value) if slot.item else choices.open(
                group, trail, under, choose
            )

        default = total if isinstance(total, str) and name != "name" else ""
        set_value, label_of = partial(_set, group, name), partial(choices.label_of, trail=trail)
        listed = choices.has_list(group, trail)
        return SheetField(trail, slot, value, set_value, label_of, default, open_list if listed else None)

    def _add_effect(self, effects: list[Group], slot: FieldShape, under: FRect) -> None:
        def add(name: str) -> None:
            effects.append(Group(slot, {"name": name}))

        self.choices.open_effects(slot, under, add)

    def _add_key(self, group: Group, trail: FieldPath, under: FRect) -> None:
        """A mapping, such as resistances, shows only the keys that are asked for."""
        keys = (key for key in group.slot.fields if key not in group.shown)
        buttons = [Button(self._field(group, (*trail, k)).label, partial(group.shown.add, k)) for k in keys]
        if buttons:
            self.choices.show(under, [Section("", buttons)])

    def _reading(self, entry: Group) -> Phrase:
        if (key := f"{entry.slot.form}{written_of(entry)}") not in self._readings:
            self._readings[key] = reading_of(entry, self.choices.tables)
        return self._readings[key]

    def _total(self, trail: FieldPath) -> Any:
        found = self.totals
        for step in trail:
            found = dict(enumerate(found)) if isinstance(found, list) else found
            found = found.get(step) if isinstance(found, dict) else None
        return found


def takes_a_band(group: Group, name: str) -> bool:
    """A list of words from a closed list is one control."""
    item = group.slot.fields[name].item
    return not item.words or bool(item.fields) if item else isinstance(group.get(name), Group)


def _fold(group: Group) -> None:
    group.unfolded = not group.unfolded


def _set(group: Group, name: str, value: Any) -> None:
    if name == "area" and isinstance(value, str):
        value = AreaDraft(value, TextBox(_USUAL_SIZES.get(value, "")))
    group.values[name] = value
    if name == "name" and is_a(group, SimpleEntry):
        # Another effect keeps only those of the old one's fields that it takes.
        group.values = {key: group.values[key] for key in applicable(group) if key in group.values}
        group.shown.clear()


def _blames(path: FieldPath, cause: Text, trail: FieldPath, row: Sequence[SheetField]) -> bool:
    """What is wrong with an entry as a whole goes to the field that it names, or else to its name."""
    if path != trail[:-1]:
        return path[: len(trail)] == trail
    named = cause.values.get("field")
    return trail[-1] == (named if any(each.trail[-1] == named for each in row) else "name" if path else None)
