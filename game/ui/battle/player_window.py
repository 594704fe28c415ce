"""The second window, for the players. It is only ever given their view."""

from math import hypot

import pygame
from pygame import Event, FRect, Rect, Surface, Vector2

from game.board.squares import Square
from game.play.log import HEADINGS
from game.play.summaries import summarise
from game.rules.battle import Battle
from game.rules.context import Question
from game.settings import CameraMode
from game.text import say
from game.ui.app import App
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.announcements import draw_announcements
from game.ui.battle.animation.drawing import draw_creatures, mid_stride
from game.ui.battle.animation.framing import Framer
from game.ui.battle.animation.playback import Playback
from game.ui.battle.layout import TOP
from game.ui.battle.panels.handout import HandoutPanel
from game.ui.battle.panels.initiative_strip import draw_strip
from game.ui.battle.tools.click_plan import ClickPlanner
from game.ui.battle.tools.prompts import mark_action
from game.ui.battle.tools.tool import Tool
from game.ui.board.controls import BoardControls
from game.ui.board.map_features import range_opacity
from game.ui.board.painter import BoardPainter
from game.ui.board.view import Art, BoardView
from game.ui.board.zones.layer import zone_squares
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.window import density, open_window, set_full_screen

_SIDEWAYS_ZOOM = 1.5
"""Text would otherwise shrink with the picture's width."""


def pixels_an_inch(screen: tuple[int, int], diagonal_inches: float) -> int:
    return round(hypot(*screen) / diagonal_inches)


