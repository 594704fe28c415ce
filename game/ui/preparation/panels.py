"""The panels of the preparation screen."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.rules.actions.action import Setting
from game.rules.rulesets import ruleset_names
from game.text import Value, say
from game.ui.app import App
from game.ui.board.objectives import ICONS
from game.ui.board.overlay import LEGEND
from game.ui.dialogs.message import Message
from game.ui.preparation.file_watcher import FileWatcher
from game.ui.preparation.placement import Placement
from game.ui.preparation.seats import Seats
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui, grid
from game.ui.toolkit.widgets import ROW, Scroll, setting_row, switch

_REVEALING_WARNINGS = ("sheet.unplaced", "sheet.apart")
"""They depend on where creatures stand, so even an unread one tells players something."""

_NARROW_BAR = 800
"""With less, as with large text, buttons are only icons and the legend takes two rows."""


def draw_top_bar(
    gui: Gui, rect: FRect, name: Value, ruleset: str | None, go_back: Callback, buttons: Sequence[Button] = ()
) -> None:
    gui.icon_button(FRect(10, 10, 40, 40), "arrow-left", say("menu.home"), go_back)
    right = rect.right - 4
    for button in reversed(buttons):
        if rect.w < _NARROW_BAR:
            right -= 44
            gui.icon_button(FRect(right, 12, 36, 36), button.icon, button.name, button.callback, "plain")
        else:
            width = gui.width(button.name, 15, Typeface.BOLD) + 48
            right -= width + 8
            gui.button(FRect(right, 12, width, 36), button.name, button.callback, button.icon, size=15)
    if ruleset:
        at = right - 14, rect.centery
        right -= 14 + gui.text(say(f"rules.{ruleset}"), at, 16, theme.MUTED, align="right", room=160)
    gui.text(name, (62, rect.centery), 25, theme.GOLD, Typeface.TITLE, room=right - 76)


def draw_bottom_bar(gui: Gui, rect: FRect, placement: Placement) -> None:
    """What a click does, or the legend of the map's overlay."""
    if placement.overlay_shows and not placement.in_hand:
        rows, inner = 1 + (rect.w < _NARROW_BAR), rect.inflate(-40, -20)
        cells, _ = grid(inner, len(LEGEND), ceil(len(LEGEND) / rows), inner.h / rows, (4, 0))
        for cell, (terrain, (colour, icon)) in zip(cells, LEGEND.items(), strict=True):
            gui.icon(icon, (cell.x + 10, cell.centery), 22, colour)
            gui.text(say(f"terrain.{terrain}"), (cell.x + 26, cell.centery), 16, room=cell.w - 26)
        return
    hint, colour = say("prepare.players_view" if placement.hides_secrets else "prepare.hint"), theme.MUTED
    if placement.in_hand:
        hint, colour = say("prepare.placing", who=placement.in_hand.name), theme.TEXT
    elif placement.wants_square:
        hint, colour = say("objective.picking"), theme.TEXT
    lines = gui.lines(hint, rect.w - 80, 17, colour)[:3]
    gui.icon("cursor-default-click", (rect.x + 32, rect.centery), 26, theme.GOLD)
    gui.write(lines, (rect.x + 58, rect.centery - 11 * len(lines)), 17)


