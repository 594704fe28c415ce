"""What the rules do to be quick must change no result."""

from copy import copy
from dataclasses import replace

import pytest

from game.rules.actions.action import order_against
from game.rules.context import Context
from game.rules.dice import Dice
from game.rules.effects.damage import Damage, deal_damage
from game.rules.effects.types import Condition, StatModifier
from game.rules.movement.budget import budget
from game.rules.odds import forecast
from tests.rules.rulesets.d20.fights import FIGHTER, SWORD
from tests.scenes import Scene

KEEN = FIGHTER | {"hp": 9, "attacks": [SWORD | {"damage": "2d6-3", "critical": "11-20"}]}
DUELS = {
    "a hero may be left dying": ("bA", "d20", {"b": KEEN, "A": FIGHTER | {"hp": 4}}),
    "a fall follows the blow": ("AbO", "d20", {"A": KEEN, "b": FIGHTER | {"hp": 12}}),
    "a sneak attack": ("AbC", "d20", {"A": KEEN | {"sneak_attack": "1d6"}, "b": KEEN, "C": FIGHTER}),
    "armour may stop it all": (
        "Ab",
        "rulebook",
        {"A": {"attacks": [{"name": "sword", "damage": "2d8"}]}, "b": {"hp": 6, "armour": 4}},
    ),
}


@pytest.mark.parametrize("duel", DUELS)
def test_sharing_endings_gives_the_odds_of_playing_each_in_full(duel, monkeypatch):
    drawing, rules, sheets = DUELS[duel]
    scene, (name, other, *_) = Scene(drawing, rules=rules, **sheets), sheets
    actor, target, sword = scene[name], scene[other], scene.action(name, "sword")
    order = order_against(scene.battle, actor, sword, target)

    def figures():
        found = forecast.forecast(scene.battle, lambda ctx: sword.perform(ctx, actor, order), actor, target)
        flat = {"hit": found.hit}
        for whose, fate in (("target", found.target), ("actor", found.actor)):
            effects = {key: chance for key, (_, chance) in fate.effects.items()}
            flat |= {(whose, key): chance for key, chance in (fate.damage | effects).items()}
            flat[whose, "down"] = fate.down
        return flat

    shared = figures()
    monkeypatch.setattr(forecast.EveryBranch, "conclude", Context.conclude)
    assert shared == pytest.approx(figures())


def test_a_rule_that_goes_on_after_its_ending_still_gets_exact_odds():
    scene = Scene("Ab", A={}, b={"hp": 7})

    def blow(ctx):
        deal_damage(ctx, scene["b"], Damage(ctx.roll(None, "blow", Dice.parse("1d4"))))

    def two_blows(ctx):
        ctx.conclude(blow)
        blow(ctx)

    assert forecast.forecast(scene.battle, two_blows, scene["A"], scene["b"]).target.down == pytest.approx(
        3 / 16
    )


@pytest.mark.parametrize("rules", ["d20", "rulebook", "adnd"])
def test_a_check_reads_alike_between_its_breaks(rules):
    scene = Scene("Ab", rules=rules, A={"kind": "orc"}, b={"kind": "goblin"})
    attack = scene.battle.rules.attacks(scene["A"])[0]
    for bonus in range(-110, 111, 3):
        scene["A"].conditions = (Condition("luck", "luck", modifiers=(StatModifier("attack", bonus),)),)
        checks = [check for check, _ in scene.odds("A", attack.key, "b").checks]
        assert checks[0].breaks
        assert all(check.verdicts() == replace(check, breaks=()).verdicts() for check in checks)


def test_kit_and_budget_follow_the_creature_through_a_change_and_back():
    scene = Scene("Ab", rules="d20", A=FIGHTER, b=FIGHTER | {"move": 3, "attacks": []})
    battle, before = scene.battle, scene["A"]

    def has(creature):
        return [attack.key for attack in battle.rules.attacks(creature)], budget(battle, creature)

    disarmed, rewritten = copy(before), copy(before)
    disarmed.gear, rewritten.sheet = (), scene["b"].sheet
    assert has(before) == (["attack:0", "fists"], 7)
    assert has(disarmed) == (["fists"], 7)
    assert has(before) == (["attack:0", "fists"], 7)
    assert has(rewritten) == (["found:0", "fists"], 3)
