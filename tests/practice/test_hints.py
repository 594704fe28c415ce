"""The review agrees with the hints, and its reasons tell the better move from the one played."""

import pytest

from game.ai.hints.advice import advise
from game.ai.hints.reasons import TurnSummary, why_better
from game.ai.matchups.ai_cache import AiCache
from game.ai.positioning.threat_overlay import threat_map
from game.content.loading import load_encounter
from game.folders import MAPS
from game.play.context import Seating
from game.practice.knowledge import known_to
from game.practice.review.analyst import Analyst
from game.practice.review.decisions import Decision
from game.practice.review.followed_hints import as_planned, followed
from game.practice.review.record import Record, turns_of
from game.rules.commands import Act, EndTurn, Move
from game.saves.game import Game
from tests.drawings import all_squares
from tests.practice.duels import AGAINST_A_NOVICE, FENCER
from tests.scenes import ENGLISH, Scene, encounter_of

RUNNER = FENCER | {"move": 6}


def play_hints(match, turns, *, fogged, asks_again):
    """As the window plays them. A hint that is cut short is asked for again, or else the turn is ended."""
    ai_cache = AiCache()
    while turns and not match.battle.over:
        if match.pending:
            match.answer(0)
        elif command := match.computer_move()():
            match.play(command, by_person=False)
        else:
            advice = advise(known_to(match.battle, "heroes", fogged=fogged), ai_cache)
            for command in advice.commands if advice else ():
                before = match.battle
                match.play(command)
                if match.pending or not as_planned(before, command, match.battle):
                    break
            while match.pending:
                match.answer(0)
            if not advice or not advice.commands or (not asks_again and match.battle.turn):
                match.play(EndTurn())
                turns -= 1


@pytest.mark.parametrize(("name", "fogged", "asks_again"), [("ledge", True, True), ("tavern", False, False)])
def test_a_followed_hint_is_never_a_mistake(name, fogged, asks_again):
    match = Game.begin(load_encounter(MAPS / f"{name}.yaml"), 3, Seating({"foes": "veteran"})).match
    play_hints(match, 4, fogged=fogged, asks_again=asks_again)
    record = Record.of(match)
    analyst = Analyst(record, "heroes")
    turns = [turn for turn in turns_of(record) if turn[0].step.attempt.by_person]
    assert len(turns) >= 4
    for turn in turns:
        decision = Decision(analyst, turn, fogged=True)
        assert (decision.rough_cost(), decision.mistake()) == (0, None)


@pytest.mark.parametrize("fogged", [True, False])
def test_a_hint_is_recognised_whether_or_not_the_fog_was_lifted_for_it(fogged):
    drawing, quick = "A...a#... .....#.b. .....#... .........", RUNNER | {"stats": {"for": 70, "hab": 200}}
    match = Game.begin(encounter_of(drawing, A=quick, a=RUNNER, b=RUNNER), 2, AGAINST_A_NOVICE).match
    views = [advise(known_to(match.battle, "heroes", fogged=each)).commands for each in (True, False)]
    assert views[0] != views[1]
    play_hints(match, 1, fogged=fogged, asks_again=True)
    turn = next(turns_of(Record.of(match)))
    assert followed(turn, "heroes", AiCache()) == len(turn)


def test_a_turn_is_judged_from_where_it_leaves_the_hint():
    encounter = encounter_of("A..a", A=RUNNER, a=RUNNER)
    match = Game.begin(encounter, 2, AGAINST_A_NOVICE).match
    approach = advise(match.battle).commands[0]
    match.play(approach)
    match.play(EndTurn())
    record = Record.of(match)
    turn, analyst = next(turns_of(record)), Analyst(record, "heroes")
    assert followed(turn, "heroes", analyst.ai_cache) == 1
    mistake = Decision(analyst, turn, fogged=True).mistake()
    assert mistake.better[:2] == (approach, Act(0, "attack:0", (3, 0), 1))
    assert ENGLISH(mistake.reasons[0]).startswith("Attack a with sword")


def reasons_for(drawing, better, played, **setting):
    def summary(commands):
        scene = Scene(drawing, **setting)
        turn = TurnSummary(scene["A"].at, scene["A"].at)
        for command in commands:
            turn.add(scene.battle, scene["A"], command)
            scene["A"].at = turn.end = command.path[-1] if isinstance(command, Move) else turn.end
        return turn

    scene = Scene(drawing, **setting)
    threats = threat_map(scene.battle, scene["A"], AiCache(), all_squares(scene.battle.board))
    return why_better(scene.battle, scene["A"], threats, summary(better), summary(played))


STRIKE, BACK, FURTHER = Act(0, "attack:0", (3, 0), 1), Move(0, ((1, 0),)), Move(0, ((1, 0), (0, 0)))


@pytest.mark.parametrize(
    ("better", "played", "keys"),
    [
        ([STRIKE, BACK], [STRIKE], ["review.why.safer"]),
        ([STRIKE, FURTHER], [STRIKE, BACK], ["review.why.distance"]),
        ([STRIKE], [BACK], ["advice.attack"]),
        ([], [STRIKE], ["review.why.unused"]),
    ],
)
def test_a_reason_is_never_as_true_of_the_move_that_was_played(better, played, keys):
    assert [reason.key for reason in reasons_for("..Aa", better, played, A=RUNNER, a=FENCER)] == keys


def test_a_free_attack_that_could_have_been_avoided_is_a_reason():
    orc = {"kind": "orc"}
    reasons = reasons_for("..Aa", [BACK], [FURTHER], rules="d20", A=orc, a=orc)
    assert ENGLISH(reasons[0]) == "It gives the foe 1 free attack fewer than your move."
