from collections import Counter
from random import Random

import icepool
import pytest

from game.rules.actions.action import Order
from game.rules.battle import Trap
from game.rules.commands import Command
from game.rules.creature import Status
from game.rules.gm import SetFog
from game.rules.movement.pushes import push
from game.rules.odds.forecast import forecast, odds_of_choice
from game.rules.quick_context import QuickContext
from tests.scenes import Scene, refusal

SWORD = {"attacks": [{"name": "sword", "damage": "1d6+4"}]}
FLASK = {"attacks": [{"name": "flask", "damage": "2d6", "range": "ranged", "area": "burst"}]}
HIT, CRITICAL, FAIL, BOTCH = 30, 3, 90, 98


def duel(**target):
    return Scene("... Ab. ...", A=SWORD, b={"armour": 2, "shield": 2} | target)


def test_initiative_goes_by_margin_and_criticals_gain_an_action_or_lose_a_round():
    scene = Scene("ABcd", fight=False, A={"stats": {"hab": 30}}, B={"stats": {"hab": 80}}, c={}, d={})
    scene.play(Command(), dice=[CRITICAL, 40, BOTCH, 45])
    turns = []
    while scene.battle.round < 3:
        turns.append(scene.active * scene.battle.turn.actions)
        scene.end_turn()
    assert turns == ["B", "AA", "d", "B", "A", "d", "c"]


def test_a_dodge_steps_to_the_chosen_square_only_if_it_succeeds():
    dodged, caught = duel(), duel()
    dodged.act("A", "sword", "b", dice=[HIT, 50], choose=[(2, 0)])
    caught.act("A", "sword", "b", dice=[HIT, 51, 3], choose=[(2, 0)])
    assert (dodged["b"].at, dodged["b"].hp) == ((2, 0), 14)
    assert (caught["b"].at, caught["b"].hp) == ((1, 1), 9)
    assert caught.log[-4:] == [
        "A · Attack: d100 [30] against FOR 50 → success",
        "b · Dodge: d100 [51] against HAB 50 → failure",
        "A · Damage: 1d6+4 [3] = 7",
        "b takes 5 damage (7 − 2 Armour), and is down to 9 HP",
    ]


def test_with_no_safe_square_the_dodge_is_thirty_harder():
    scene = Scene("Ab#", A=SWORD, b={})
    scene.act("A", "sword", "b", dice=[HIT, 21, 1])
    assert [choice.key for choice in scene.questions[0].choices] == ["dodge_in_place", "soak"]
    assert "b · Dodge: d100 [21] against 20 (HAB 50, no step −30) → failure" in scene.log


def test_each_earlier_dodge_this_round_costs_ten():
    scene = Scene("A.. .c. B..", A=SWORD, B=SWORD, c={"hp": 40})
    scene.act("A", "sword", "c", dice=[HIT, FAIL, 1])
    scene.end_turn()
    scene.act("B", "sword", "c", dice=[HIT, 41, 1])
    assert scene["c"].hp == 30
    scene.end_turn()
    scene.end_turn()
    scene.act("A", "sword", "c", dice=[HIT, 50])
    assert scene["c"].hp == 30


def test_defenders_go_in_order_and_a_taken_square_is_no_longer_free():
    scene = Scene("...b. A.... ...c.", A=FLASK, b={}, c={})
    scene.act("A", "flask", (2, 1), dice=[HIT, 20, 20], choose=[(4, 1), (4, 2)])
    assert [choice.square for choice in scene.questions[1].choices if choice.square] == [(4, 2)]


@pytest.mark.parametrize(
    ("dice", "defence", "damage"),
    [
        ([HIT, 50, 1, 6], "soak", 10 - 2 - 3),
        ([HIT, CRITICAL, 1, 6], "soak", 10 - 2 - 6),
        ([HIT, 50, 6, 1], "soak", 0),
        ([HIT, FAIL, 6], "soak", 10 - 2),
        ([CRITICAL, FAIL, 6], "dodge", 20 - 2),
        ([HIT, BOTCH, 6], "soak", 20 - 2),
        ([CRITICAL, BOTCH, 6], "dodge", 40 - 2),
    ],
)
def test_damage(dice, defence, damage):
    scene = duel(hp=50)
    scene.act("A", "sword", "b", dice=dice, choose=[defence])
    assert scene["b"].hp == 50 - damage


def test_a_perfect_dodge_earns_a_free_attack_which_cannot_earn_another():
    scene = duel(**SWORD)
    scene.act("A", "sword", "b", dice=[HIT, CRITICAL, HIT, CRITICAL], choose=[(1, 0), "attack:0", (0, 0)])
    assert sum("free attack" in line for line in scene.log) == 1
    assert scene.active == "A"


