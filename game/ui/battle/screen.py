"""The battle screen: it puts the session, the board and the panels together, and routes input."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.board.squares import Square
from game.rules.creature import Creature
from game.rules.events import TurnBegan
from game.rules.gm import ShowHandout
from game.rules.movement.travel import party_elsewhere
from game.saves.game import Game
from game.saves.save_file import SaveFile
from game.session.session import Session
from game.text import Text, say
from game.ui.app import App
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.playback import Playback
from game.ui.battle.display import BattleDisplay
from game.ui.battle.layout import SIDE, TOP, Layout
from game.ui.battle.menus.creature_details import CreatureDetails
from game.ui.battle.menus.end_screen import announce_end
from game.ui.battle.menus.game_menu import open_game_menu
from game.ui.battle.menus.gm_menu import GmMenu
from game.ui.battle.menus.tv_panel import TvPanel
from game.ui.battle.menus.unsaved import ask_about_unsaved_play
from game.ui.battle.panels.top_bar import TopButton, draw_top_bar
from game.ui.battle.panels.view_buttons import (
    cover_view_buttons,
    draw_view_buttons,
    toggle_camera_lock,
    toggle_side_panel,
)
from game.ui.battle.player_window import PlayerWindow
from game.ui.battle.tools.gm_tools import Ruler
from game.ui.battle.tools.token_drag import TokenDrag
from game.ui.battle.tools.toolbox import Toolbox
from game.ui.battle.travel import switch_to_next_part
from game.ui.battle.window_host import WindowHost
from game.ui.board.art_loading import GameArt
from game.ui.board.controls import BoardControls
from game.ui.board.overlay import draw_overlay
from game.ui.board.view import Art, BoardView
from game.ui.coach.coach import Coach
from game.ui.dialogs.help import HelpDialog
from game.ui.party.screen import PartyOpener
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Button, Callback, Gui
from game.ui.toolkit.screen import Screen

_GRACE_MS = 600
"""For this long after a foe's turn, Space is taken for a late attempt to skip it, and ends no turn."""


def start_battle(app: App, begin: Callable[[], Game], art: Art) -> None:
    """Show a new battle from its opening. `begin` runs on a thread."""

    def make_screen() -> BattleScreen:
        screen = BattleScreen(app, begin(), art=art)
        screen.playback.replay_opening()
        return screen

    app.show(app.preload(make_screen))


