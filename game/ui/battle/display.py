"""A match on show in the main window, live or replayed: its board, camera, pointer, card and log."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.vision.view import is_explored
from game.ui.app import App
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.announcements import draw_announcements, token_obstacles
from game.ui.battle.animation.drawing import draw_creatures, mid_stride
from game.ui.battle.animation.framing import Framer
from game.ui.battle.animation.playback import Playback
from game.ui.battle.panels.creature_card import draw_card
from game.ui.battle.panels.handout import HandoutPanel
from game.ui.battle.panels.log import LogPanel
from game.ui.board.art_loading import GameArt, preload_art
from game.ui.board.camera import Bookmark
from game.ui.board.controls import BoardControls
from game.ui.board.places import draw_creature_note, draw_notes, draw_what_is_told
from game.ui.board.portraits import colour_of_side
from game.ui.board.view import Art, BoardView
from game.ui.board.zones.caption import draw_zone_captions
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Callback, Gui
from game.ui.toolkit.placement import Obstacle
from game.ui.toolkit.widgets import Scroll

Part = Callable[[Gui, FRect], float]
"""Draws from the top of a rectangle, and returns the height used."""
_TALL_PANEL = 420


class BattleDisplay:
    def __init__(self, app: App, playback: Playback, arts: GameArt) -> None:
        self.app, self.playback, self._arts = app, playback, arts
        self.on_new_map: Callable[[], object] = lambda: None
        self._show_map(arts.of(playback.battle))
        self._handout = HandoutPanel(arts.game.portraits)
        self.log = LogPanel(playback)
        self.obstacles: list[Obstacle] = []
        """What tags and bubbles keep clear of in this frame: the tokens, and each other."""
        self.panels: list[FRect] = []
        """Where a tool has drawn over the board. The next frame's rolls keep clear of it."""
        self._side_scroll, self._gm_has_looked = Scroll(), False
        playback.listeners.append(self._on_animation)

    def _show_map(self, art: Art) -> None:
        self.art, self._map = art, self.playback.battle.adventure.here
        self.view = BoardView(self.app.gui, art)
        self.controls = BoardControls(self.app.gui, self.view.camera)
        self.clicked: Square | None = None
        """The square last clicked, until the pointer leaves it."""
        self._players_camera: Bookmark | None = None
        self._framer = Framer(self.view.camera)

    def follow_map(self) -> None:
        """Call it before drawing, since the battle on show may have gone to another map."""
        battle = self.playback.battle
        if battle.adventure.here != self._map:
            self._show_map(preload_art(self.app, self._arts.of(battle), battle))
            self.on_new_map()

    @property
    def for_players(self) -> bool:
        return self.playback.match.for_players

    @property
    def withholding(self) -> bool:
        """Whether enemies' numbers and all odds are left out."""
        return self.for_players and self.playback.match.seating.withhold

    @property
    def battle(self) -> Battle:
        """As far as it has been shown, and as much of it as the view allows."""
        return self.playback.shown(self.for_players)

    @property
    def pointed(self) -> Creature | None:
        """Of those who share the square, whoever stands, and a rider before its mount."""
        square = self.controls.square
        there = (
            [creature for creature in self.battle.present() if square in creature.squares] if square else []
        )
        return max(there, key=lambda c: (c.standing, c.carries is None), default=None)

    def withholds(self, creature: Creature) -> bool:
        return self.withholding and creature.side != self.battle.party

    def is_explored(self, square: Square) -> bool:
        battle = self.battle
        return square in battle.board and (not self.for_players or is_explored(battle, battle.party, square))

    def tint(self, who: int) -> theme.Colour:
        return self._colour_of(self.playback.battle.creatures.get(who))

    def look_at(self, creature: Creature | None) -> None:
        if creature:
            self.view.camera.keep_in_view(creature.at)

    def show_targets(self, actor: Creature, targets: Sequence[Creature]) -> None:
        """Not while the pointer is on the board, since it may be on one of them already."""
        if self.controls.square is None:
            self._framer.show_targets(actor, targets, self.app.settings.camera)

    def follow_view(self, chosen: Callable[[], Creature | None]) -> None:
        """Call it each frame. Where the GM has looked is a secret too, so players get their camera back."""
        camera = self.view.camera
        if self.for_players and self._gm_has_looked:
            self.controls.cursor = None
            camera.go_back(self._players_camera) if self._players_camera else camera.fit()
            self.look_at(chosen())
        if self.for_players:
            self._players_camera = camera.bookmark()
        self._gm_has_looked = not self.for_players

    def update(self, now: int) -> int | None:
        """Let time pass; when the next frame is due."""
        animating = self.playback.advance(now, self.app.settings)
        self.follow_map()
        wake = now if self.view.camera.glide(now) or animating else self.art.painter.next_frame_ms(now)
        if wake is not None and wake <= now:
            self.app.refresh()
        return wake

    def draw_ground(self) -> None:
        app, for_players = self.app, self.for_players
        if self._framer.catch_up(self.battle, app.settings.camera, self.playback.asked):
            app.refresh()
        battle = mid_stride(self.playback, app.now, for_players=for_players)
        self.view.draw_ground(battle, app.now, for_players=for_players, grid=app.settings.grid, in_play=True)

    def draw_creatures(self, chosen: Creature | None) -> None:
        draw_creatures(self.view, self.playback, self.app.now, chosen, for_players=self.for_players)
        concerned = [creature.id for creature in (chosen, self.pointed) if creature]
        self.obstacles = token_obstacles(self.view, self.battle, concerned)

    def draw_announcements(self, viewport: FRect) -> None:
        app = self.app
        panels, self.panels = self.panels + [app.notice_box] * bool(app.notice), []
        self.obstacles += draw_announcements(
            self.view, viewport, self.playback, app.now, app.settings, panels, for_players=self.for_players
        )

    def draw_places(self, gui: Gui, viewport: FRect, put_away: Callback | None = None) -> None:
        """Over all else on the board: the GM's notes, what a zone does, and any handout."""
        draw_notes(self.view.painter, self.battle)
        if square := self.controls.square:
            draw_zone_captions(gui, viewport, self.battle, square, withhold=self.withholding)
        if handout := self.playback.handout:
            self._handout.draw(gui, viewport, handout, put_away)
        else:
            draw_what_is_told(gui, self.view.painter, self.battle, self.controls.square)

    def draw_side(
        self,
        gui: Gui,
        panel: FRect,
        chosen: Creature | None,
        draw_middle: Part = lambda gui, rect: 0,
        draw_under_card: Part = lambda gui, rect: 0,
    ) -> None:
        """The card of the creature pointed at or chosen, whatever the callbacks add, and the log.

        In a short panel, as large text makes it, the middle takes the card's place, and the whole scrolls.
        """
        rect = panel.inflate(-28, -24)
        if rect.h >= _TALL_PANEL:
            y = rect.y + self._draw_card(gui, rect, self.pointed or chosen, draw_under_card)
            if used := draw_middle(gui, FRect(rect.x, y, rect.w, rect.bottom - y - 30)):
                gui.fill(FRect(rect.x, y + used, rect.w, 1), theme.EDGE)
                y += used + 4
        else:
            rect, y = panel.inflate(-28, -8), panel.bottom
            with self._side_scroll.pane(gui, rect) as top:
                room = rect.move_to(top=top)
                used = draw_middle(gui, room) or self._draw_card(gui, room, self.pointed, draw_under_card)
            self._side_scroll.height, y = used, y if used else rect.y
        if y < rect.bottom:
            self.log.draw(gui, FRect(rect.x, y, rect.w, rect.bottom - y), self._colour_of)

    def _draw_card(self, gui: Gui, rect: FRect, creature: Creature | None, draw_under: Part) -> float:
        if creature is None:
            return 0
        y = rect.y + draw_card(
            gui, rect, self.battle, creature, self.art.portraits, withholding=self.withholding
        )
        y += draw_under(gui, rect.move_to(top=y))
        if creature.sheet.notes and not self.for_players:
            y += draw_creature_note(gui, FRect(rect.x, y, rect.w, 0), creature)
        gui.fill(FRect(rect.x, y + 4, rect.w, 1), theme.EDGE)
        return y + 10 - rect.y

    def _colour_of(self, creature: Creature | None) -> theme.Colour:
        return colour_of_side(creature, self.battle)

    def _on_animation(self, animation: Animation) -> None:
        if animation.sound and animation.event(for_players=True):
            self.app.sound(animation.sound)
        self._framer.follow(animation, self.battle, self.app.settings.camera, self.for_players)
