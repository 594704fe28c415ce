"""One field of a sheet, with the control that suits it: a box, a word or several from a list, or a tick."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.content.forms.field_shapes import FieldShape
from game.content.forms.validation_errors import FieldPath
from game.rules.effects.words import DAMAGE_TYPES
from game.rules.notation.areas import SIZED_SHAPES
from game.text import Text, Value, say
from game.ui.sheet_editor.drafts import AreaDraft, written_of
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui, Hotspot
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import draw_text_box

_WIDE = {
    "name": 190,
    "notes": 400,
    "text": 330,
    "damage_reduction": 170,
    "turns": 60,
    "count": 60,
    "recharge": 60,
}
_SIZE_BOX = 60


class SheetField(NamedTuple):
    trail: FieldPath
    slot: FieldShape
    value: Any
    set_value: Callable[[Any], object]
    label_of: Callable[[str], Value]
    """Puts a value into the players' language."""
    default: str = ""
    """What it comes to when left blank."""
    open_list: Callable[[FRect], object] | None = None
    """Shows its choices under a rectangle."""

    @property
    def label(self) -> Value:
        return _step_name(self.trail) if isinstance(self.trail[-1], str) else ""

    def width(self, gui: Gui) -> float:
        if self.slot.boolean:
            return 40
        if isinstance(self.value, AreaDraft):
            return 130 + (_SIZE_BOX + 4) * (self.value.shape in SIZED_SHAPES)
        if self.slot.item:
            return max(130, min(420, gui.width(_chosen(self)) + 44))
        if self.slot.words:
            return 220 if not self.label else 170 if self.trail[-1] == "name" else 130
        return _WIDE.get(str(self.trail[-1]), 148 if self.open_list else 96 if self.slot.text else 52)


def title_of(trail: FieldPath) -> Text:
    """A field's whole name, such as `Attacks, 2, Damage`."""
    steps = (step + 1 if isinstance(step, int) else _step_name(trail[:n]) for n, step in enumerate(trail, 1))
    return say("plain", text=tuple(steps))


def with_field_label(cause: Text) -> Text:
    """The reader's own message, with its field under the name that the editor gives it."""
    field = cause.values.get("field")
    return Text(cause.key, cause.values | {"field": say(f"field.{field}")}) if field else cause


def draw_field(gui: Gui, rect: FRect, field: SheetField) -> None:
    name, default, value = title_of(field.trail), field.label_of(field.default), field.value
    if field.slot.boolean:
        on = (value or field.default) == "true"
        gui.blank_button(rect, name, partial(field.set_value, "false" if on else "true"), "quiet")
        icon = "checkbox-marked" if on else "checkbox-blank-outline"
        gui.icon(icon, (rect.x + 16, rect.centery), 24, theme.GOLD if on else theme.MUTED)
    elif isinstance(value, AreaDraft) and value.shape in SIZED_SHAPES:
        _draw_picker(gui, rect.move_to(w=rect.w - _SIZE_BOX - 4), field)
        size = FRect(rect.right - _SIZE_BOX, rect.y, _SIZE_BOX, rect.h)
        draw_text_box(gui, size, value.size, title_of((*field.trail, "size")))
    elif not isinstance(value, TextBox):
        _draw_picker(gui, rect, field)
    elif field.open_list:
        arrow = FRect(rect.right - 26, rect.y, 26, rect.h)
        _draw_name_box(gui, rect.move_to(w=rect.w - arrow.w), field)
        # Tab passes it by, since the keyboard can type any of these words.
        choose, open_list = gui.translate(say("editor.choose", name=name)), partial(field.open_list, rect)
        lit, _ = gui.add_hotspot(Hotspot(arrow, choose, open_list, tab_stop=False))
        gui.panel(arrow, theme.HOVER if lit else theme.RAISED, 6, theme.EDGE)
        gui.icon("menu-down", arrow.center, 20, theme.MUTED)
    elif len(field.trail) > 1 and field.slot.text:
        _draw_name_box(gui, rect, field)
    else:
        draw_text_box(gui, rect, value, name, default)


def _step_name(trail: FieldPath) -> Text:
    step = str(trail[-1])
    if trail[-2:-1] == ("resist",) and step in DAMAGE_TYPES:
        return say(f"value.{step}")
    in_effect = trail[-3:-2] == ("effects",) and step in ("name", "to", "kind", "fog")
    return say(f"editor.of_effect.{step}" if in_effect else f"field.{step}")


def _chosen(field: SheetField) -> Value:
    value = field.value.shape if isinstance(field.value, AreaDraft) else written_of(field.value)
    words = value if isinstance(value, list) else [value] * bool(value)
    return (
        say("plain", text=tuple(say("plain", text=field.label_of(word)) for word in words)) if words else ""
    )


def _draw_picker(gui: Gui, rect: FRect, field: SheetField) -> None:
    chosen = _chosen(field)
    gui.blank_button(rect, title_of(field.trail), lambda: field.open_list and field.open_list(rect))
    shown, colour = (chosen, theme.TEXT) if chosen else (field.label_of(field.default), theme.FAINT)
    gui.text(shown, (rect.x + 9, rect.centery), 16, colour, room=rect.w - 32)
    gui.icon("menu-down", (rect.right - 13, rect.centery), 20, theme.MUTED)


def _draw_name_box(gui: Gui, rect: FRect, field: SheetField) -> None:
    """Unless it is being typed in, it reads as it will in play, in the players' language."""
    box = field.value
    draw_text_box(gui, rect, box, title_of(field.trail), field.label_of(field.default))
    if box.text and not (gui.live and gui.focused and gui.focused.box is box):
        gui.panel(rect, theme.NIGHT, 6, theme.EDGE)
        gui.text(field.label_of(box.text), (rect.x + 9, rect.centery), 17, room=rect.w - 14)