class BattleScreen(Screen):
    arrows_move_focus = False
    is_drill = False
    has_gm = True
    notice_top: float = TOP + 48

    def __init__(self, app: App, game: Game, save: SaveFile | None = None, art: Art | None = None) -> None:
        self.app = app
        arts = GameArt(game, art)
        self.session = Session(game, WindowHost(app, arts), save, drill=self.is_drill)
        self.session.on_change = self._on_change
        self.playback = Playback(game.match, self.session.held_back)
        self.playback.listeners.append(self._on_animation)
        self.display = BattleDisplay(app, self.playback, arts)
        self.display.on_new_map, self.log = self._on_new_map, self.display.log
        self.tools = Toolbox(self.display, self.session, self.open_menu)
        self._drag = TokenDrag(self.display, self.session, self.tools)
        self._tapped: Square | None = None
        """Where a first tap is showing what a second will do."""
        self.gm_menu = GmMenu(self.display, self.session, self.tools.pick)
        self.party = PartyOpener(self.display, self.session)
        self.coach = Coach(self.display, self.session, self.tools)
        self.player_window: PlayerWindow | None = None
        self._shows_overlay = False
        self._was_over = game.is_adventure and game.match.battle.winner == game.match.battle.heroes
        self._foe_shown_at = -_GRACE_MS

    @property
    def view(self) -> BoardView:
        return self.display.view

    @property
    def controls(self) -> BoardControls:
        return self.display.controls

    # What a drill does otherwise

    def open_menu(self) -> None:
        player_window = (
            Button(say("menu.tv_panel"), self.open_tv_panel, "television", "V")
            if self.player_window
            else Button(say("menu.tv"), self.toggle_player_window, "television", "F2")
        )
        open_game_menu(self.display, self.session, self.coach.review, player_window)

    def hint(self) -> None:
        if not self.app.settings.side_panel:
            toggle_side_panel(self.app)
        self.coach.hint()

    def check_for_end(self) -> None:
        """Called once all that has happened has been shown."""
        was_over, self._was_over = self._was_over, self.playback.battle.over
        if self._was_over and not was_over:
            self.show_result()

    def show_result(self) -> None:
        announce_end(self.display, self.session, self.coach.review)

    def lay_out(self, gui: Gui) -> Layout:
        return Layout.of(gui.area, SIDE if self.app.settings.side_panel else 0)

    def draw_notes(self, gui: Gui, viewport: FRect) -> None:
        """Over the tokens, whatever the tool."""
        self.coach.draw_legend(gui, viewport)

    # The players' window

    def toggle_player_window(self) -> None:
        if self.player_window:
            self.player_window.close()
            self.player_window = None
            self.session.set_own_display(False)
            return
        self.player_window = PlayerWindow(self.app, self.playback, self.display.art)
        self.session.set_own_display(self.player_window.display > 0)
        if self.display.for_players and self.session.match.seating.gm_view is None:
            self._offer_gm_view(say("tv.same_display"))

    def open_tv_panel(self) -> None:
        if self.player_window:
            self.app.open(TvPanel(self.display, self.player_window, self.toggle_player_window))

    # Each frame

    def update(self, now: int) -> int | None:
        session, display = self.session, self.display
        session.set_peeking(session.peeking and pygame.K_p in self.app.held)
        display.follow_view(self._chosen)
        # The game waits while a dialog is open, so that it still means what it says.
        if self is self.app.screens[-1]:
            if session.follow_view():
                display.look_at(self._chosen())
            session.advance(animating=self.playback.busy)
        wake = display.update(now)
        if display.battle.turn and not session.actor(display.battle):
            self._foe_shown_at = now
        if self.player_window and self.player_window.view.camera.glide(now):
            self.app.refresh()
            wake = now
        if not self.playback.busy and not session.peeking:
            if not (self.playback.battle.over and self.playback.animations):  # The last blow is seen first.
                self.check_for_end()
            self.party.follow_search()
        return wake

    def draw(self, gui: Gui) -> None:
        self.display.follow_map()
        display, view, tool, chosen = self.display, self.view, self.tools.current, self._chosen()
        layout = self.lay_out(gui)
        battle, for_players = display.battle, display.for_players
        fogged = for_players and battle.fog
        view.camera.set_viewport(gui.pixels(layout.board), chosen.at if chosen else None, close=fogged)
        display.clicked = display.clicked if display.clicked == self.controls.square else None
        if self.player_window:
            self.player_window.draw(tool)  # First, since that settles its frame.
        layout.draw_frame(gui)
        buttons = self._top_buttons(layout.top)
        draw_top_bar(gui, layout.top, display, chosen, self._select, buttons, self.session.autosave.error)
        self.arrows_move_focus = tool.types_numbers
        gui.start_main_controls()
        tool.draw_bar(gui, layout.bar)
        cover_view_buttons(gui, layout.board)
        with gui.clipped(layout.board):
            if self.playback.handout:
                gui.cover(layout.board)  # Before the tool looks for the pointer.
            display.draw_ground()
            if self._shows_overlay and not fogged:
                draw_overlay(view.painter, battle, (), with_rooms=not for_players)
            tool.draw_under_tokens()
            self.coach.draw_under_tokens()
            if self.controls.cursor:
                view.painter.brackets(self.controls.cursor, theme.BRIGHT_GOLD)
            display.draw_creatures(chosen)
            if self.player_window:
                self.player_window.draw_frame(view.painter)
            display.draw_announcements(layout.board)
            draw_view_buttons(self.app, layout.board)
            self.draw_notes(gui, layout.board)
            self._drag.draw()
            tool.draw_over_tokens(gui)
            tool.draw_popup(gui, layout.board)
            display.draw_places(gui, layout.board, self._put_handout_away)
        if layout.side:
            side = layout.side.move_to(h=layout.side.h - tool.draw_side_foot(gui, layout.side))
            display.draw_side(gui, side, chosen, tool.draw_side, self.coach.draw_foe)

    # Input

    def mouse(self, event: Event) -> None:
        clicked = self.controls.mouse(event, left_pans=not (self.tools.current.drags or self._drag.held))
        if self._drag.follow(event):
            return
        if clicked == pygame.BUTTON_LEFT:
            self._tap() if hasattr(event, "tap") else self._click()
        elif clicked == pygame.BUTTON_RIGHT and not self.tools.drop():
            self.gm_menu.open() if self.has_gm and not self.session.is_solo else self._inspect()
        elif clicked == pygame.BUTTON_MIDDLE:
            self._ping()

    def key(self, event: Event) -> None:
        chosen = self._chosen()
        if self.tools.current.types_numbers and keys.separates(event):
            self._tool_key(event)
            return
        if self.controls.key(event, chosen.at if chosen else (0, 0)):
            return
        if keys.control(event):
            if keys.is_redo(event):
                self.session.redo()
            elif keys.is_undo(event):
                self.session.undo()
        elif event.unicode == "?":
            self._open_help()
        # On AZERTY the number row gives letters and signs, which must not be taken for shortcuts.
        elif keys.digit(event) is not None or event.key in (pygame.K_SPACE, pygame.K_BACKSPACE, *keys.ENTER):
            self._tool_key(event)
        elif shortcut := self._shortcuts(event).get(event.key):
            shortcut()

    def other_window(self, event: Event) -> None:
        if self.player_window and not self.player_window.take(event):
            self.toggle_player_window()

    def ask_before_leaving(self, leave: Callback) -> bool:
        return ask_about_unsaved_play(self.app, self.session.autosave, leave)

    def close(self) -> None:
        if self.player_window:
            self.toggle_player_window()
        self.session.autosave.close()

    def _shortcuts(self, event: Event) -> dict[int, Callback | None]:
        return {
            pygame.K_ESCAPE: self._escape,
            pygame.K_F1: self._open_help,
            pygame.K_F2: self.toggle_player_window,
            pygame.K_PAGEUP: partial(self.log.scroll, 3),
            pygame.K_PAGEDOWN: partial(self.log.scroll, -3),
            pygame.K_b: self.player_window.toggle_blank if self.player_window else None,
            pygame.K_c: None if self.is_drill else self.party.open,
            pygame.K_e: self.gm_menu.pick_pen if self.has_gm else None,
            pygame.K_f: partial(toggle_side_panel, self.app),
            pygame.K_g: self.gm_menu.open if self.has_gm else None,
            pygame.K_h: self._open_help,
            pygame.K_i: self.hint,
            pygame.K_l: partial(toggle_camera_lock, self.app),
            pygame.K_m: self._inspect,
            pygame.K_n: lambda: self.tools.current.point_at_next(-1 if keys.shift(event) else 1),
            pygame.K_o: self._toggle_overlay,
            pygame.K_p: partial(self.session.set_peeking, True),
            pygame.K_r: lambda: self.tools.pick(Ruler(self.display)),
            pygame.K_t: self.coach.toggle_threats,
            pygame.K_v: self.open_tv_panel,
            pygame.K_x: self._ping,
        }

    def _top_buttons(self, bar: FRect) -> list[TopButton]:
        session, coach, window = self.session, self.coach, self.player_window
        open_gm_menu = partial(self.gm_menu.open, (bar.right - 300, bar.bottom))
        buttons = [
            TopButton(
                "shield-alert", say("coach.threats"), coach.toggle_threats, coach.allowed, coach.shows_threats
            ),
            TopButton("lightbulb-on", say("coach.hint"), self.hint, coach.allowed),
            TopButton("undo", say("top.undo"), session.undo, session.match.can_undo),
            TopButton("redo", say("top.redo"), session.redo, session.match.can_redo),
            *[TopButton("crown", say("top.gm"), open_gm_menu)] * self.has_gm,
            TopButton("help-circle-outline", say("top.help"), self._open_help),
            TopButton("menu", say("top.menu"), self.open_menu),
        ]
        if not self.display.battle.round and not self.is_drill:
            buttons.insert(0, TopButton("bag-personal", say("party.open"), self.party.open))
        if party_elsewhere(self.playback.battle):
            switch = partial(switch_to_next_part, session)
            buttons.insert(0, TopButton("swap-horizontal", say("travel.switch_part"), switch, lit=True))
        if window and window.blank:
            buttons.insert(0, TopButton("television-off", say("menu.tv_show"), window.toggle_blank))
        elif window:
            buttons.insert(0, TopButton("television", say("top.tv"), self.open_tv_panel))
        return buttons

    def _click(self) -> None:
        if self._skip_animations():
            self.display.clicked = self.controls.square
            self.tools.current.click()

    def _tap(self) -> None:
        """A finger cannot hover, so the first tap shows the odds and the second goes ahead."""
        tapped, self._tapped = self._tapped, self.controls.square
        if tapped != self._tapped and self.tools.current.has_preview():
            self.app.notify(say("touch.again"), milliseconds=1500)
        else:
            self._click()

    def _tool_key(self, event: Event) -> None:
        if self.playback.handout:
            self._put_handout_away()
            return
        # Space skips an animation and also ends a turn: one press must never do both.
        late = self.app.now - self._foe_shown_at < _GRACE_MS and not self.session.match.pending
        only_skips = event.key == pygame.K_SPACE and (self.playback.busy or late)
        counts = self._skip_animations() and not only_skips
        # Someone who has already rolled types at once, and a lost first digit would make another number.
        counts = counts or (keys.digit(event) is not None and self.tools.current.types_numbers)
        if counts and not self.tools.key(event) and event.key in keys.ENTER:
            self._click()

    def _skip_animations(self) -> bool:
        """Whether the input that skipped them should count as well: only if the same creature may act."""
        if not self.playback.busy:
            return True
        session = self.session
        actor = session.actor(self.display.battle)
        self.playback.skip()
        return actor is not None and actor is session.actor(self.display.battle) and not session.match.pending

    def _escape(self) -> None:
        if self.playback.handout:
            self._put_handout_away()
        elif not (self._drag.cancel() or self.tools.drop()):
            self.open_menu()

    def _put_handout_away(self) -> None:
        self.session.try_play(ShowHandout(None))

    def _open_help(self) -> None:
        self.app.open(HelpDialog(self.app))

    def _select(self, creature: Creature) -> None:
        self.display.look_at(creature)
        self.session.select(creature)

    def _inspect(self) -> None:
        self.playback.skip()
        self.display.follow_map()
        if creature := self.display.pointed or (None if self.controls.square else self._chosen()):
            self.app.open(CreatureDetails(self.display, self.session, creature))

    def _ping(self) -> None:
        if square := self.controls.square:
            self.playback.animations.append(Animation("ping", 1800, at=square, start=self.app.now))
            if self.player_window:
                self.player_window.point_out(square)

    def _toggle_overlay(self) -> None:
        self._shows_overlay = not self._shows_overlay
        if self._shows_overlay and self.display.for_players and self.display.battle.fog:
            self._offer_gm_view(say("board.overlay_is_secret"))

    def _offer_gm_view(self, why: Text) -> None:
        self.app.notify(
            why, Button(say("gm.menu.gm_view"), partial(self.session.set_gm_view, True), "incognito")
        )

    def _chosen(self) -> Creature | None:
        """Whoever must decide, or else whose turn it is."""
        battle, pending = self.display.battle, None if self.playback.busy else self.session.match.pending
        asked = battle.creatures.get(pending.asked.who) if pending and pending.asked.who is not None else None
        return asked or battle.active or self.session.actor(battle)

    def _on_change(self, rewritten: int | None) -> None:
        self.playback.follow() if rewritten is None else self.playback.jump(rewritten)
        self._tapped = None
        if self in self.app.screens[-1:]:
            self.app.gui.focus = None  # Its button may now be another.
        self.app.refresh()

    def _on_new_map(self) -> None:
        self.tools.drop()
        # A fight that ended there on an earlier visit is old news.
        self._was_over = self.playback.battle.over
        if self.player_window:
            self.player_window.show(self.display.art)

    def _on_animation(self, animation: Animation) -> None:
        if animation.entry and isinstance(animation.entry.event, TurnBegan):
            self.controls.cursor = None
        if self.player_window:
            self.player_window.follow(animation)
