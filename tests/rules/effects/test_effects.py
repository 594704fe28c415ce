"""Effects, conditions and the damage pipeline, which are the same under every ruleset."""

import json
from random import Random

import icepool
import pytest
from pydantic_core import to_json

from game.rules.dice import Dice
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.conditions import bleeds
from game.rules.effects.damage import Damage
from game.rules.effects.types import (
    MAINTAINED,
    UNTIL_NEXT_TURN,
    Clock,
    Condition,
    ConditionEffect,
    DamageEffect,
    HealEffect,
    PushEffect,
    StatModifier,
    Trigger,
)
from game.rules.gm import AddCondition, FreeAction, StopFight
from game.rules.odds.forecast import forecast
from game.rules.rulesets import ruleset_names
from game.saves import codec
from tests.scenes import ENGLISH, Scene

TWO_D6 = Dice.parse("2d6")
every_ruleset = pytest.mark.parametrize("rules", ruleset_names())


def three(rules="rulebook", **foe):
    sheet = {"hp": 30}
    return Scene("Ab.. .c..", rules=rules, A=sheet, b=sheet | foe, c=sheet)


def keys(creature):
    return [condition.key for condition in creature.conditions]


@every_ruleset
def test_damage_is_rolled_once_for_all_and_a_save_halves_it_and_avoids_the_rest(rules):
    scene = three(rules)
    effects = [
        DamageEffect(TWO_D6, on_save="half"),
        ConditionEffect(Condition("soot", "soot")),
        PushEffect(1),
    ]
    apply_effects(scene.ctx([4, 5]), effects, [scene["b"], scene["c"]], Cause(scene["A"]), [scene["c"]])
    assert [(scene[n].hp, keys(scene[n]), scene[n].at) for n in "bc"] == [
        (21, ["soot"], (2, 0)),
        (26, [], (1, 1)),
    ]


def test_nothing_is_rolled_when_every_save_negates():
    scene = three()
    apply_effects(scene.ctx([]), [DamageEffect(TWO_D6)], [scene["b"]], Cause(), [scene["b"]])
    assert scene["b"].hp == 30


@pytest.mark.parametrize(
    ("rules", "armour", "stopped", "unstopped"),
    [
        ("rulebook", {"armour": 3}, "physical", None),
        ("brigandyne", {"armour": 3}, "physical", "magic"),
        ("adnd", {"absorption": 3}, "piercing", None),
    ],
)
def test_the_ruleset_says_which_types_its_armour_stops(rules, armour, stopped, unstopped):
    for damage_type, left in ((stopped, 23), (unstopped, 20)):
        scene = three(rules, **armour)
        apply_effects(scene.ctx(), [DamageEffect(10, damage_type)], [scene["b"]], Cause())
        assert scene["b"].hp == left


def test_a_critical_comes_before_a_saves_half_and_armour_last_and_the_log_says_so():
    scene = three(armour=2)
    effect = DamageEffect(7, "physical", on_save="half", multiplier=3)
    apply_effects(scene.ctx(), [effect], [scene["b"]], Cause(), [scene["b"]])
    assert scene.log[-1] == "b takes 8 damage (7 × 3 critical ÷ 2 save − 2 Armour), and is down to 22 HP"


def test_a_sum_is_bracketed_before_it_is_halved():
    assert ENGLISH(Damage(7).plus((("axe", 2),)).halve("quick").working()) == "[7 + 2 axe] ÷ 2 quick"


