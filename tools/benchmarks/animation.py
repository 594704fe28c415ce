"""The CPU time of each frame at 1080p while the computer plays a shipped battle of each ruleset."""

from functools import partial
from statistics import quantiles

from game.content.loading import load_encounter
from game.folders import MAPS
from game.play.context import Seating
from game.saves.game import Game
from game.ui.battle.screen import BattleScreen
from game.ui.board.art_loading import load_art
from tools.benchmarks.timed_driver import TunedDriver
from tools.benchmarks.timing import Result, timed

FRAMES, FRAME = 900, 0.016


def run(folder):
    for name in ("tavern", "gatehouse", "market", "camp", "crypt"):
        with TunedDriver(speed="normal", camera="frames") as window:
            seating = Seating({"heroes": "novice", "foes": "novice"})
            game = Game.begin(load_encounter(MAPS / f"{name}.yaml"), 1, seating)
            screen = partial(BattleScreen, window.app, game, None, load_art(window.app, game))
            window.app.show(window.app.preload(screen))
            window.tick()
            times = []
            while len(times) < FRAMES and not window.match.battle.over:
                # The driver lets the computer think on the spot, where the app would use a thread.
                window.screen.session.advance(animating=window.screen.playback.busy)
                window.screen.session.advance(animating=True)
                times.append(timed(lambda: window.tick(16)))
            cuts = quantiles(times, n=100)
            yield Result(f"An animated frame, median, {name}", cuts[49], None, FRAME)
            yield Result(f"An animated frame, 99th percentile, {name}", cuts[98], None, FRAME)
            yield Result(f"An animated frame, worst, {name}", max(times), None, FRAME)