@pytest.mark.parametrize(
    ("hp", "status"), [(9, "standing"), (8, "unconscious"), (4, "unconscious"), (3, "dead")]
)
def test_out_at_zero_and_dead_below_minus_the_maximum(hp, status):
    scene = duel(hp=hp)
    scene.act("A", "sword", "b", dice=[HIT, FAIL, 6])
    assert scene["b"].status == status
    assert scene.battle.winner == (None if status == "standing" else "heroes")


def test_healing_wakes_the_fallen_and_stops_at_the_maximum():
    healer = {"heals": [{"name": "potion", "amount": "2d6+10"}]}
    scene = Scene("AB.c", A=healer, B={"wounds": 16}, c={})
    assert refusal(scene.act, "A", "potion", "A") == "Nobody there needs healing."
    scene.act("A", "potion", "B", dice=[6, 6])
    assert (scene["B"].hp, scene["B"].status) == (14, Status.STANDING)


def test_the_gm_overrides_a_threshold():
    scene = Scene("Ab", tables={"critical_success": 30}, A=SWORD, b={})
    scene.act("A", "sword", "b", dice=[30, FAIL, 1])
    assert scene["b"].hp == 4


def test_the_odds_of_a_soak_agree_with_icepool():
    scene = duel(hp=50)
    scene.act("A", "sword", "b", dice=[HIT, FAIL, 1])
    question = scene.questions[0]

    def dealt(test, soak, roll):
        extra = (2 + soak) * (2 if test <= 5 else 1) if test <= 50 else 0
        return max(0, (roll + 4) * (2 if test >= 96 else 1) - 2 - extra)

    expected = icepool.map(dealt, icepool.d100, icepool.d6, icepool.d6)
    damage = odds_of_choice(scene.battle, question, question.choices[-1]).actor.damage
    assert damage == pytest.approx({amount: float(expected.probability(amount)) for amount in expected})


def test_the_odds_shown_are_the_odds_rolled():
    scene, luck, dealt = duel(hp=90), Random(1), Counter()
    for _ in range(6000):
        ctx = QuickContext(scene.battle.copy(), luck.random)
        scene.action("A", "sword").perform(ctx, ctx.battle.creatures[0], Order((1, 1)))
        dealt[90 - ctx.battle.creatures[1].hp] += 1
    for amount, chance in scene.odds("A", "sword", "b").target.damage.items():
        assert dealt[amount] / 6000 == pytest.approx(chance, abs=0.015)


def test_too_many_outcomes_are_sampled_and_marked_as_an_estimate():
    storm = {"attacks": [{"name": "storm", "damage": "40d100"}]}
    scene = Scene("Ab", tables={"soak": "40d100"}, A=storm, b={})
    strike, (attacker, target) = scene.action("A", "storm"), scene.battle.creatures.values()

    def soak(battle, question):
        return question.choices[-1]

    odds = forecast(
        scene.battle,
        lambda ctx: strike.perform(ctx, attacker, Order(target.at)),
        attacker,
        target,
        0,
        soak,
    )
    assert odds.estimate
    assert odds.hit == pytest.approx(0.5, abs=0.03)
    assert (
        not Scene("Ab", A={"attacks": [{"name": "gust", "damage": "20d20"}]}, b={})
        .odds("A", "gust", "b")
        .estimate
    )


def test_one_pushed_senseless_onto_a_trap_does_not_dodge_it():
    scene = Scene("bA.B", traps=(Trap("darts", ((2, 0),), "{}"),), A={"wounds": 14}, B={}, b={})
    push(scene.ctx([4]), scene["A"], (1, 0))
    assert scene["A"].hp == -4


def test_a_blast_that_misses_reveals_nobody():
    scene = Scene("A...c...b", A=FLASK, b={}, c={"hidden": True})
    scene.act("A", "flask", (4, 0), dice=[90])
    assert scene["c"].hidden
    assert all(entry.event.who != scene["c"].id for entry in scene.battle_log.entries)


@pytest.mark.parametrize(("drawing", "hidden"), [("A.c.b.", False), ("Ac#.b.", True)])
def test_a_trap_sprung_out_of_sight_stays_hidden(drawing, hidden):
    scene = Scene(drawing, traps=(Trap("darts", ((5, 0),), "{}"),), A={}, b={}, c={})
    scene.play(SetFog(True))
    push(scene.ctx([1]), scene["b"], (1, 0))
    assert [(trap.sprung, trap.hidden) for trap in scene.battle.traps] == [(True, hidden)]
