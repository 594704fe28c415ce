"""Stepping through a battle that has been played, and taking over from any step."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.content.problems import FileRefusedError
from game.play.log import steps_witnessed
from game.saves.folder import branch_at, save_copy
from game.saves.game import Game
from game.text import say
from game.ui.app import App
from game.ui.battle.animation.playback import Playback
from game.ui.battle.display import BattleDisplay
from game.ui.battle.layout import Layout
from game.ui.battle.panels.initiative_strip import draw_strip
from game.ui.board.art_loading import GameArt
from game.ui.board.view import Art, BoardView
from game.ui.saves.timeline import Timeline
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Callback, Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.waiting import Progress

_SHORTEST_STEP_MS = 250


def open_replay(app: App, game: Game, art: Art) -> None:
    if game.match.done:
        app.open_slow(partial(ReplayScreen, app, game, art=art))
    else:
        app.notify(say("replay.empty"))  # The first dice are still being asked for.


def take_over(app: App, game: Game, step: int) -> None:
    """Play on from that step, in a new save, which is made only once the player agrees to leave."""
    app.leave(partial(_open_fork, app, game, step))


def _open_fork(app: App, game: Game, step: int) -> None:
    name = app.gui.translate(
        say("replay.branch", name=game.name, round=game.match.battle_after(step).round or 1)
    )
    try:
        app.open_file(
            app.wait_for(lambda: save_copy(branch_at(game, step), name), Progress(say("wait.saving")))
        )
    except FileRefusedError as refusal:
        app.notify(refusal.problems[0].message)


class ReplayScreen(Screen):
    """It stands over whatever opened it, and works on a copy. Step 1 has everyone in place."""

    arrows_move_focus = False

    def __init__(self, app: App, game: Game, step: int = 1, art: Art | None = None) -> None:
        self.app = app
        self.game, self.match = game, branch_at(game, game.match.done).match
        self.match.for_players, self.playing = True, False
        steps = self.match.steps
        self._gm_timeline = Timeline(steps, range(1, len(steps) + 1), self.go_to)
        self._players_timeline = Timeline(steps, steps_witnessed(self.match), self.go_to)
        self.match.go_to(self.timeline.bounded(step))
        self.playback = Playback(self.match)
        self.display = BattleDisplay(app, self.playback, GameArt(game, art))
        self._next_step_at = 0

    @property
    def view(self) -> BoardView:
        return self.display.view

    @property
    def step(self) -> int:
        return self.match.done

    @property
    def timeline(self) -> Timeline:
        return self._players_timeline if self.match.for_players else self._gm_timeline

    def go_to(self, step: int) -> None:
        self.playing = False
        self.match.go_to(self.timeline.bounded(step))
        self.playback.jump()
        self.display.look_at(self.display.battle.active)

    def forward(self) -> None:
        self.playback.skip()
        self.match.go_to(self.timeline.moved(self.step, 1))
        self.playback.follow()

    def toggle_playing(self) -> None:
        if self.step == self.timeline.last and not self.playing:
            self.go_to(1)
        self.playing = not self.playing

    def leave(self) -> None:
        self.app.dismiss(self)

    def update(self, now: int) -> int | None:
        if not self.match.for_players and pygame.K_p not in self.app.held:
            self.match.for_players = True
            self.go_to(self.step)  # The GM may have stopped in a turn that the players never saw.
        self.display.follow_view(lambda: self.display.battle.active)
        if self.playing and not self.playback.busy and now >= self._next_step_at:
            self.forward()
            self.playing, self._next_step_at = self.step < self.timeline.last, now + _SHORTEST_STEP_MS
            self.app.refresh()
        wake = self.display.update(now)
        return min(wake or self._next_step_at, self._next_step_at) if self.playing else wake

    def draw(self, gui: Gui) -> None:
        self.display.follow_map()
        layout, display, battle = Layout.of(gui.area), self.display, self.display.battle
        party = next((creature for creature in battle.present() if creature.side == battle.party), None)
        centre = battle.active or party
        self.view.camera.set_viewport(
            gui.pixels(layout.board), centre.at if centre else None, close=battle.fog
        )
        layout.draw_frame(gui)
        with gui.clipped(layout.board):
            display.draw_ground()
            display.draw_creatures(battle.active)
            display.draw_announcements(layout.board)
            display.draw_places(gui, layout.board)
        top = layout.top
        strip = FRect(top.topleft, (top.w - 250, top.h))
        draw_strip(gui, strip, battle, display.art.portraits, battle.active, withhold=display.withholding)
        gui.text(say("replay.peek"), (top.right - 60, top.centery), 14, theme.MUTED, align="right", room=190)
        self._draw_bar(gui, layout.bar.inflate(-28, 0))
        gui.icon_button(FRect(top.right - 50, 10, 40, 40), "close", say("replay.leave"), self.leave)
        display.draw_side(gui, layout.side, centre)

    def key(self, event: Event) -> None:
        shortcuts: dict[int, Callback] = {
            pygame.K_ESCAPE: self.leave,
            pygame.K_SPACE: self.toggle_playing,
            pygame.K_RIGHT: self.forward,
            pygame.K_LEFT: partial(self.go_to, self.timeline.moved(self.step, -1)),
            pygame.K_PAGEUP: partial(self.go_to, self.timeline.round_before(self.step)),
            pygame.K_PAGEDOWN: partial(self.go_to, self.timeline.round_after(self.step)),
            pygame.K_HOME: partial(self.go_to, 1),
            pygame.K_END: partial(self.go_to, self.timeline.last),
        }
        if event.key in shortcuts:
            shortcuts[event.key]()
        elif event.key == pygame.K_p:
            self.match.for_players = keys.control(event)
        elif event.key not in keys.ARROWS:
            self.display.controls.key(event, (0, 0))

    def mouse(self, event: Event) -> None:
        if not self.timeline.drag(event, self.app.gui.mouse[0]):
            self.display.controls.mouse(event)

    def other_window(self, event: Event) -> None:
        """The players' window belongs to the battle beneath."""
        if (beneath := self.app.screens[0]) is not self:
            beneath.other_window(event)

    def _draw_bar(self, gui: Gui, rect: FRect) -> None:
        controls: tuple[tuple[str, str, Callback], ...] = (
            ("skip-previous", "first", partial(self.go_to, 1)),
            ("step-backward", "back", partial(self.go_to, self.timeline.moved(self.step, -1))),
            ("pause", "pause", self.toggle_playing)
            if self.playing
            else ("play", "play", self.toggle_playing),
            ("step-forward", "forward", self.forward),
            ("skip-next", "last", partial(self.go_to, self.timeline.last)),
        )
        for index, (icon, name, callback) in enumerate(controls):
            face = FRect(rect.x + 44 * index, rect.centery - 21, 41, 42)
            gui.icon_button(face, icon, say(f"replay.{name}"), callback, "plain")
        self.timeline.draw(gui, FRect(rect.x + 240, rect.y + 6, rect.w - 470, rect.h - 12), self.step)
        face = FRect(rect.right - 210, rect.centery - 22, 210, 44)
        branch, tip = partial(take_over, self.app, self.game, self.step), say("replay.take_over.tip")
        gui.button(face, say("replay.take_over"), branch, "source-branch", "primary", tip)