class SidePanel:
    def __init__(self, watcher: FileWatcher, seats: Seats) -> None:
        self._watcher, self._seats, self._scroll = watcher, seats, Scroll()

    def draw(
        self,
        gui: Gui,
        rect: FRect,
        placement: Placement,
        seat_rows: Iterable[Setting],
        buttons: Iterable[Button],
        begin: Callback,
    ) -> None:
        rect, encounter, request = rect.inflate(-28, -24), placement.encounter, self._watcher.request
        peopled = bool(encounter.recruits) or not placement.is_bare_map
        with self._scroll.pane(gui, rect.move_to(h=rect.h - 62)) as top:
            y = top
            if gui.translate(encounter.description):
                y += gui.paragraph(encounter.description, (rect.x + 4, y), rect.w - 8, 17) + 14
            for objective in encounter.objectives:
                gui.icon(ICONS[objective.kind], (rect.x + 13, y + 10), 18, theme.GOLD)
                gui.cover(FRect(rect.x, y - 2, rect.w, 24), objective.rule)
                gui.text(objective.label, (rect.x + 28, y + 10), 16, theme.BRIGHT_GOLD, room=rect.w - 32)
                y += 24
            if request.is_map:
                rulesets = tuple((name, say(f"rules.{name}")) for name in ruleset_names())
                row = Setting("rules", say("field.rules"), choices=rulesets)
                box = rect.move_to(top=y)
                y += setting_row(gui, box, row, encounter.rules.name, self._watcher.set_ruleset) + 8
            for row in seat_rows if peopled else ():
                y += 8 if row.choices or row.key == "withhold" else 0
                change = partial(self._seats.chosen.__setitem__, row.key)
                y += setting_row(gui, rect.move_to(top=y), row, row.default, change)
            for key, on, flip in (
                ("prepare.overlay", placement.wants_overlay, placement.set_overlay),
                ("gm.menu.gm_view", placement.gm_view, placement.set_gm_view),
            ):
                switch(gui, FRect(rect.x, y, rect.w, ROW), say(key), on, flip)
                y += ROW
            for button in buttons:
                gui.button(
                    FRect(rect.x, y + 8, rect.w, 36), button.name, button.callback, button.icon, size=16
                )
                y += 42
            self._scroll.height = y + 6 - top
        box = FRect(rect.x, rect.bottom - 52, rect.w, 52)
        gui.start_main_controls()
        gui.button(
            box, say("prepare.begin"), begin, "sword-cross", "primary", say("key.enter"), 21, enabled=peopled
        )


class ProblemBanner:
    """The files' errors and warnings, over the top of the board."""

    def __init__(self, app: App, watcher: FileWatcher) -> None:
        self._app, self._watcher = app, watcher
        self._dismissed: object = None
        """The warnings that have been put away, until they change."""

    def draw(self, gui: Gui, board: FRect, placement: Placement | None) -> None:
        secret = bool(placement and placement.hides_secrets)
        problems = [p for p in self._watcher.problems if not (secret and p.cause.key in _REVEALING_WARNINGS)]
        problems.sort(key=lambda problem: problem.warning)
        if not problems or (contents := (problems, secret)) == self._dismissed:
            return
        broken = not problems[0].warning
        key = "prepare.warnings" if not broken else "prepare.stale" if placement else "ui.refused"
        heading = say(f"{key}.for_gm") if secret else say(key, count=len(problems))
        if placement and secret:
            # A message may name a hidden creature or a secret door, unless it is about the party's own file.
            problems = [problem for problem in problems if problem.file == placement.encounter.party_file]
        folder = self._watcher.request.file.resolve().parent
        messages = [problem.seen_from(folder).message for problem in problems]
        blocks = [gui.lines(message, board.w - 64, 16)[:3] for message in messages[: 3 if placement else 8]]
        box = FRect(board.x + 12, board.y + 10, board.w - 24, 40 + sum(21 * len(b) + 4 for b in blocks))
        read = partial(self._app.open, Message(self._app, heading, messages))
        click = partial(placement.offer_gm_view, say("prepare.for_gm")) if placement and secret else read
        gui.blank_button(box, heading, click, "quiet")
        colour = theme.BAD if broken else theme.WARNING
        gui.panel(box, theme.faded(theme.NIGHT, 0.93), 9, colour)
        gui.icon("alert", (box.x + 22, box.y + 20), 20, colour)
        gui.text(heading, (box.x + 42, box.y + 20), 17, colour, Typeface.BOLD, room=box.w - 90)
        if not broken:
            dismiss = partial(setattr, self, "_dismissed", contents)
            gui.icon_button(
                FRect(box.right - 36, box.y + 4, 32, 32), "close", say("prepare.dismiss"), dismiss
            )
        y = box.y + 36
        for block in blocks:
            y += gui.write(block, (box.x + 20, y)) + 4
