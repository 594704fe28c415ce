"""It advances with its friends, joins their fight, and knows the actions that have no odds."""

from game.ai.hints.advice import advise
from game.rules.commands import Act, Move
from game.rules.objectives import Objective
from game.rules.turns.victory import set_objectives
from tests.ai.test_d20_manoeuvres import ARCHER, played
from tests.ai.test_veteran import SWORD, acts, both_levels, turn_of
from tests.rules.rulesets.d20.fights import FIGHTER, conditions, fight
from tests.scenes import Scene

OGRE = {"hp": 200, "attacks": [{"name": "club", "damage": "3d6+6"}], "stats": {"for": 80}}
FRAIL = {"hp": 8, "attacks": [{"name": "knife", "damage": "1d6+2"}], "stats": {"for": 40}}


@both_levels
def test_the_quick_do_not_leave_the_slow_behind(level):
    slow = SWORD | {"move": 4}
    scene = Scene("BCA" + "." * 30 + "d", A=SWORD | {"move": 12}, B=slow, C=slow, d=SWORD)
    turn_of(scene, level())
    assert 2 < scene["A"].at[0] <= 5


@both_levels
def test_a_friend_who_cannot_follow_does_not_stop_it(level):
    scene = Scene("B#A" + "." * 30 + "d", A=SWORD, B=SWORD, d=SWORD)
    turn_of(scene, level())
    assert scene["A"].at[0] > 7


@both_levels
def test_the_frail_keep_off_an_ogre_until_a_friend_is_fighting(level):
    def strikes(drawing):
        return bool(acts(turn_of(Scene(drawing, A=FRAIL, B=OGRE, c=OGRE | {"move": 3}), level())))

    assert not strikes("A......c.....B")
    assert strikes("A......cB.....")


@both_levels
def test_it_goes_round_a_foe_that_a_friend_is_fighting_in_a_passage(level):
    scene = Scene(".ABc.. .####. ......", A=SWORD | {"move": 3}, B=SWORD, c=SWORD)
    turn_of(scene, level())
    assert scene["A"].at[1] == 2


def test_the_coach_does_not_keep_a_hero_out_of_a_fight_that_is_under_way():
    scene = Scene("A" + "." * 9 + "c.......B", A=FRAIL, B=OGRE | {"wounds": 9}, c=OGRE)
    scene.battle.round = 4
    (move,) = advise(scene.battle).commands
    assert isinstance(move, Move) and move.path[-1][0] > 0


@both_levels
def test_it_readies_a_blow_for_a_foe_that_it_waits_for(level):
    assert played(fight("A" + "." * 17 + "b", A=FIGHTER, b=FIGHTER), level) == ["ready_attack"]


@both_levels
def test_one_whose_fall_would_lose_the_battle_withdraws(level):
    scene = fight("........Ab ........Cd", A=FIGHTER | {"wounds": 25}, C=FIGHTER, b=FIGHTER, d=FIGHTER)
    set_objectives(scene.ctx(), [Objective("protect", scene["A"].name)])
    assert played(scene, level) == ["withdraw"]
    assert scene["A"].hp == 5 and scene["A"].distance(scene["b"]) > 1


def test_a_wounded_swordsman_fights_on():
    assert played(fight("........Ab", A=FIGHTER | {"wounds": 25}, b=FIGHTER)) == ["attack:0"]


@both_levels
def test_it_tends_a_dying_friend_when_it_has_nobody_to_strike(level):
    scene = fight("A..B" + "." * 20 + "c", A=FIGHTER, B=ARCHER | {"wounds": 15}, c=FIGHTER)
    assert "Dying" in conditions(scene["B"])
    assert played(scene, level, luck=0.9) == ["first_aid"]
    assert "Dying" not in conditions(scene["B"])


@both_levels
def test_it_takes_a_horse_that_can_get_at_the_enemy(level):
    def mounts(wall):
        rows = "A.H.........{}.........b ............#.......... ............{}.........."
        orc = {"kind": "orc"}
        scene = Scene(
            rows.format(".", wall).replace("#", wall),
            rules="brigandyne",
            A=orc,
            H={"kind": "horse", "size": 2},
            b=orc,
        )
        return any(isinstance(each, Act) and each.action == "mount" for each in turn_of(scene, level()))

    assert mounts(".")
    assert not mounts("#")
