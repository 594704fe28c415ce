"""Play must read, roll, ask and end alike whether or not someone is there in the fog."""

import pytest

from game.play.context import Seating
from game.play.log import BattleLog
from game.play.requests import DieRequest, GroupRequest
from game.rules.actions.action import Aim
from game.rules.commands import Act, EndTurn
from game.rules.creature import Status
from game.rules.effects.types import Clock, Condition, DamageEffect, Trigger
from game.rules.events import Wounded
from game.rules.gm import AddCondition, Place, SetStatus, StartFight
from game.rules.rulesets import ruleset_names
from game.saves.game import Game
from tests.scenes import ENGLISH, encounter_of


def fireball_into_the_dark(rules, seed, seating, *, at_someone):
    """The match, and the questions that were put to people."""
    unseen = {"e": {"kind": "goblin"}} if at_someone else {}
    drawing = f"A....{'e' if at_someone else '.'}.. ........ c......."
    encounter = encounter_of(drawing, rules, {"sight": 4}, A={"kind": "mage"}, c={"kind": "orc"}, **unseen)
    match, asked = Game.begin(encounter, seed, seating).match, []

    def answer_all():
        while match.pending:
            question = match.pending.asked
            if isinstance(question, GroupRequest):
                asked.append([row.creature for row in question.rows])
                match.answer(None)
                continue
            asked.append(ENGLISH(question.name if isinstance(question, DieRequest) else question.prompt))
            match.answer(None if isinstance(question, DieRequest) else 0)

    answer_all()
    while match.battle.active.name != "A":
        match.play(EndTurn())
        answer_all()
    mage = match.battle.active
    actions = match.battle.rules.actions(mage)
    fireball = next(each for each in actions if each.aim is Aim.SQUARE and ENGLISH(each.name) == "fireball")
    match.play(Act(mage.id, fireball.key, (4, 0)))
    answer_all()
    return match, asked


@pytest.mark.parametrize("rules", ruleset_names())
def test_an_area_does_not_tell_that_it_caught_someone(rules):
    def told(match, asked):
        lines = BattleLog.of(match, 0, match.done).lines(for_players=True)
        return [ENGLISH(line.text) for line in lines], asked, match.steps[-1].drawn

    wounds = 0
    for seed in range(24):
        seating = Seating(real_dice=("heroes",) * (seed % 2))
        match, asked = fireball_into_the_dark(rules, seed, seating, at_someone=True)
        assert told(match, asked) == told(*fireball_into_the_dark(rules, seed, seating, at_someone=False))
        wounds += any(isinstance(event, Wounded) for event in match.steps[-1].events)
    assert wounds


def test_a_player_never_waits_while_the_computer_thinks_for_someone_unseen(monkeypatch):
    monkeypatch.setattr("game.ai.players.veteran.Veteran.answer", lambda *_: pytest.fail("it was asked"))
    seating = Seating({"foes": "veteran"})
    matches = [fireball_into_the_dark("rulebook", seed, seating, at_someone=True)[0] for seed in range(6)]
    assert any(answer < 0 for match in matches for answer in match.steps[-1].attempt.answers)


def match_of(drawing, **sheets):
    return Game.begin(encounter_of(drawing, **sheets), 1, Seating()).match


def test_foes_whom_the_party_has_never_met_keep_no_fight_going():
    match = match_of("Ab+c", A={}, b={}, c={})
    assert 2 in match.battle.turn_order
    match.play(SetStatus(1, Status.DEAD))
    assert (match.battle.round, match.battle.over) == (0, False)


def test_a_foe_who_has_fled_out_of_sight_keeps_the_fight_going():
    match = match_of("Abc#.", A={}, b={}, c={})
    match.play(Place(2, (4, 0)))
    match.play(SetStatus(1, Status.DEAD))
    assert match.battle.round == 1


def test_a_fight_that_the_gm_starts_against_unseen_foes_lasts_until_they_are_met_and_beaten():
    match = match_of("A.#bc", A={}, b={}, c={})
    for command in (StartFight(), EndTurn(), Place(1, (1, 0))):
        match.play(command)
    assert match.battle.round == 2
    match.play(SetStatus(1, Status.DEAD))
    assert not match.battle.round


def test_a_spell_that_lands_as_the_fight_ends_counts_towards_who_wins():
    match = match_of("Ab", A={}, b={})
    doom = Condition("doom", "doom", clock=Clock(9), triggers=(Trigger("expiry", (DamageEffect(999),)),))
    match.play(AddCondition(0, doom))
    match.play(SetStatus(1, Status.DEAD))
    assert (match.battle.over, match.battle.winner) == (True, None)
