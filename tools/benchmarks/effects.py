"""Previews at 1080p among 12 targets with defences, and 10 zones, under each ruleset."""

from statistics import median
from typing import get_args

from game.play.context import Seating
from game.rules.aimed import ActionEntry
from game.rules.commands import EndTurn
from game.rules.effects.words import ZoneLook
from game.rules.gm.free_action import free_action
from game.rules.odds.forecast import odds_of
from tests.scenes import encounter_of
from tests.ui.driver import Driver
from tools.benchmarks.timing import FEW_FRAMES, Result, timed

FOES = "bcdefghijklm"
BREATH = {
    "name": "breath",
    "area": "cone 12",
    "damage": "6d6",
    "type": "fire",
    "dc": 15,
    "effects": [{"name": "shaken", "turns": 2}],
}


def run(folder):
    for rules in ("rulebook", "d20", "adnd", "brigandyne"):
        with Driver(size=(1920, 1080)) as window:
            _begin(window, rules)
            screen, hero = window.battle_screen, window.creature("A")
            paths = [timed(lambda at=(x, y): window.point(at)) for x in (3, 5, 6) for y in range(5, 12)]
            yield Result(f"A path through zones, worst of 21, {rules}", max(paths), None, FEW_FRAMES)
            breath = next(a for a in window.match.battle.rules.actions(hero) if a.key == "action:0")
            screen.tools.choose_action(breath)
            window.settle()
            frames, odds = zip(*(_preview(window, (x, 8)) for x in range(5, 12)), strict=True)
            yield Result(
                f"A cone over 12 targets and 10 zones, worst frame, {rules}", max(frames), None, FEW_FRAMES
            )
            yield Result(f"The same, all its odds, {rules}", median(odds), None, FEW_FRAMES)


def _begin(window, rules):
    rows = [["."] * 24 for _ in range(17)]
    rows[8][1] = "A"
    for index, sign in enumerate(FOES):
        rows[7 + index % 3][7 + index // 3] = sign
    defences = ({"resist": {"fire": 5}}, {"vulnerable": ["fire"]}, {"regeneration": 5})
    sheets = {sign: {"hp": 200} | defences[index % 3] for index, sign in enumerate(FOES)}
    drawing = " ".join(map("".join, rows))
    window.fight(
        encounter_of(drawing, rules, A={"hp": 40, "actions": [BREATH]}, **sheets), Seating(gm_view=True)
    )
    session = window.battle_screen.session
    while window.match.battle.active.name != window.creature("A").name:
        session.play(EndTurn())
    for index, look in enumerate(get_args(ZoneLook)[:10]):
        burn = {"name": "damage", "dice": "1d4", "type": "acid"}
        zone = {"name": "zone", "look": look, "difficult": index % 2 == 0, "effects": [burn]}
        entry = ActionEntry.model_validate({"name": look, "effects": [zone]})
        left, top = 3 + index % 5 * 3, 4 + index // 5 * 4
        squares = [(left + x, top + y) for x in range(4) for y in range(5)]
        session.play(free_action(window.match.battle, entry, None, (left, top), squares))
    window.settle()
    assert len(window.match.battle.zones) == 10


def _preview(window, at):
    """The longest frame until every target has its odds, and the time that those odds take by themselves."""
    targeting = window.battle_screen.tools.current.targeting
    frames = [timed(lambda: window.point(at)), *(timed(window.tick) for _ in range(12))]
    rows = targeting.odds_by_target(order := targeting.order())
    assert len(rows) == len(FOES) and all(odds for _, odds in rows)
    battle, actor, action = targeting.battle, targeting.actor, targeting.action
    return max(frames), timed(lambda: [odds_of(battle, actor, action, order, target) for target, _ in rows])
