import pytest

from game.ai.hints.advice import advise
from game.ai.players.levels import LEVELS
from game.ai.players.next_command import next_command
from game.ai.search.win_estimate import winning_chances
from game.practice.auto_battle import AutoBattle
from game.practice.tally import Tally
from game.rules.commands import Act, EndTurn, Move
from game.rules.objectives import Objective
from game.rules.rulesets import ruleset_names
from game.rules.turns.victory import set_objectives
from tests.ai.test_veteran import BOW, acts, turn_of
from tests.scenes import ENGLISH, Scene

SWORDSMAN = {"hp": 20, "attacks": [{"name": "sword", "damage": "1d6"}]}
thinkers = pytest.mark.parametrize("level", ["veteran", "master"])


def scene_with(drawing, objectives, **sheets):
    """A string among an objective's fields is a creature's name."""
    scene = Scene(drawing, **sheets)
    named = [Objective(o[0], scene[o[1]].name) if isinstance(o, tuple) else o for o in objectives]
    set_objectives(scene.ctx(), named)
    return scene


def first_act(scene, level):
    """The active creature's moves are played, up to its action or the end of its turn."""
    players = {scene.battle.active.side: LEVELS[level]()}
    while isinstance(command := next_command(scene.battle, players), Move):
        scene.play(command)
    return command


@thinkers
def test_a_hero_leaves_the_fight_for_a_flag_within_reach(level):
    scene = scene_with("....Aa", [Objective("reach", squares=((0, 0),))], A=SWORDSMAN, a=SWORDSMAN)
    first_act(scene, level)
    assert scene.battle.winner == "heroes"


@thinkers
def test_the_foe_to_fell_comes_before_an_easier_one(level):
    scene = scene_with("aAb", [("fell", "b")], A=SWORDSMAN, a=SWORDSMAN | {"hp": 14}, b=SWORDSMAN)
    assert first_act(scene, level).target == scene["b"].id


@thinkers
def test_whoever_holds_a_room_is_not_drawn_out(level):
    room = Objective("hold", squares=((0, 0), (1, 0)), rounds=3, counted=1)
    scene = scene_with("A...a", [room], A=SWORDSMAN, a=SWORDSMAN | {"hp": 1})
    assert isinstance(first_act(scene, level), EndTurn)
    assert scene["A"].at in room.squares


@thinkers
def test_heroes_take_a_room_to_hold_and_shoot_from_it(level):
    room = Objective("hold", squares=((4, 0), (5, 0)), rounds=3)
    scene = scene_with("A........a", [room], A=BOW, a=SWORDSMAN)
    assert acts(turn_of(scene, LEVELS[level]()))
    assert scene["A"].at in room.squares


@thinkers
def test_a_foe_steps_into_a_held_room_to_stop_the_count(level):
    room = Objective("hold", squares=((0, 0), (1, 0), (2, 0)), rounds=3, counted=1)
    scene = scene_with("A.....a", [room], a=BOW, A=SWORDSMAN)
    turn_of(scene, LEVELS[level]())
    assert scene["a"].at in room.squares


@thinkers
def test_a_foe_stands_on_the_flag(level):
    scene = scene_with("A.........a", [Objective("reach", squares=((7, 0),))], a=SWORDSMAN, A=SWORDSMAN)
    first_act(scene, level)
    assert scene["a"].at == (7, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_foes_attack_a_bystander_only_if_it_is_protected(level):
    sheets = {"a": SWORDSMAN, "A": SWORDSMAN, "M": {"hp": 5, "side": "neutral"}}
    plain, guarded = (scene_with("Ma" + "." * 16 + "A", o, **sheets) for o in ([], [("protect", "M")]))
    assert getattr(first_act(plain, level), "target", None) != plain["M"].id
    blow = first_act(guarded, level)
    assert isinstance(blow, Act)
    assert blow.target == guarded["M"].id


@pytest.mark.parametrize("rules", ruleset_names())
@pytest.mark.parametrize("level", LEVELS)
def test_a_battle_with_every_objective_is_decided_in_time(rules, level):
    place, orc = ((5, 0), (6, 0), (5, 1), (6, 1)), {"kind": "orc"}
    objectives = [
        Objective("reach", squares=((9, 2),)),
        Objective("hold", squares=place, rounds=2),
        Objective("survive", rounds=3),
        Objective("within", rounds=5),
        ("fell", "a"),
        ("protect", "M"),
    ]
    merchant = orc | {"side": "neutral", "hp": 40}
    drawing = "A.........\n.B..M...a.\n........b."
    scene = scene_with(drawing, objectives, rules=rules, fight=False, A=orc, B=orc, a=orc, b=orc, M=merchant)
    battles, tally = AutoBattle(scene.battle, {"heroes": level, "foes": level}, seed=1), Tally()
    for number in range(3):
        battles.play(number, tally)
    assert (tally.draws, tally.objectives.total()) == (0, 18)
    assert max(tally.lengths) <= 5


def test_blows_on_a_protected_bystander_count_as_damage_dealt():
    merchant = {"hp": 1, "side": "neutral"}
    scene = scene_with("Ma" + "." * 16 + "A", [("protect", "M")], a=SWORDSMAN, A=SWORDSMAN, M=merchant)
    AutoBattle(scene.battle, {"heroes": "novice", "foes": "novice"}, seed=1).play(0, tally := Tally())
    assert (tally.wins["foes"], tally.falls[scene["A"].id]) == (1, 0)
    assert tally.dealt[scene["a"].id] > 0


def test_the_estimate_of_winning_counts_the_clock():
    def chance(*objectives):
        return winning_chances(scene_with("Aa", objectives, A=SWORDSMAN, a=SWORDSMAN).battle)["heroes"]

    assert (
        chance(Objective("within", rounds=1)) < 0.1 < chance() < 0.9 < chance(Objective("survive", rounds=1))
    )


def test_the_coach_says_what_a_move_does_for_an_objective():
    scene = scene_with("....Aa", [Objective("reach", squares=((0, 0),))], A=SWORDSMAN, a=SWORDSMAN)
    assert ENGLISH(advise(scene.battle).reasons[0]) == "This square counts for an objective. Reach the flag."
