"""Practice and the coach, through the mouse and the keyboard."""

import pytest

from game.play.context import Seating
from game.practice.drills import DRILLS
from game.practice.skirmish import balancing
from game.rules.events import ActionUsed
from game.saves.folder import all_saves
from game.ui.battle.screen import BattleScreen
from game.ui.coach import review
from game.ui.coach.review import ReviewScreen
from game.ui.practice import screen as hall
from game.ui.practice import skirmish_progress
from game.ui.practice.drill_screen import DrillResult, start_drill
from game.ui.preparation.screen import PreparationScreen
from tests.practice.duels import AGAINST_A_NOVICE, FENCER, duel
from tests.scenes import encounter_of
from tests.ui.driver import Driver

QUICK = {**FENCER, "move": 7, "stats": {"for": 70, "hab": 200}}
ARCHER = {"move": 0, "stats": {"hab": 1}, "attacks": [{"name": "bow", "damage": "1d6", "range": "ranged"}]}
CLEAR = {"fog": False}
CLICKS = {
    "budget": [(7, 7), (10, 5)],
    "reach": [(10, 5), "spear", (12, 5), "End turn", "spear", (12, 5)],
    "lines": [(4, 6), (13, 5), (4, 5), "End turn", (13, 5)],
    "dodging": [(6, 5), (13, 5)],
    "trapping": [(12, 7), "End turn", (13, 7)],
    "door": [(5, 5), *["End turn"] * 3],
    "retreat": [(9, 4), "longsword", "Forced retreat", (9, 5)],
    "charge": [(5, 5), "Charge", (10, 5)],
}


@pytest.fixture
def window(monkeypatch):
    for screen in (skirmish_progress, review):
        monkeypatch.setattr(screen, "cores", lambda: 0)
    with Driver() as driver:
        yield driver


@pytest.mark.parametrize("key", CLICKS)
def test_a_drill_is_won_by_the_clicks_that_its_hint_describes(window, key):
    drill = next(drill for drill in DRILLS if drill.key == key)
    start_drill(window.app, drill, window.app.go_home)
    window.settle()
    for place in CLICKS[key]:
        window.click(place)
        while window.match.pending:
            window.click("Soak") if "Soak" in window.buttons else window.press("1")
    assert isinstance(window.screen, DrillResult)
    assert drill.is_won


def test_failing_retrying_and_going_on_leave_no_save(window):
    window.click("Practice", "Seven steps", "End turn")
    assert not window.screen.outcome.won
    window.click("Try again", *CLICKS["budget"], "Next drill")
    assert window.screen.drill is DRILLS[1]
    window.press("escape")
    window.click("All drills")
    assert window.screen.page.won == {DRILLS[0]}
    window.press("escape")
    assert "Continue" not in window.buttons
    assert not all_saves()


def test_a_skirmish_opens_like_any_encounter(window, monkeypatch):
    monkeypatch.setattr(balancing, "_MOST_BATTLES", balancing.BATCH)
    window.app.show(hall.PracticeScreen(window.app))
    window.settle()
    window.click("Ysolde", "Maëlle", "Aldric", "Pipo", "Generate")
    assert window.notice == "Pick at least one hero who can fight."
    window.click("Aldric", "Crypt", "Generate")
    window.settle()
    assert isinstance(window.screen, PreparationScreen)
    assert [r.name for r in window.screen.placement.encounter.recruits if r.side == "heroes"] == ["Aldric"]


def test_threats_follow_lines_and_leave_out_the_hidden(window):
    lurker = {**ARCHER, "hidden": True}
    window.fight(
        encounter_of("A...a\n..#..\n..#.b\n..#..", A=QUICK, a=ARCHER, b=lurker, options=CLEAR),
        AGAINST_A_NOVICE,
    )
    plain = window.pixels()
    window.press("t")
    threats = window.screen.coach.threats()
    assert threats[0, 0] == threats[3, 3] > 0
    assert (1, 3) not in threats
    assert window.pixels() != plain
    window.fight(
        encounter_of("A...a\n..#..\n..#..\n..#..", A=QUICK, a=ARCHER, options=CLEAR), AGAINST_A_NOVICE
    )
    window.press("t")
    assert window.screen.coach.threats() == threats


def test_under_fog_the_coach_draws_nothing_on_unseen_ground(window):
    wolf = {**FENCER, "move": 20}
    drawing = "A..a#...\n....#...\n###.#.b.\n........"
    window.fight(encounter_of(drawing, A=QUICK, a=wolf, b=wolf), AGAINST_A_NOVICE)
    window.screen.gm_view = False
    window.press("t")
    battle, threats = window.screen.display.battle, window.screen.coach.threats()
    assert all(battle.explored[battle.board.index(square)] for square in threats)
    assert (6, 3) not in threats
    assert len(set(threats.values())) == 1


def test_a_hint_says_why_and_plays_itself(window):
    window.fight(encounter_of("A...a", A=QUICK, a=FENCER), AGAINST_A_NOVICE)
    window.press("i")
    assert "67% to land" in window.app.gui.translate(window.screen.tools.current.advice.reasons[0])
    assert window.match.done == 1
    window.click("Play it")
    assert any(isinstance(event, ActionUsed) for step in window.match.steps for event in step.events)


@pytest.mark.parametrize("key", "ti")
def test_the_coach_is_silent_when_numbers_are_withheld(window, key):
    window.fight(encounter_of("A...a", A=QUICK, a=FENCER), Seating({"foes": "novice"}, withhold=True))
    window.press(key)
    assert "The coach is off" in window.notice
    assert window.screen.coach.threats() is None
    assert "Play it" not in window.buttons


def test_retrying_from_a_mistake_makes_a_new_save(window):
    game, wasted = duel(seed=2, idle_turns=1)
    window.app.show(BattleScreen(window.app, game))
    session = window.screen.session
    window.settle()
    window.click("Review")
    assert isinstance(window.screen, ReviewScreen)
    assert window.screen.mistake.step == wasted[0]
    window.click("Retry from here")
    assert (window.match.done, len(all_saves())) == (wasted[0], 2)
    window.drop(session.autosave.path)
    assert (window.match.done, window.match.battle.over) == (game.match.done, True)


def test_the_review_tells_what_happened_in_any_turn(window):
    game, _ = duel(seed=2, idle_turns=1)
    window.app.show(BattleScreen(window.app, game))
    window.settle()
    window.click("Review")
    told = []
    for moment in window.screen.review.moments:
        window.screen.go_to(moment.step)
        told += [window.app.gui.translate(line.text) for line in window.screen.turn_log]
    blows = [e for step in game.match.steps for e in step.events if isinstance(e, ActionUsed)]
    assert sum(" uses " in line for line in told) == len(blows) > 0


def test_a_defeat_offers_a_rematch_in_a_new_save(window):
    ogre = {"hp": 99, "stats": {"for": 200}, "attacks": [{"name": "club", "damage": "500"}]}
    window.fight(encounter_of("Aa", A={"stats": {"hab": 0, "con": 0}}, a=ogre), AGAINST_A_NOVICE)
    while not window.match.battle.over:
        window.click("Soak" if window.match.pending else "End turn")
    window.click("Rematch")
    assert (window.match.battle.over, window.creature("A").standing, len(all_saves())) == (False, True, 2)
