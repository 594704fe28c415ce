"""The longest frame of each thing that a player can do, through the real screens at 1080p."""

import shutil
from functools import partial

import pygame

from game.catalogue import Catalogue
from game.content.loading import load_encounter
from game.folders import MAPS, home
from game.play.context import Seating
from game.saves.folder import save_copy
from game.ui.battle.screen import BattleScreen
from game.ui.saves.replay import ReplayScreen
from tests.playing import novices_play
from tools.benchmarks.fields import write_encounter
from tools.benchmarks.large_files import write_long_save, write_picture, write_vtt
from tools.benchmarks.timed_driver import TimedDriver
from tools.benchmarks.timing import FEW_FRAMES, Result

ROUNDS = 2
say = Catalogue("en").messages


def run(folder):
    files = write_files(folder)
    least = {}
    for _ in range(ROUNDS):
        for tour in TOURS:
            with TimedDriver() as window:
                for work, frame in tour(window, files):
                    least[work] = min(frame, least.get(work, frame))
    for work, frame in least.items():
        yield Result(f"Longest frame: {work}", frame, None, FEW_FRAMES)


def write_files(folder):
    return {
        "the tavern": MAPS / "tavern.yaml",
        "100 x 100": write_encounter(folder, 100, 60, spread=16),
        "500 x 500": write_encounter(folder, 500, 60, spread=16),
        "a large Universal VTT map": write_vtt(folder),
        "picture": write_picture(folder / "large_80x80.png", pygame.SRCALPHA),
        "long": write_long_save(folder, 10_000),
        "finished": save_copy(novices_play(load_encounter(MAPS / "tavern.yaml"), 1), "Finished"),
    }


def menus(window, files):
    shutil.rmtree(home() / "posters", ignore_errors=True)
    yield (
        "the title screen, painting its pictures",
        window.longest_frame(
            window.app.go_home, lambda: all(p.picture for p in getattr(window.screen, "posters", [])), 30
        ),
    )
    yield "the title screen", window.leave()
    yield "resizing the title screen", window.resize()
    for name in ("library.saves", "library.open_file", "menu.settings", "menu.help"):
        yield f"opening “{say[name]}”", window.clicks(say[name])
        window.press("escape")
    yield "the practice screen", window.clicks(say["practice.title"], linger=200)
    yield "another ruleset for a skirmish", window.clicks(say["rules.d20"], say["rules.rulebook"])
    yield (
        "generating a skirmish",
        window.clicks(say["skirmish.generate"], until=lambda: getattr(window.screen, "placement", None)),
    )
    window.leave()
    window.click(say["practice.title"])
    yield "starting a drill", window.keys("return", until=window.on(BattleScreen))


def preparing(window, files):
    yield "opening a large picture", window.open(files["picture"])
    window.leave()
    for name in ("the tavern", "500 x 500"):
        window.open(files[name])
        yield f"the map's overlay, {name}", window.keys("o", "o")
        yield f"the bestiary, {name}", window.keys("c")
        yield (
            f"adding a creature, {name}",
            window.longest_frame(lambda: (window.type("orc"), window.press("return"))),
        )
        yield f"the characters, {name}", window.clicks(say["editor.characters"])
        yield f"the sheet editor, {name}", window.clicks(say["editor.new"])
        yield (
            f"typing in the sheet editor, {name}",
            window.longest_frame(lambda: [window.type(sign) for sign in "Ada"]),
        )
        while len(window.app.screens) > 1:
            window.app.dismiss(window.screen)
        window.settle()
        window.click(say["simulate.title"])
        yield f"the balance check, {name}", window.clicks(say["prepare.as_gm"], linger=150)
        yield f"closing the balance check, {name}", window.keys("escape")
        window.leave()


def playing(window, files):
    for name in ("the tavern", "100 x 100", "500 x 500", "a large Universal VTT map"):
        yield f"opening {name}", window.open(files[name])
        yield f"starting the battle, {name}", window.begin()
        screen = window.screen
        screen.session.seat(Seating())
        yield f"zooming out and in, {name}", window.zoom()
        yield f"resizing, {name}", window.resize()
        yield f"the players' window, {name}", window.keys("f2")
        window.press("f2")
        if window.match.battle.round:
            yield from thinking(window, name)
        yield f"leaving the battle, {name}", window.leave()
        yield f"reopening its save, {name}", window.open(screen.session.autosave.path)
        window.leave()


def thinking(window, name):
    screen = window.screen
    yield f"the hint, {name}", window.keys("i", until=lambda: screen.tools.current.advice)
    window.press("escape")
    yield f"the threats, {name}", window.keys("t", until=lambda: screen.coach.threats() is not None)
    window.press("t")
    done, computer = window.match.done, Seating(dict.fromkeys(window.match.battle.sides(), "veteran"))
    yield (
        f"the computer's turns, {name}",
        window.longest_frame(
            partial(screen.session.seat, computer),
            lambda: window.match.done > done + 5 or window.match.battle.over,
        ),
    )
    screen.session.seat(Seating())


def looking_back(window, files):
    yield "opening a save of 10,000 steps", window.open(files["long"])
    yield "40 undos, 10,000 steps", window.keys(*"z" * 40, mod=pygame.KMOD_LCTRL)
    yield "40 redos, 10,000 steps", window.keys(*"y" * 40, mod=pygame.KMOD_LCTRL)
    yield "scrolling the log, 10,000 steps", window.keys(*["page up"] * 60)
    window.press("escape")
    yield (
        "opening the replay, 10,000 steps",
        window.clicks(say["replay.open"], until=window.on(ReplayScreen)),
    )
    yield "leaping along the timeline, 10,000 steps", window.keys("end", "home", "page down", "end", "left")
    yield (
        "taking over from the replay, 10,000 steps",
        window.clicks(say["replay.take_over"], until=window.on(BattleScreen)),
    )
    window.press("escape")
    window.click(say["library.save_as"])
    yield "saving a copy, 10,000 steps", window.keys("return", until=window.on(BattleScreen))
    yield "the review, 10,000 steps", window.longest_frame(window.screen.coach.review, linger=200)
    window.press("escape")
    yield "leaving the battle, 10,000 steps", window.leave()
    window.open(files["finished"])
    yield "the review of the tavern", window.clicks(say["review.title"], linger=300)
    window.press("escape")
    yield "choosing the next map", window.clicks(say["travel.next"])


TOURS = menus, preparing, playing, looking_back
