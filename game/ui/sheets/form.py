"""Lays out any ruleset's sheet from its form alone: a band for each group or list, a cell for each field."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.content.reader import Trail
from game.content.slots import Slot
from game.text import Text, Value, say, term
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.dialogs import Item, Menu
from game.ui.kit.fonts import Face
from game.ui.kit.gui import Gui
from game.ui.kit.typing_box import TypingBox
from game.ui.kit.widgets import ROW, text_box
from game.ui.sheets.drafts import Group, draft_of, written_of

# What is on the front of a paper sheet. Any other field shows once it has a value, or when unfolded.
_NUMBERS = ("name", "class", "level", "hp", "ac", "thac0", "initiative", "armour", "shield")
_EVERYDAY = (*_NUMBERS, "stats", "abilities", "saves", "attacks")
_EVERYDAY_ON_A_LINE = ("name", "bonus", "hit", "damage", "amount", "range", "critical", "uses", "score")
_WIDE = {"name": 190, "notes": 400, "armour": 150, "shield": 130, "class": 130}
_HEADING, _LABEL, _GAP = 132, 19, 8
_LINE = _LABEL + ROW + 6


class Cell(NamedTuple):
    trail: Trail
    label: Value
    slot: Slot
    value: Any
    put: Callable[[Any], object]


class SheetForm:
    def __init__(self, app: App, root: Group) -> None:
        self.app, self.root = app, root
        self.totals: Any = {}
        """The last sound sheet in full, which shows what each blank comes to."""
        self.faulty: Collection[Trail] = ()

    def draw(self, gui: Gui, rect: FRect) -> float:
        """The sheet's own numbers, then its groups and lists; the height used."""
        names = [name for name in self._shown(self.root, _EVERYDAY) if name not in ("kind", "portrait")]
        return self._draw_fields(gui, rect, self.root, names, (), inset=_HEADING)

    def _draw_fields(
        self, gui: Gui, rect: FRect, group: Group, names: Sequence[str], trail: Trail, inset: float = 0
    ) -> float:
        nested = [name for name in names if isinstance(group.get(name), Group | list)]
        cells = [
            Cell(
                (*trail, name),
                say(f"field.{name}"),
                group.slot.fields[name],
                group.get(name),
                partial(group.values.__setitem__, name),
            )
            for name in names
            if name not in nested
        ]
        y = rect.y + self._draw_cells(gui, FRect(rect.x + inset, rect.y, rect.w - inset, 0), cells)
        y = max(y, rect.y + 62) if inset else y
        for name in nested:
            gui.fill(FRect(rect.x, y, rect.w, 1), theme.RAISED)
            colour = theme.BAD if (*trail, name) in self.faulty else theme.GOLD
            heading = gui.lines(say(f"field.{name}"), _HEADING - 12, 16, colour, Face.BOLD)[:2]
            inside, value = FRect(rect.x + _HEADING, y + 4, rect.w - _HEADING, 0), group.get(name)
            if isinstance(value, Group):
                height = self._draw_group(gui, inside, value, (*trail, name))
            else:
                height = self._draw_list(gui, inside, value, group.slot.fields[name], (*trail, name))
            gui.write(heading, (rect.x, y + 4 + (min(height, _LINE + _LABEL - 4) - 20.5 * len(heading)) / 2))
            y += max(height, 21 * len(heading)) + 4
        return y - rect.y

    def _draw_group(
        self, gui: Gui, rect: FRect, group: Group, trail: Trail, remove: Item | None = None
    ) -> float:
        fields, totals = group.slot.fields, self._total(trail)
        if "name" in fields:
            everyday: Sequence[str] = _EVERYDAY_ON_A_LINE
        else:
            everyday = [
                name for name in fields if isinstance(totals, dict) and totals.get(name, "0") != "0"
            ] or list(fields)
        names = self._shown(group, everyday if len(fields) > 3 else list(fields))
        folds = group.unfolded or len(names) < len(fields)
        height = self._draw_fields(
            gui, FRect(rect.topleft, (rect.w - 34 * (folds + bool(remove)), 0)), group, names, trail
        )
        face = FRect(rect.right - ROW, rect.y + _LABEL, ROW, ROW)
        if folds:
            name, icon = ("fewer", "chevron-up") if group.unfolded else ("more", "dots-horizontal")
            unfold = partial(setattr, group, "unfolded", not group.unfolded)
            gui.tool(
                face.move(-34 * bool(remove), 0), icon, say(f"editor.{name}_of", name=_title(trail)), unfold
            )
        if remove:
            gui.tool(face, remove.icon, remove.name, remove.deed)
        return height

    def _draw_list(self, gui: Gui, rect: FRect, entries: list[Any], slot: Slot, trail: Trail) -> float:
        item, y = slot.item or Slot(), rect.y
        if item.fields:
            for place, entry in enumerate(entries):
                remove = Item(
                    say("editor.remove", name=_title((*trail, place))),
                    partial(entries.remove, entry),
                    "close",
                )
                y += self._draw_group(gui, rect.move_to(top=y), entry, (*trail, place), remove)
        else:
            # A word or a number goes when it is blanked.
            cells = [
                Cell((*trail, n), "", item, entry, partial(entries.__setitem__, n))
                for n, entry in enumerate(entries)
            ]
            y += self._draw_cells(gui, rect, cells)
        face = FRect(rect.x, y + 2, 110, 28)
        gui.pad(
            face.copy(),
            say("editor.add_to", name=_title(trail)),
            lambda: entries.append(draft_of(None, item)),
            "quiet",
        )
        gui.icon("plus", (face.x + 16, face.centery), 18, theme.GOLD)
        gui.text(say("editor.add"), (face.x + 32, face.centery), 15, theme.MUTED, Face.BOLD)
        return y + 34 - rect.y

    def _draw_cells(self, gui: Gui, rect: FRect, cells: Sequence[Cell]) -> float:
        x, y = rect.topleft
        for cell in cells:
            width = min(rect.w, max(_width(cell), gui.width(cell.label, 14) + 6))
            if x + width > rect.right and x > rect.x:
                x, y = rect.x, y + _LINE
            wrong = cell.trail in self.faulty or (
                cell.trail[-1] == "name" and cell.trail[:-1] in self.faulty and len(cell.trail) > 1
            )
            gui.text(cell.label, (x + 2, y + 9), 14, theme.BAD if wrong else theme.MUTED)
            self._draw_cell(gui, face := FRect(x, y + _LABEL, width, ROW), cell)
            if wrong:
                gui.panel(face, theme.faded(theme.BAD, 0.12), 6, theme.BAD)
            x += width + _GAP
        return y + _LINE - rect.y if cells else 0

    def _draw_cell(self, gui: Gui, rect: FRect, cell: Cell) -> None:
        total, name = self._total(cell.trail), _title(cell.trail)
        usual = _word(gui, total) if isinstance(total, str) and cell.trail[-1] != "name" else ""
        if cell.slot.truth:
            on = (cell.value or total) == "true"
            gui.pad(rect.copy(), name, partial(cell.put, "false" if on else "true"), "quiet")
            icon = "checkbox-marked" if on else "checkbox-blank-outline"
            gui.icon(icon, (rect.x + 16, rect.centery), 24, theme.GOLD if on else theme.MUTED)
        elif isinstance(cell.value, TypingBox):
            text_box(
                gui, FRect(rect.topleft, (rect.w - 30 * bool(cell.slot.words), ROW)), cell.value, name, usual
            )
            if cell.slot.words:
                face = FRect(rect.right - 28, rect.y, 28, ROW)
                gui.tool(
                    face,
                    "menu-down",
                    say("editor.choose", name=name),
                    partial(self._offer, cell, rect.copy()),
                )
        else:
            gui.pad(rect.copy(), name, partial(self._offer, cell, rect.copy()))
            shown, colour = (_word(gui, cell.value), theme.TEXT) if cell.value else (usual, theme.FAINT)
            gui.text(shown, (rect.x + 9, rect.centery), 16, colour, room=rect.w - 32)
            gui.icon("menu-down", (rect.right - 13, rect.centery), 20, theme.MUTED)

    def _offer(self, cell: Cell, under: FRect) -> None:
        gui, focus = self.app.gui, self.app.gui.focus

        def choose(value: str | TypingBox) -> None:
            cell.put(value)
            gui.focus = focus

        items: list[Item | Text] = [Item(_word(gui, word), partial(choose, word)) for word in cell.slot.words]
        if cell.slot.number:
            items.append(Item(say("editor.number"), partial(choose, TypingBox())))
        self.app.open(
            Menu(
                self.app, under.bottomleft, [*items, Item(say("editor.blank"), partial(choose, ""), "eraser")]
            )
        )

    def _shown(self, group: Group, everyday: Sequence[str]) -> list[str]:
        fields = group.slot.fields
        rare = [name for name in fields if name not in everyday]
        # What has shown stays, so that a field does not vanish as it is being retyped.
        group.shown |= {name for name in rare if written_of(group.get(name))}
        return [name for name in everyday if name in fields] + [
            name for name in rare if group.unfolded or name in group.shown
        ]

    def _total(self, trail: Trail) -> Any:
        found = self.totals
        for step in trail:
            steps = (
                found
                if isinstance(found, dict)
                else dict(enumerate(found))
                if isinstance(found, list)
                else {}
            )
            found = steps.get(step)
        return found


def _title(trail: Trail) -> Text:
    """A field's whole name, such as `Attacks, 2, Damage`."""
    return say(
        "plain", text=tuple(say(f"field.{step}") if isinstance(step, str) else step + 1 for step in trail)
    )


def _word(gui: Gui, word: str) -> Value:
    return say(f"value.{word}") if f"value.{word}" in gui.tell.messages else term(word)


def _width(cell: Cell) -> float:
    slot, name = cell.slot, cell.trail[-1]
    if slot.truth or slot.words:
        return 40 if slot.truth else 130 if isinstance(name, str) else 220
    return _WIDE.get(str(name), 52 if slot.number and not slot.text else 96)
