"""The second window, for the players. It is only ever given their view."""

from math import hypot

import pygame
from pygame import Event, FRect

from game.board.squares import Square
from game.play.log import HEADINGS
from game.play.summaries import summarise
from game.rules.battle import Battle
from game.rules.context import Question
from game.text import say
from game.ui.app import App
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.announcements import draw_announcements
from game.ui.battle.animation.drawing import draw_creatures, mid_stride
from game.ui.battle.animation.framing import follow
from game.ui.battle.animation.playback import Playback
from game.ui.battle.layout import TOP
from game.ui.battle.panels.handout import HandoutPanel
from game.ui.battle.panels.initiative_strip import draw_strip
from game.ui.battle.tools.click_plan import ClickPlanner
from game.ui.battle.tools.tool import Tool
from game.ui.board.controls import BoardControls
from game.ui.board.map_features import range_opacity
from game.ui.board.view import Art, BoardView
from game.ui.board.zones.layer import zone_squares
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui


def pixels_an_inch(screen: tuple[int, int], diagonal_inches: float) -> int:
    return round(hypot(*screen) / diagonal_inches)


class PlayerWindow:
    def __init__(self, app: App, playback: Playback, art: Art) -> None:
        self.app = app
        # It opens on the last display, which is the television if there is one.
        self.display = pygame.display.get_num_displays() - 1
        title, centred = self.app.gui.translate(say("tv.title")), pygame.WINDOWPOS_CENTERED | self.display
        self.window = pygame.Window(title, (960, 540), (centred, centred), resizable=True)
        self.window.set_icon(self.app.icon)
        self.gui = Gui(self.window.get_surface(), self.app.gui.translate, self.app.gui.fonts)
        self.blank = self._full_screen = False
        self.view = BoardView(self.gui, art)
        self.playback, self._handout = playback, HandoutPanel(art.portraits.own)
        self.show(art)

    def show(self, art: Art) -> None:
        """Turn to another map, at true scale if the last one was."""
        camera, self.view = self.view.camera, BoardView(self.gui, art)
        if camera.locked:
            self.view.camera.lock(camera.square)
        self.controls = BoardControls(self.gui, self.view.camera)
        self._range: tuple[int, set[Square]] = -1, set()
        """The active hero's range, with the version of the playback that it is for."""

    def follow(self, animation: Animation) -> None:
        shown, mode = self.playback.shown(for_players=True), self.app.settings.camera
        follow(self.view.camera, animation, shown, mode, for_players=True)

    def toggle_blank(self) -> None:
        self.blank = not self.blank

    def toggle_true_scale(self) -> None:
        """One inch to the square, for real miniatures on a screen laid flat."""
        camera, sizes = self.view.camera, pygame.display.get_desktop_sizes()
        screen = self.window.size if self._full_screen else sizes[min(self.display, len(sizes) - 1)]
        camera.lock(None if camera.locked else pixels_an_inch(screen, self.app.settings.screen_inches))
        if camera.locked:
            self.app.notify(
                say("tv.true_scale", inches=self.app.settings.screen_inches, pixels=camera.square)
            )

    def draw(self, tool: Tool) -> None:
        gui, playback = self.gui, self.playback
        gui.use(self.window.get_surface())
        gui.translate = self.app.gui.translate
        gui.begin(live=False)
        gui.surface.fill(theme.NIGHT)
        if self.blank:
            gui.picture(self.app.emblem, FRect(0, 0, 200, 200).move_to(center=gui.area.center))
        else:
            battle, withhold = playback.shown(for_players=True), self.playback.match.seating.withhold
            active = battle.active
            board = FRect(0, TOP, gui.area.w, gui.area.h - TOP)
            party = [creature.at for creature in battle.present() if creature.side == battle.party]
            self.view.camera.set_viewport(gui.pixels(board), party[0] if party else None, close=battle.fog)
            with gui.clipped(board):
                moving = mid_stride(playback, self.app.now, for_players=True)
                self.view.draw_ground(moving, self.app.now, for_players=True, grid=self.app.settings.grid)
                self.view.painter.region(
                    *self._marked_squares(battle), range_opacity(battle, 0.22), clear=zone_squares(battle)
                )
                draw_creatures(self.view, playback, self.app.now, active, for_players=True)
                tool.draw_for_players(gui, self.view.painter)
                board.h -= self._draw_caption(board, withhold)
                draw_announcements(
                    self.view, board, playback, self.app.now, self.app.settings, for_players=True
                )
                if playback.handout:
                    self._handout.draw(gui, board, playback.handout)
            gui.fill(top := FRect(0, 0, gui.area.w, TOP), theme.PANEL)
            strip = FRect(0, 0, top.w - 240, TOP)
            draw_strip(gui, strip, battle, self.view.art.portraits, active, withhold=withhold)
            if active:
                gui.text(
                    active.name, (top.right - 16, top.centery), 26, theme.GOLD, Typeface.TITLE, "right", 220
                )
        self.window.flip()

    def _draw_caption(self, board: FRect, withhold: bool) -> float:
        """The last thing that the players have seen happen in this turn; the height used.

        Under miniatures it would be in the way.
        """
        gui, battle_log = self.gui, self.playback.battle_log
        seen = (entry for entry in reversed(battle_log.entries) if entry.line(for_players=True))
        if self.view.camera.locked or (last := next(seen, None)) is None:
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
            self.gui.mouse = event.pos[0] / self.gui.scale, event.pos[1] / self.gui.scale
            self.controls.mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.controls.mouse(event)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            self.toggle_blank()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_t:
            self.toggle_true_scale()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._full_screen = not self._full_screen
            self.window.set_fullscreen(desktop=True) if self._full_screen else self.window.set_windowed()
        elif event.type == pygame.KEYDOWN:
            self.controls.key(event, (0, 0))
        return event.type != pygame.WINDOWCLOSE and not (
            event.type == pygame.KEYDOWN and event.key == pygame.K_F2
        )

    def close(self) -> None:
        self.window.destroy()
