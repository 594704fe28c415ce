"""Time and memory at ten times the usual squares, creatures and steps."""

import gc
import tracemalloc
from functools import partial
from random import Random

from game.content.loading import load_encounter
from game.play.context import Seating
from game.rules.commands import EndTurn
from game.saves.folder import save_copy
from game.saves.game import Game
from game.saves.save_file import SaveFile
from game.ui.battle.animation.playback import Playback
from game.ui.idle_gc import defer_full_collections
from tests.playing import novices_play
from tests.ui.driver import Driver
from tools.benchmarks.fields import write_encounter
from tools.benchmarks.large_files import play_on, write_long_save
from tools.benchmarks.timing import Result, interleaved


def run(folder):
    defer_full_collections()  # As the window does.
    usual, wide = write_encounter(folder, 100, 20), write_encounter(folder, 316, 20)
    crowded = write_encounter(folder, 100, 200, spread=76)
    saves = write_long_save(folder, 10_000), write_long_save(folder, 1000)
    for work, job, large, small in (
        ("squares: open, start and draw", open_and_start, wide, usual),
        ("squares: 150 steps under fog", partial(play_under_fog, 150), wide, usual),
        ("creatures: open, start and draw", open_and_start, crowded, usual),
        ("creatures: 10 steps under fog", partial(play_under_fog, 10), crowded, usual),
        (
            "creatures: 150 steps by novices",
            lambda file: novices_play(load_encounter(file), 1, 150),
            crowded,
            usual,
        ),
        ("steps: play and save each", partial(play_and_save, usual), 2000, 200),
        ("steps: reopen, then go back by hundreds", reopen_and_go_back, *saves),
    ):
        both = partial(job, large), partial(job, small)
        yield Result(f"Ten times the {work}", *interleaved(*both, rounds=3), 10)
        yield Result("The same, in memory", *map(peak_bytes, both), 10, in_bytes=True)


def peak_bytes(job):
    """Of Python's own objects. Pixels are in caches of a fixed size, which `endurance` measures."""
    gc.collect()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def open_and_start(file):
    with Driver(file, size=(1920, 1080)) as window:
        window.fight(window.screen.placement.encounter)


def play_under_fog(steps, file):
    match, luck = Game.begin(load_encounter(file), 1, Seating()).match, Random(1)
    while match.done < steps:
        play_on(match, luck)


def play_and_save(file, steps):
    save, game = SaveFile.open(save_copy(Game.begin(load_encounter(file), 1, Seating()), "Growth"))
    playback = Playback(game.match)
    for _ in range(steps):
        game.match.play(EndTurn())
        save.write(game)
        playback.jump()
    save.close()


def reopen_and_go_back(file):
    save, game = SaveFile.open(file)
    playback = Playback(game.match)
    for done in range(game.match.done, 0, -100):
        game.match.go_to(done)
        playback.jump()
    save.close()
