from game.ai.players.novice import Novice
from game.rules.actions.gear import drop, held
from game.rules.commands import Act, Move
from tests.scenes import Scene

SWORD = {"attacks": [{"name": "sword", "damage": "1d6+4"}]}


def test_it_goes_straight_for_the_nearest_foe():
    scene = Scene("b..A.....c", A=SWORD, b=SWORD, c=SWORD | {"wounds": 13})
    assert Novice().command(scene.battle, "heroes") == Move(0, ((2, 0), (1, 0)))


def test_disarmed_it_picks_up_its_weapon_rather_than_punch():
    scene = Scene("Ab", rules="d20", A={"kind": "orc"}, b={"kind": "orc"})
    drop(scene.ctx(), scene["A"], held(scene["A"], "weapon"))
    assert Novice().command(scene.battle, "heroes") == Act(0, "pick_up", (0, 0))


def test_by_day_it_plays_alike_wherever_an_enemy_stands_behind_a_wall():
    mirrored = (Scene(each, A=SWORD, b=SWORD) for each in ("b+..A..+.", ".+..A..+b"))
    assert len({Novice().command(scene.battle, "heroes").path for scene in mirrored}) == 1


def test_with_nothing_better_it_uses_a_touch_that_only_drains():
    scene = Scene("Ab", rules="d20", A={"kind": "shadow"}, b={"kind": "orc"})
    assert Novice().command(scene.battle, "heroes") == Act(0, "attack:0", (1, 0), 1)
