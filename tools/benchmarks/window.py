"""What a player does in the window, at 1080p, among 60 creatures under fog."""

from itertools import count, islice
from statistics import quantiles
from time import perf_counter

import pygame

from game.ai.players.levels import LEVELS
from game.content.loading import load_encounter
from game.play.context import Seating
from game.rules.commands import EndTurn, Move
from game.rules.gm import Place
from game.rules.vision.view import view
from tests.scenes import reach_of
from tools.benchmarks.fields import write_encounter
from tools.benchmarks.timed_driver import TunedDriver
from tools.benchmarks.timing import FEW_FRAMES, Result, interleaved, timed

TARGETS = 12


def run(folder):
    for side in (100, 500):
        file = write_encounter(folder, side, 60, spread=16)
        with TunedDriver(file=file) as window:
            window.fight(load_encounter(file), Seating())
            window.battle_screen.gm_view = False
            yield from pointing_and_playing(window, f"{side} x {side}")
            if side == 100:
                yield from with_a_long_log(window)


def turn_of(window, kind):
    while window.match.battle.active.sheet.kind != kind:
        window.battle_screen.session.play(EndTurn())
    window.settle()
    window.battle_screen.view.camera.look_at(window.match.battle.active.at)
    window.settle()
    return window.match.battle.active


def pointing_and_playing(window, name):
    session, mage = window.battle_screen.session, turn_of(window, "mage")
    battle = window.match.battle
    squares = list(reach_of(battle, mage).costs())
    yield Result(
        f"Hover, worst of 30 squares, {name}",
        max(timed(lambda at=at: window.point(at)) for at in squares[-30:]),
        None,
        FEW_FRAMES,
    )

    yield explosion(window, mage, squares, name)
    battle = window.match.battle
    mage = battle.active
    squares = list(reach_of(battle, mage).costs())

    move = Move(mage.id, tuple(step.to for step in reach_of(battle, mage).path(squares[-1])))
    for work, do in (("A move under fog, saved", lambda: session.play(move)), ("Undo", session.undo)):
        yield Result(
            f"{work}, {name}",
            timed(lambda do=do: (do(), window.tick()), perf_counter),
            None,
            FEW_FRAMES,
        )
    window.match.play(move)
    yield Result(f"Saving a step, {name}", timed(session.autosave.write, perf_counter), None, FEW_FRAMES)
    for level, player in LEVELS.items():
        known = view(battle.copy(), mage.side)
        yield Result(
            f"The {level}'s first decision, on a thread, {name}",
            timed(lambda p=player, k=known: p().command(k, mage.side)),
        )


def explosion(window, mage, squares, name):
    """The GM fills the most crowded blast up to the number wanted."""
    window.press("2")
    fireball, battle = window.battle_screen.tools.current.targeting, window.match.battle
    orders = [order for order in map(fireball.order_at, squares) if not fireball.refusal(order)]
    order = max(orders, key=lambda order: len(fireball.action.affected(battle, mage, order)))
    caught = fireball.action.affected(battle, mage, order)
    empty = [at for at in fireball.action.covers(battle, mage, order) if not battle.living_on([at])]
    others = [creature for creature in battle.allies_of(mage) if creature not in caught]
    for creature, at in islice(zip(others, empty, strict=False), TARGETS - len(caught)):
        window.battle_screen.session.play(Place(creature.id, at))
    window.settle()
    window.battle_screen.view.camera.look_at(order.at)
    window.settle()
    window.press("2")
    fireball = window.battle_screen.tools.current.targeting
    assert len(fireball.action.affected(window.match.battle, mage, order)) == TARGETS
    frames = [timed(lambda: window.point(order.at)), *(timed(window.tick) for _ in range(12))]
    assert len(fireball._forecasts._known) >= TARGETS
    window.press("escape")
    work = f"An explosion's preview over {TARGETS} targets, worst frame, {name}"
    return Result(work, max(frames), None, FEW_FRAMES)


def with_a_long_log(window):
    session, camera = window.battle_screen.session, window.battle_screen.view.camera
    while len(window.match.steps) < 10_000:
        window.match.play(EndTurn())
    session.autosave.write()
    window.battle_screen.playback.jump()
    turn_of(window, "knight")
    window.point([0, 0])  # While panning, no square is pointed at.
    surface, steps = window.app.window.get_surface(), count()
    other = surface.copy()

    def frame():
        camera.pan(pygame.Vector2(9, 0).rotate(2 * next(steps)))
        window.app.refresh()
        window.tick()

    pairs = [interleaved(frame, lambda: other.blit(surface), rounds=1) for _ in range(400)]
    ours, blit = (quantiles(times, n=100) for times in zip(*pairs, strict=True))
    yield Result(
        "A whole frame while panning, 10,000 log lines, 99th percentile, against a blit",
        ours[98],
        blit[49],
        25,
    )
