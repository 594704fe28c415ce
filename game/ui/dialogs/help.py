"""The dialog that lists the controls."""

from pygame import FRect

from game.text import say
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, columns

_COLUMNS = (
    {
        "turn": (
            "walk",
            "attack",
            "drag",
            "inspect",
            "actions",
            "always",
            "end",
            "cancel",
            "undo",
            "threats",
            "hint",
            "party",
        ),
        "keyboard": ("cursor", "next", "focus", "log"),
        "dice": ("faces", "app_rolls"),
        "touch": ("tap", "long_press", "fingers"),
    },
    {
        "camera": ("pan", "zoom", "fit", "lock", "fold", "full_screen"),
        "gm": ("menu", "gm_drag", "peek", "ruler", "pen", "ping", "overlay", "tv"),
        "gamepad": (
            "pad_point",
            "pad_confirm",
            "pad_buttons",
            "pad_targets",
            "pad_actions",
            "pad_view",
            "pad_menu",
        ),
    },
)


class HelpDialog(Dialog):
    width = 1040

    def __init__(self, app: App) -> None:
        super().__init__(app, say("help.title"))

    def body(self, gui: Gui, rect: FRect) -> float:
        top = rect.y + gui.paragraph(say("help.intro"), rect.topleft, rect.w, 17) + 6
        lowest, side_by_side = top, rect.w > 760
        for sections, column in zip(
            _COLUMNS, columns(rect, 2, 30) if side_by_side else [rect] * 2, strict=True
        ):
            y = top if side_by_side else lowest
            for section, entries in sections.items():
                gui.text(say(f"help.{section}"), (column.x, y + 20), 18, theme.GOLD, Typeface.TITLE)
                y += 38
                for entry in entries:
                    key = say(f"help.{entry}.key")
                    gui.text(key, (column.x, y + 10), 15, theme.BRIGHT_GOLD, Typeface.BOLD, room=150)
                    y += gui.paragraph(say(f"help.{entry}.does"), (column.x + 158, y), column.w - 158, 16) + 7
            lowest = max(lowest, y)
        return lowest - rect.y
