"""The practice screen's page from which an expedition sets out, or is taken up again."""

import secrets
from concurrent.futures import Future
from functools import partial
from itertools import islice

from pygame import Event, FRect, Surface

from game.ai.players.levels import DEFAULT_LEVEL, LEVELS
from game.content.problems import FileRefusedError
from game.practice.expedition.run import name_of, plan, set_out
from game.practice.progress import best_expeditions
from game.saves.folder import SaveSummary, all_saves, read_summary
from game.text import say
from game.ui.app import App
from game.ui.board.art_loading import load_art
from game.ui.dialogs.message import show_problems
from game.ui.expedition.battle_screen import ExpeditionScreen
from game.ui.expedition.route_map import RouteMap
from game.ui.practice.page import Page
from game.ui.practice.party_picker import PartyPicker, choice
from game.ui.saves.save_list import decoded_cover
from game.ui.title.posters import MEDALS
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui, grid
from game.ui.toolkit.widgets import Scroll, setting_row

_SIDE, _MAP, _ROW, _LISTED = 400, 190, 78, 3
_WIDE = 600
"""Large text may leave less than this, and so no room for pictures."""


class ExpeditionPage(Page):
    name, icon = say("expedition.title"), "map-marker-path"

    def __init__(self, app: App, come_back: Callback) -> None:
        super().__init__(app, come_back)
        self.party, self.level = PartyPicker(app), DEFAULT_LEVEL
        self._plan = plan(self.party.rules, (), secrets.randbits(48))
        """Its places are the same under any ruleset, and for any party."""
        self._map = RouteMap()
        self._wins = best_expeditions()
        self._saves: Future[list[tuple[SaveSummary, Surface | None]]] = app.in_background(_latest_saves)
        self._scroll, self._form_scroll = Scroll(), Scroll()

    def draw(self, gui: Gui, rect: FRect) -> None:
        side = rect.move_to(w=min(_SIDE, rect.w / 2)).move_to(right=rect.right)
        pane = FRect(rect.x + 24, rect.y + 8, side.x - rect.x - 48, rect.h - 16)
        with self._scroll.pane(gui, pane) as top:
            gui.text(name_of(self._plan), (pane.x, top + 20), 25, theme.GOLD, Typeface.TITLE, room=pane.w)
            y = top + 52 + gui.paragraph(say("expedition.pitch"), (pane.x, top + 42), pane.w, 16)
            if pane.w >= _WIDE:
                self._map.draw(gui, FRect(pane.x, y, pane.w, _MAP), self._plan)
                y += _MAP + 12
            y += self._draw_wins(gui, pane.move_to(top=y)) + 24
            gui.text(say("expedition.yours"), (pane.x, y), 21, theme.GOLD, Typeface.TITLE)
            self._scroll.height = y + 24 + self._draw_saves(gui, pane.move_to(top=y + 24)) - top
        gui.fill(side, theme.PANEL)
        gui.fill(side.move_to(w=1), theme.EDGE)
        form = side.inflate(-40, -32)
        with self._form_scroll.pane(gui, form.move_to(h=form.h - 60)) as top:
            y = top + self.party.draw(gui, form.move_to(top=top)) + 8
            levels = choice("expedition.opponent", "value", list(LEVELS))
            y += setting_row(gui, form.move_to(top=y), levels, self.level, partial(setattr, self, "level"))
            y += gui.paragraph(
                say("expedition.recorded.why"), (form.x + 4, y + 6), form.w - 8, 15, theme.MUTED
            )
            self._form_scroll.height = y + 6 - top
        face = FRect(form.x, form.bottom - 52, form.w, 52)
        gui.button(face, say("expedition.begin"), self.begin, self.icon, "primary", size=20)

    def key(self, event: Event) -> None:
        if event.key in keys.ENTER:
            self.begin()

    def begin(self) -> None:
        app, heroes = self.app, self.party.heroes
        if sum(hero.sheet.fights for hero in heroes) < 2:
            app.notify(say("expedition.too_few"))
            return
        entries = [hero.entry for hero in heroes]
        try:
            game = app.wait_for(partial(set_out, self.party.rules, entries, self.level, self._plan.seed))
        except OSError as error:
            app.notify(say("expedition.not_written", cause=error.strerror or ""))
        except FileRefusedError as refusal:
            show_problems(app, refusal.problems)
        else:
            art = load_art(app, game)
            app.show(app.preload(lambda: ExpeditionScreen(app, game, art=art)))

    def _draw_wins(self, gui: Gui, rect: FRect) -> float:
        tiles, height = grid(rect, len(self._wins), 4 if rect.w >= _WIDE else 2, 54, (10, 10))
        for tile, (rules, level) in zip(tiles, self._wins.items(), strict=True):
            colour, left, room = MEDALS[level] if level else theme.FAINT, tile.x + 46, tile.w - 52
            gui.panel(tile, theme.PANEL, 9, colour if level else theme.EDGE)
            gui.icon("trophy" if level else "trophy-outline", (tile.x + 24, tile.centery), 28, colour)
            gui.text(say(f"rules.{rules}"), (left, tile.y + 18), 16, face=Typeface.BOLD, room=room)
            words = say(f"value.{level}" if level else "expedition.not_won")
            gui.text(words, (left, tile.y + 38), 14, colour, room=room)
        return height

    def _draw_saves(self, gui: Gui, rect: FRect) -> float:
        if not self._saves.done():
            return 0
        row = rect.move_to(h=_ROW - 8)
        for save, picture in self._saves.result():
            ended = save.expedition and save.expedition.ending
            lit = gui.blank_button(row, save.name, partial(self.app.open_file, save.file))
            cover = FRect(row.x + 4, row.y + 4, 100 * (row.w >= _WIDE), row.h - 8)
            gui.picture(picture, cover, 5) if picture else None
            left, colour = cover.right + 14, theme.BRIGHT_GOLD if lit else theme.TEXT
            action = say("expedition.read_story" if ended else "expedition.resume")
            gui.text(save.name, (left, row.y + 22), 19, colour, Typeface.TITLE, room=row.right - left - 12)
            at = row.right - 14, row.y + 49
            used = gui.text(action, at, 16, theme.MUTED if ended else theme.GOLD, Typeface.BOLD, "right")
            gui.text(save.progress, (left, row.y + 49), 15, theme.MUTED, room=row.right - left - used - 28)
            row = row.move(0, _ROW)
        return row.y - rect.y or gui.paragraph(
            say("expedition.none_yet"), rect.topleft, rect.w, 16, theme.MUTED
        )


def _latest_saves() -> list[tuple[SaveSummary, Surface | None]]:
    found = islice((save for save in map(read_summary, all_saves()) if save.expedition), _LISTED)
    return [(save, decoded_cover(save.picture) if save.picture else None) for save in found]
