"""An attack on a guess, or into the fog, reads alike whoever or whatever is there."""

import pytest

from game.play.context import Seating
from game.play.log import BattleLog
from game.rules.commands import Act, EndTurn
from game.rules.errors import RefusalError
from game.rules.events import ActionUsed
from game.rules.gm import StartFight
from game.rules.rulesets import ruleset_names
from game.saves.game import Game
from tests.scenes import ENGLISH, encounter_of

DARK = {"lighting": "dark"}
ARCHERS = {
    "rulebook": {"attacks": [{"name": "bow", "damage": "1d6", "range": "ranged"}]},
    "d20": {"attacks": ["light crossbow"]},
    "adnd": {"attacks": ["short bow"], "class": "warrior"},
    "brigandyne": {"attacks": [{"name": "bow", "damage": 2, "range": "ranged"}]},
}


def archers_turn(drawing, rules="rulebook", seed=1, options=DARK, seating=None, **others):
    encounter = encounter_of(drawing, rules, options, A=ARCHERS[rules] | {"hp": 30}, **others)
    match = Game.begin(encounter, seed, Seating()).match
    match.play(StartFight())
    while match.battle.active.name != "A":
        match.play(EndTurn())
    match.seat(seating or Seating())
    return match


def shoot(match, at, **order):
    """What players read of the shot, and what it leaves them of their dice and gear."""
    archer = match.battle.active
    match.play(Act(archer.id, match.battle.rules.attacks(archer)[0].key, at, **order))
    assert not match.pending
    lines = BattleLog.of(match, match.done - 1, match.done).lines(for_players=True)
    return [ENGLISH(line.text) for line in lines], match.steps[-1].drawn, match.battle.creatures[0].gear


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_guess_that_draws_no_blood_does_not_tell_a_miss_from_an_empty_square(rules):
    hits = misses = 0
    for seed in range(12):
        seating = Seating(real_dice=("heroes",) * (seed % 2))
        there, elsewhere = (
            archers_turn(drawing, rules, seed, seating=seating, b={"hp": 99})
            for drawing in ("A....b. .......", "A...... ......b")
        )
        told = shoot(there, (5, 0), guess=True)
        if there.battle.creatures[1].hp < 99:
            hits += "A hits something." in told[0]
        else:
            misses += 1
            assert told == shoot(elsewhere, (5, 0), guess=True) and "A hits nothing." in told[0]
    assert hits and misses


def test_a_wall_in_the_fog_refuses_nothing_and_takes_the_arrow():
    walled, clear = (archers_turn(drawing, b={}) for drawing in ("A..#... ......b", "A...... ......b"))
    assert shoot(walled, (5, 0), guess=True) == shoot(clear, (5, 0), guess=True)


def test_a_wall_that_the_party_knows_still_refuses():
    with pytest.raises(RefusalError):
        shoot(archers_turn("A#..... ......b", b={}), (5, 0), guess=True)


def test_a_shot_at_a_lit_foe_is_lost_on_furniture_in_the_dark():
    match = archers_turn("A...T......b", b={"light": 1})
    assert "A hits nothing." in shoot(match, (11, 0), target=1)[0]
    assert not match.battle.turn.actions


def test_a_blast_goes_off_before_an_obstacle_in_the_dark():
    bomb = {"name": "bomb", "damage": "1d6", "range": "ranged", "area": "circle 1", "dc": 15}
    sheets = {"A": {"attacks": [bomb], "stats": {"hab": 999}}, "b": {"light": 1}}
    match = Game.begin(encounter_of("A....T......b", options=DARK, **sheets), 1, Seating()).match
    match.play(StartFight())
    assert "It strikes something unseen, and goes off short." in shoot(match, (12, 0))[0]
    assert match.battle.creatures[1].hp == match.battle.creatures[1].sheet.hp
    assert [event.at for event in match.steps[-1].events if isinstance(event, ActionUsed)] == [(5, 0)]


def test_a_shot_from_the_dark_gives_away_its_direction_alone():
    def told(drawing):
        sheets = {"A": {"light": 1, "hp": 99}, "b": ARCHERS["rulebook"]}
        match = Game.begin(encounter_of(drawing, options=DARK, **sheets), 1, Seating()).match
        match.play(Act(1, "attack:0", (0, 0), 0))
        while match.pending:
            match.answer(0)
        return [ENGLISH(line.text) for line in BattleLog.of(match, 0, match.done).lines(for_players=True)]

    lines = told("A......b.. ..........")
    assert lines == told("A......... .........b")
    assert "The attack on A came from the east." in lines and not any(line.startswith("b") for line in lines)
