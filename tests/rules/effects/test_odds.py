"""The odds of effects, against icepool and against sampled play."""

from collections import Counter
from random import Random

import icepool
import pytest

from game.rules.commands import Act, execute
from game.rules.quick_context import QuickContext
from tests.rules.effects.sheets import PLAIN, armed, caster, every_ruleset
from tests.scenes import Scene

SAMPLES = 1500


def exact(die):
    return pytest.approx({total: float(die.probability(total)) for total in die.outcomes()})


def test_a_breath_against_resistance_and_vulnerability_agrees_with_icepool():
    foe = PLAIN | {"resist": {"fire": 10}, "vulnerable": ["fire"], "saves": {"ref": 4}}
    breath = caster(damage="6d6", type="fire", area="cone 6", dc=17)
    scene = Scene("A..b", rules="d20", options={"area_dodge": False}, A=breath, b=foe)

    def taken(d20, rolled):
        return max(0, (rolled // 2 if d20 + 4 >= 17 else rolled) - 10) * 3 // 2

    assert dict(scene.odds("A", "spell", "b").target.damage) == exact(
        icepool.map(taken, icepool.d20, 6 @ icepool.d6)
    )


def test_a_flaming_blade_against_reduction_agrees_with_icepool():
    flaming = armed("d20", effects=[{"name": "damage", "dice": "1d6", "type": "fire"}])
    foe = PLAIN | {"ac": 15, "damage_reduction": "5/magic", "resist": {"fire": 2}}
    scene = Scene("Ab", rules="d20", options={"criticals": "none", "fumbles": "miss"}, A=flaming, b=foe)

    def taken(d20, blade, flame):
        return max(0, blade - 5) + max(0, flame - 2) if d20 + 5 >= 15 else 0

    expected = icepool.map(taken, icepool.d20, icepool.d8, icepool.d6)
    assert dict(scene.odds("A", "blade", "b").target.damage) == exact(expected)


@every_ruleset
def test_odds_of_a_hit_with_effects_agree_with_sampled_play(rules):
    effects = [{"name": "damage", "dice": "1d4", "type": "cold"}, {"name": "slowed", "dc": 14}]
    thorns = {"name": "thorns", "when": "hit", "effects": [{"name": "damage", "dice": "1d4", "type": "acid"}]}
    foe = PLAIN | {"damage_reduction": "3/-", "vulnerable": ["cold"], "traits": [thorns]}
    options = {"d20": {"criticals": "confirm", "fumbles": "miss"}, "brigandyne": {"near_miss": False}}.get(
        rules
    )
    scene = Scene("Ab", rules=rules, options=options, A=armed(rules, effects=effects), b=foe)
    odds, blade, rng, sums = (
        scene.odds("A", "blade", "b"),
        scene.action("A", "blade"),
        Random(3).random,
        Counter(),
    )
    assert not odds.estimate
    for _ in range(SAMPLES):
        battle = scene.battle.copy()
        execute(QuickContext(battle, rng), Act(0, blade.key, (1, 0)))
        attacker, target = battle.creatures.values()
        sums.update(dealt=40 - target.hp, taken=40 - attacker.hp, slowed=bool(target.condition("slowed")))
    assert sums["dealt"] / SAMPLES == pytest.approx(odds.target.expected_damage, abs=0.35)
    assert sums["taken"] / SAMPLES == pytest.approx(odds.actor.expected_damage, abs=0.4)
    assert sums["slowed"] / SAMPLES == pytest.approx(odds.target.effects["slowed"][1], abs=0.04)
