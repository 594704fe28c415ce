"""One who is turned to stone for good keeps no fight going."""

from game.rules.downtime.experience import uncounted_foes
from game.rules.vision.awareness import on_the_lookout
from tests.rules.effects.sheets import PLAIN, caster, every_ruleset
from tests.scenes import Scene


@every_ruleset
def test_turning_the_last_foe_to_stone_wins(rules):
    scene = Scene("A.b", rules=rules, A=caster("petrified"), b=PLAIN)
    scene.act("A", "spell", "b")
    assert (scene.battle.over, scene.battle.winner, scene["b"].hp) == (True, "heroes", 40)


def test_stone_that_wears_off_does_not():
    scene = Scene("A.b", A=caster({"name": "petrified", "turns": 2}), b=PLAIN)
    scene.act("A", "spell", "b")
    assert scene["b"].condition("petrified")
    assert not scene.battle.over


def test_a_statue_would_start_no_fight_and_earns_experience():
    scene = Scene("A.b#c", A=caster("petrified"), b=PLAIN, c=PLAIN, options={"fog": True})
    scene.act("A", "spell", "b")
    assert not scene.battle.over
    assert on_the_lookout(scene.battle) == []
    assert [foe.beaten for foe in uncounted_foes(scene.battle)] == [True, False]