def test_the_odds_of_any_damage_agree_with_icepool():
    luck = Random(16)
    for _ in range(25):
        count, sides, bonus, times, armour = (
            luck.randint(*span) for span in [(1, 4), (2, 8), (-3, 3), (1, 3), (0, 4)]
        )
        saved, scene = luck.random() < 0.5, three(armour=armour)
        effect = DamageEffect(Dice((sides,) * count, bonus), "physical", on_save="half", multiplier=times)

        def play(ctx, effect=effect, victim=scene["b"], saved=saved):
            apply_effects(ctx, [effect], [victim], Cause(), [victim] * saved)

        rolled = (count @ icepool.d(sides) + bonus).clip(0, None)
        dealt = (rolled * times // (1 + saved) - armour).clip(0, None)
        expected = {amount: float(dealt.probability(amount)) for amount in dealt}
        assert forecast(scene.battle, play, scene["A"], scene["b"]).target.damage == pytest.approx(expected)


@pytest.mark.parametrize(
    ("stacking", "result"),
    [("replace", [(1, -2)]), ("longest", [(3, -2)]), ("add", [(1, -3)]), ("separate", [(3, -1), (1, -2)])],
)
def test_a_second_condition_with_the_same_key(stacking, result):
    scene = three()
    for turns, value in ((3, -1), (1, -2)):
        curse = Condition("curse", "curse", clock=Clock(turns), modifiers=(StatModifier("attack", value),))
        apply_effects(scene.ctx(), [ConditionEffect(curse, stacking)], [scene["b"]], Cause())
    assert [(each.turns, each.modifiers[0].value) for each in scene["b"].conditions] == result


def test_each_clock_ticks_at_its_own_moment():
    scene = three()
    for key, clock in (("start", UNTIL_NEXT_TURN), ("end", Clock()), ("round", Clock(1, "round_end"))):
        scene.play(AddCondition(scene["b"].id, Condition(key, key, clock=clock)))
    seen = []
    for _ in range(3):
        scene.end_turn()
        seen.append((scene.active, keys(scene["b"])))
    assert seen == [("b", ["end", "round"]), ("c", ["round"]), ("A", [])]


@every_ruleset
def test_a_trigger_goes_off_each_turn_and_healing_ends_only_what_bleeds(rules):
    scene = three(rules)
    acid = Condition("acid", "acid", triggers=(Trigger("turn_start", (DamageEffect(2),)),))
    for condition in (acid, bleeds(Condition("cut", "cut"), Dice.parse("1d4"))):
        scene.play(AddCondition(scene["b"].id, condition))
    scene.end_turn(dice=[3])
    assert scene["b"].hp == 25
    scene.play(FreeAction(None, "balm", scene["b"].squares, (HealEffect(1),)))
    assert (scene["b"].hp, keys(scene["b"])) == (26, ["acid"])


def test_what_waits_for_a_clock_happens_when_the_fight_ends_and_is_its_sources_doing():
    scene = three("brigandyne")
    fuse = Trigger("expiry", (DamageEffect(40),))
    scene.play(
        AddCondition(
            scene["b"].id, Condition("fuse", "fuse", "", Clock(9), triggers=(fuse,), source=scene["A"].id)
        )
    )
    scene.play(StopFight(), choose=["slay"])
    assert (scene.questions[0].who, scene["b"].status) == (scene["A"].id, "dead")


def test_effects_within_conditions_read_back_from_a_save():
    ward = Condition("ward", "ward", tags=(MAINTAINED,), source=0)
    inner = (ConditionEffect(ward, "longest"), HealEffect(TWO_D6), DamageEffect(3, "magic"), PushEffect(2))
    waiting = Condition("delayed", "spell", clock=Clock(2, "round_end"), triggers=(Trigger("expiry", inner),))
    assert codec.decode(Condition, json.loads(to_json(waiting))) == waiting


def test_the_log_says_when_damage_is_raised_to_its_least():
    scene = three("brigandyne", armour=9)
    apply_effects(scene.ctx(), [DamageEffect(4, "physical", least=1)], [scene["b"]], Cause())
    assert scene.log[-1] == "b takes 1 damage (4 − 9 Armour, raised to 1), and is down to 29 HP"


def test_a_wound_that_a_fall_has_closed_bleeds_no_more_that_turn():
    scene = three("brigandyne", hp=1)
    for key in ("arm", "leg"):
        scene.play(AddCondition(scene["b"].id, bleeds(Condition(key, key), Dice((), 1))))
    scene.end_turn()
    assert [line for line in scene.log if "takes" in line] == ["b takes 1 damage (arm), and is down to 0 HP"]


@pytest.mark.parametrize(("old", "new", "kept"), [(3, 1, 3), (1, 3, 3), (None, 2, None), (2, None, None)])
def test_the_longest_clock_may_be_none_at_all(old, new, kept):
    scene = three()
    effects = [ConditionEffect(Condition("x", "x", clock=n and Clock(n)), "longest") for n in (old, new)]
    apply_effects(scene.ctx(), effects, [scene["b"]], Cause())
    assert scene["b"].condition("x").turns == kept


@every_ruleset
def test_healing_wakes_nobody_in_a_pit_until_the_fight_is_over(rules):
    scene = Scene("OAb .B.", rules=rules, A={"hp": 30}, B={"hp": 30}, b={"hp": 30})
    apply_effects(scene.ctx([3, 3]), [PushEffect(1), HealEffect(2)], [scene["A"]], Cause(scene["b"]))
    assert (scene["A"].hp, scene["A"].standing) == (26, False)
    scene.play(StopFight())
    apply_effects(scene.ctx(), [HealEffect(2)], [scene["A"]], Cause())
    assert scene["A"].standing


def test_adnd_armour_stops_only_its_three_types():
    scene = three("adnd", armour="plate")
    apply_effects(scene.ctx(), [DamageEffect(5, "magic")], [scene["b"]], Cause())
    assert (scene["b"].hp, scene["b"].counters) == (25, {})
