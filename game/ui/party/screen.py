"""The party's screen. It stands over the board, and leaves the log in sight to tell what is done here."""

from functools import partial
from typing import Any

import pygame
from pygame import Event, FRect

from game.rules.actions.action import Setting
from game.rules.downtime.loot import Search
from game.rules.downtime.purse import ChangePurse, purse
from game.rules.errors import FieldError
from game.rules.events import GroundItemsChanged
from game.rules.notation.treasure import in_copper, in_gold, read_gold
from game.session.session import Session
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.layout import Layout
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.party.experience_tab import ExperienceTab
from game.ui.party.loot_tab import LootTab
from game.ui.party.members import MemberRows
from game.ui.party.rest_tab import RestTab
from game.ui.party.tab import Tab
from game.ui.party.write_back import offer_to_write
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, Style, columns
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import Scroll

_TABS: tuple[type[Tab], ...] = (LootTab, RestTab, ExperienceTab)
_DIRECTION = Setting(
    "sign", say("party.purse"), "-", (("-", say("party.spend")), ("+", say("party.receive")))
)


class PartyScreen(Screen):
    overlay = True

    def __init__(self, display: BattleDisplay, session: Session) -> None:
        self.app, self.display, self.session = display.app, display, session
        self.tab_scroll, self.members_scroll = Scroll(), Scroll()
        display.playback.skip()
        self._round, self._day = display.battle.round, display.battle.day
        self._show(LootTab)

    def update(self, now: int) -> int | None:
        """It gives way to whatever is better seen on the board: a fight, a die to roll, the morning."""
        playback, match = self.display.playback, self.session.match
        if match.pending or match.battle.round > self._round or match.battle.day > self._day:
            self._leave()
        elif playback.busy or playback.version != self._version:
            playback.skip()
            self._day = match.battle.day
            self._show(type(self.tab))
        return None

    def draw(self, gui: Gui) -> None:
        frame = Layout.of(gui.area).top.move_to(h=gui.area.h)
        gui.cover(frame)
        gui.fill(frame, theme.NIGHT)
        inner = frame.inflate(-40, -28)
        self._draw_header(gui, inner.move_to(h=40))
        body = FRect(inner.x, inner.y + 54, min(380, max(270, inner.w * 0.39)), inner.h - 54)
        gui.panel(body, theme.PANEL, 10, theme.EDGE)
        self._draw_tab(gui, body.inflate(-24, -24))
        members = FRect(body.right + 14, body.y, inner.right - body.right - 14, body.h)
        with self.members_scroll.pane(gui, members) as top:
            self.members_scroll.height = self.members.draw(gui, members.move_to(top=top))

    def key(self, event: Event) -> None:
        if keys.is_undo(event):
            self.session.undo()
        elif keys.is_redo(event):
            self.session.redo()
        elif event.key in (pygame.K_ESCAPE, pygame.K_c):
            self._leave()

    def _draw_header(self, gui: Gui, rect: FRect) -> None:
        battle, session = self.tab.known, self.session
        title = say("party.title", day=battle.day)
        gui.text(title, rect.midleft, 24, theme.GOLD, Typeface.TITLE, room=rect.w - 360)
        box = FRect(rect.right - 40, rect.y, 40, rect.h)
        gui.icon_button(box, "close", say("party.close"), self._leave)
        gui.icon_button(
            box.move(-48, 0), "undo", say("top.undo"), session.undo, enabled=session.match.can_undo
        )
        write = partial(offer_to_write, self.app, session)
        gui.icon_button(box.move(-96, 0), "file-export", say("party.write"), write)
        gold = say("party.purse_holds", gold=in_gold(purse(battle)))
        gui.button(
            FRect(box.x - 310, rect.y, 200, rect.h),
            gold,
            self._change_purse,
            "sack",
            tip=say("party.purse_tip"),
        )

    def _draw_tab(self, gui: Gui, rect: FRect) -> None:
        # An expedition has its own price for a rest, and its own rewards.
        tabs = _TABS[:1] if self.session.game.expedition else _TABS
        for tab, face in zip(tabs, columns(rect.move_to(h=36), len(tabs), 4), strict=True):
            style: Style = "chosen" if isinstance(self.tab, tab) else "quiet"
            gui.button(
                face, tab.name, partial(self._show, tab), tab.icon if face.w > 100 else "", style, size=15
            )
        pane = FRect(rect.x, rect.y + 46, rect.w, rect.h - 46)
        if button := self.tab.main_button():
            pane.h -= 52
            face = FRect(rect.x, rect.bottom - 42, rect.w, 42)
            gui.button(face, button.name, button.callback, button.icon, "primary")
        with self.tab_scroll.pane(gui, pane) as top:
            self.tab_scroll.height = self.tab.draw(gui, pane.move_to(top=top))

    def _show(self, tab: type[Tab]) -> None:
        self.tab, self._version = tab(self.display, self.session.try_play), self.display.playback.version
        self.members = MemberRows(self.tab)
        self.app.refresh()

    def _change_purse(self) -> None:
        def accept(values: dict[str, Any]) -> None:
            if not (copper := in_copper(read_gold(values["gold"].replace(",", ".")))):
                raise FieldError(say("party.no_sum"))
            self.session.try_play(ChangePurse(copper if values[_DIRECTION.key] == "+" else -copper))

        rows: list[Setting | TextField] = [TextField("gold", say("loot.coin.gp"), hint="12.5"), _DIRECTION]
        self.app.open(InputDialog(self.app, say("party.purse"), rows, accept))

    def _leave(self) -> None:
        self.app.dismiss(self)


def open_party(display: BattleDisplay, session: Session) -> None:
    if session.match.pending:
        session.refuse(say("party.answer_first"))
    else:
        display.app.open(PartyScreen(display, session))


class PartyOpener:
    """Opens the party's screen on request, and once a search from the board has turned something up."""

    def __init__(self, display: BattleDisplay, session: Session) -> None:
        self._display, self._session = display, session
        self._followed = session.match.steps[-1:]

    def open(self) -> None:
        open_party(self._display, self._session)

    def follow_search(self) -> None:
        """Call it when all that has happened has been shown."""
        match = self._session.match
        latest, before = match.steps[-1:], self._followed
        if match.can_redo or match.pending or not latest or (before and before[0] is latest[0]):
            return
        self._followed, command = latest, latest[0].attempt.command
        from_the_board = isinstance(command, Search) and command.who is not None and not match.battle.round
        if from_the_board and any(isinstance(event, GroundItemsChanged) for event in latest[0].events):
            self.open()