class PlayerWindow:
    def __init__(self, app: App, playback: Playback, art: Art) -> None:
        self.app = app
        # It opens on the last display, which is the television if there is one.
        self.display = pygame.display.get_num_displays() - 1
        width = max(960, pygame.display.get_desktop_sizes()[self.display][0] // 2)
        self.window = open_window(app.gui.translate(say("tv.title")), (width, width * 9 // 16), self.display)
        self.window.set_icon(self.app.icon)
        self.gui = Gui(self.window.get_surface(), self.app.gui.translate, self.app.gui.fonts)
        self.blank = self.closed = self._full_screen = False
        self._upright = Surface((0, 0))
        """What is drawn on while the picture is turned."""
        self.playback, self._handout = playback, HandoutPanel(art.portraits.own)
        self.show(art)

    def show(self, art: Art) -> None:
        """Turn to another map."""
        self.view = BoardView(self.gui, art)
        self._framer = Framer(self.view.camera)
        self.controls = BoardControls(self.gui, self.view.camera)
        self.follows = True
        """False once the GM has steered it."""
        self._range: tuple[int, set[Square]] = -1, set()
        """The active hero's range, with the version of the playback that it is for."""

    def follow(self, animation: Animation) -> None:
        self._framer.follow(
            animation, self.playback.shown(for_players=True), self._camera_mode, for_players=True
        )

    @property
    def _camera_mode(self) -> CameraMode:
        return self.app.settings.camera if self.follows else "locked"

    def point_out(self, square: Square) -> None:
        """At true scale the map must not slide from under the miniatures."""
        if not self.view.camera.locked:
            self.view.camera.keep_in_view(square)

    # The GM's controls

    @property
    def frame(self) -> FRect:
        """The part of the board that it shows, in squares."""
        camera = self.view.camera
        return FRect(
            camera.board_point(camera.viewport.topleft), Vector2(camera.viewport.size) / camera.square
        )

    def draw_frame(self, painter: BoardPainter) -> None:
        """On the GM's board, with a badge at the top left of the players' picture."""
        frame, canvas = self.frame, painter.canvas
        box = Rect(painter.camera.point(*frame.topleft), Vector2(frame.size) * painter.camera.square)
        line = max(2, round(2 * canvas.scale))
        pygame.draw.rect(canvas.surface, theme.NIGHT, box.inflate(2, 2), line + 2)
        pygame.draw.rect(canvas.surface, theme.GM, box, line)
        badge = FRect(0, 0, 26, 22).move_to(topleft=Vector2(box.topleft) / canvas.scale)
        canvas.panel(badge, theme.GM, 3)
        canvas.icon("television-off" if self.blank else "television", badge.center, 17, theme.NIGHT)

    def steer(self, squares: Vector2) -> None:
        camera = self.view.camera
        camera.pan((round(squares) if camera.locked else squares) * camera.square)
        self.follows = False

    def step(self, way: tuple[int, int]) -> None:
        self.steer(Vector2(way))

    def zoom(self, notches: float) -> None:
        if self.view.camera.locked:
            self.app.notify(say("tv.zoom_is_fixed"))
        else:
            self.view.camera.zoom_at(notches, self.view.camera.viewport.center)
            self.follows = False

    def turn(self) -> None:
        self.app.set_preference("tv_quarter_turns", (self.app.settings.tv_quarter_turns + 1) % 4)

    def toggle_blank(self) -> None:
        self.blank = not self.blank

    def shortcut(self, event: Event) -> bool:
        """Whether it was one of the keys that work both in this window and in the GM's panel."""
        if event.key == pygame.K_b:
            self.toggle_blank()
        elif event.key == pygame.K_t:
            self.app.set_preference("true_scale", not self.app.settings.true_scale)
        elif event.key == pygame.K_r:
            self.turn()
        else:
            return False
        return True

    # Drawing

    def draw(self, tool: Tool) -> None:
        gui, screen, turns = self.gui, self.window.get_surface(), self.app.settings.tv_quarter_turns
        size = screen.size[::-1] if turns % 2 else screen.size
        if turns and self._upright.size != size:
            self._upright = Surface(size, 0, screen)
        gui.use(self._upright if turns else screen, _SIDEWAYS_ZOOM if turns % 2 else 1)
        gui.translate = self.app.gui.translate
        gui.begin(live=False)
        gui.surface.fill(theme.NIGHT)
        battle, board = self.playback.shown(for_players=True), FRect(0, TOP, gui.area.w, gui.area.h - TOP)
        party = [creature.at for creature in battle.present() if creature.side == battle.party]
        self._keep_scale()
        self.view.camera.set_viewport(gui.pixels(board), party[0] if party else None, close=battle.fog)
        if self._framer.catch_up(battle, self._camera_mode, self.playback.asked):
            self.app.refresh()
        if self.blank:
            gui.picture(self.app.emblem, FRect(0, 0, 200, 200).move_to(center=gui.area.center))
        else:
            with gui.clipped(board):
                self._draw_board(board, battle, tool)
            self._draw_top_bar(battle)
        if turns:
            screen.blit(pygame.transform.rotate(self._upright, -90 * turns))
        self.window.flip()

    def _keep_scale(self) -> None:
        """True scale is one inch to the square, for real miniatures on a screen laid flat."""
        camera, settings, square = self.view.camera, self.app.settings, None
        if settings.true_scale:
            sizes = pygame.display.get_desktop_sizes()
            screen = self.window.size if self._full_screen else sizes[min(self.display, len(sizes) - 1)]
            square = pixels_an_inch(screen, settings.screen_inches / density(self.window))
        if square != (camera.square if camera.locked else None):
            camera.lock(square)

    def _draw_board(self, board: FRect, battle: Battle, tool: Tool) -> None:
        view, playback, now, settings = self.view, self.playback, self.app.now, self.app.settings
        view.draw_ground(
            mid_stride(playback, now, for_players=True), now, for_players=True, grid=settings.grid
        )
        view.painter.region(*self._marked_squares(battle), range_opacity(battle), clear=zone_squares(battle))
        if playback.match.pending and not playback.busy:
            mark_action(view.painter, playback, for_players=True)
        miniatures = {
            creature.id
            for creature in battle.present()
            if settings.tv_tokens == "none"
            or (settings.tv_tokens == "foes" and creature.side == battle.party)
        }
        draw_creatures(view, playback, now, battle.active, for_players=True, miniatures=miniatures)
        tool.draw_for_players(self.gui, view.painter)
        board = board.move_to(h=board.h - self._draw_caption(board, playback.match.seating.withhold))
        draw_announcements(view, board, playback, now, settings, for_players=True)
        if playback.handout:
            self._handout.draw(self.gui, board, playback.handout)

    def _draw_top_bar(self, battle: Battle) -> None:
        gui, active, withhold = self.gui, battle.active, self.playback.match.seating.withhold
        gui.fill(top := FRect(0, 0, gui.area.w, TOP), theme.PANEL)
        names_turn = not self.app.settings.turn_banner
        strip = top.move_to(w=top.w - 240 * names_turn)
        draw_strip(gui, strip, battle, self.view.art.portraits, active, withhold=withhold)
        if active and names_turn:
            gui.text(active.name, (top.right - 16, top.centery), 26, theme.GOLD, Typeface.TITLE, "right", 220)

    def _draw_caption(self, board: FRect, withhold: bool) -> float:
        """The last thing that the players have seen happen in this turn; the height used.

        Under miniatures it would be in the way, and under a handout it would repeat it.
        """
        gui, battle_log = self.gui, self.playback.battle_log
        seen = (entry for entry in reversed(battle_log.entries) if entry.line(for_players=True))
        if self.view.camera.locked or self.playback.handout or (last := next(seen, None)) is None:
            return 0
        entries, finished = battle_log.of_step(last.step), self.playback.has_shown(last.step)
        summaries = summarise(entries, for_players=True, withhold=withhold, finished=finished)
        if not summaries or summaries[-1].line.style in HEADINGS:
            return 0
        lines = [summary.line for summary in summaries if summary.line.style not in HEADINGS]
        rows = [row for line in lines[-2:] for row in gui.lines(line.text, board.w - 60, 23)][-3:]
        band = FRect(board.x, 0, board.w, 30 * len(rows) + 14).move_to(bottom=board.bottom)
        gui.dim(band, 0.3)
        gui.write(rows, (band.centerx, band.y + 7), 23, "centre")
        return band.h

    def _marked_squares(self, battle: Battle) -> tuple[set[Square], theme.Colour]:
        """Where a hero may walk or dodge to, for those who move real miniatures."""
        playback, pending, active = self.playback, self.playback.match.pending, battle.active
        if playback.busy:
            return set(), theme.RANGE
        if pending:
            ours = pending.asked.who in [c.id for c in battle.present() if c.side == battle.party]
            choices = pending.asked.choices if ours and isinstance(pending.asked, Question) else ()
            return {choice.square for choice in choices if choice.square}, theme.GOOD
        if self._range[0] != playback.version:
            ours = active is not None and active.side == battle.party
            self._range = (
                playback.version,
                ClickPlanner(battle, active, fogged=True).range if active and ours else set(),
            )
        return self._range[1], theme.RANGE

    def take(self, event: Event) -> bool:
        """False once it has been closed."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            from_centre = (Vector2(event.pos) - Vector2(self.window.size) / 2) * density(self.window)
            upright = from_centre.rotate(-90 * self.app.settings.tv_quarter_turns)
            x, y = upright / self.gui.scale + self.gui.area.center
            self.gui.mouse = x, y
            self.controls.mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.controls.mouse(event)
        elif event.type == pygame.KEYDOWN and keys.is_full_screen(event):
            self._full_screen = not self._full_screen
            set_full_screen(self.window, self._full_screen)
        elif event.type == pygame.KEYDOWN and event.key in keys.ARROWS:
            self.step(keys.ARROWS[event.key])
        elif event.type == pygame.KEYDOWN and not self.shortcut(event):
            self.controls.key(event, (0, 0))
        return event.type != pygame.WINDOWCLOSE and not (
            event.type == pygame.KEYDOWN and event.key == pygame.K_F2
        )

    def close(self) -> None:
        self.closed = True
        self.window.destroy()
