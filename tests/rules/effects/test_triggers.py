"""Effects on a hit, when hit, each turn and on a fall; durations; repeated saves."""

import pytest

from game.rules.creature import STANDING, Status
from game.rules.gm import SetStatus
from tests.rules.effects.sheets import (
    FAILS,
    HITS,
    PLAIN,
    SAVES,
    armed,
    caster,
    complaint,
    every_ruleset,
    names,
)
from tests.scenes import Scene

VENOM = {"dc": 13, "save": "fort", "effects": [{"name": "modifier", "to": "str", "amount": "-1d6"}]}


def trait(when, *effects, **more):
    return PLAIN | {"traits": [{"name": "trait", "when": when, "effects": list(effects)} | more]}


@every_ruleset
def test_a_bite_deals_its_damage_and_its_poison_adds_up_unless_saved_against(rules):
    scene = Scene("Ab", rules=rules, A=armed(rules, **VENOM), b=PLAIN)
    for save in ([FAILS[rules], 4], [SAVES[rules]], [FAILS[rules], 2]):
        scene.act("A", "blade", "b", dice=[*HITS[rules], 5, *save], lenient=True)
    assert (scene["b"].hp, [name[-2:] for name in names(scene["b"]) if "−" in name]) == (25, ["−6"])


@pytest.mark.parametrize("rules", ["rulebook", "adnd", "brigandyne"])
def test_drained_strength_makes_one_weaker(rules):
    fighter = {"rulebook": armed(rules), "adnd": PLAIN | {"thac0": 15, "attacks": ["long sword"]}}.get(rules)
    drain = caster({"name": "drain", "to": "str", "amount": 10 if rules != "adnd" else 7})
    scene = Scene("bA", rules=rules, b=drain, A=fighter or PLAIN | {"attacks": ["sword"]})
    weapon = scene.battle.rules.attacks(scene["A"])[0].key
    before = scene.odds("A", weapon, "b").target.expected_damage
    scene.act("b", "spell", "A")
    assert scene.odds("A", weapon, "b").target.expected_damage < before


@every_ruleset
def test_thorns_wound_whoever_strikes_in_melee_and_the_odds_say_so(rules):
    thorny = trait("hit", {"name": "damage", "dice": 3, "type": "acid"})
    scene = Scene("Ab", rules=rules, A=armed(rules), b=thorny)
    assert scene.odds("A", "blade", "b").actor.damage[3] > 0.05
    scene.act("A", "blade", "b", dice=[*HITS[rules], 5])
    assert (scene["A"].hp, scene["b"].hp) == (37, 35)


@every_ruleset
def test_one_death_burst_sets_off_the_next_and_each_goes_off_once(rules):
    bomb = trait("death", {"name": "damage", "dice": 9, "type": "fire"}, radius=1) | {"hp": 5}
    options = {"victor": "spares"} if rules == "brigandyne" else {}
    scene = Scene(
        "A.bcD..e", rules=rules, options=options, A=caster(damage=9), b=bomb, c=bomb, D=PLAIN, e=PLAIN
    )
    scene.act("A", "spell", "b")
    scene.end_turn()
    assert (scene["A"].hp, scene["c"].standing, scene["D"].hp) == (40, False, 31)


def test_the_odds_of_a_killing_blow_count_the_burst_that_follows():
    bomb = trait("death", {"name": "damage", "dice": 9, "type": "fire"}, radius=1) | {"hp": 5}
    odds = Scene("Ab", rules="d20", options={"fumbles": "miss"}, A=armed("d20"), b=bomb).odds(
        "A", "blade", "b"
    )
    assert odds.actor.damage[9] == pytest.approx(odds.target.down)


def test_a_death_trait_goes_off_again_once_its_bearer_has_been_raised():
    bomb = trait("death", {"name": "damage", "dice": 9, "type": "fire"}, radius=1) | {"hp": 5}
    scene = Scene("Ab..c", A=caster(damage=7), b=bomb, c=PLAIN)
    scene.act("A", "spell", "b")
    scene.play(SetStatus(scene["b"].id, STANDING))
    assert scene["A"].hp == 31
    scene.act("A", "spell", "b", lenient=True)
    assert scene["A"].hp == 22


def test_a_creature_that_rises_when_it_falls_does_so_once():
    phoenix = trait("death", {"name": "heal", "dice": 9}) | {"hp": 5}
    scene = Scene("A.b.c", A=caster(damage=7), b=phoenix, c=PLAIN)
    scene.act("A", "spell", "b")
    assert scene["b"].status is STANDING
    scene.act("A", "spell", "b", lenient=True)
    assert not scene["b"].standing


def test_a_one_round_bonus_lasts_until_its_casters_next_turn_for_everyone():
    bless = caster(
        {"name": "modifier", "amount": 1, "turns": 1}, area="circle 3", range="self", only="allies"
    )
    scene = Scene("ABC..d", A=PLAIN, B=bless, C=PLAIN, d=PLAIN)
    scene.end_turn()
    scene.act("B", "spell")
    for _ in range(3):
        scene.end_turn()
        assert [names(scene[name]) for name in "ABCd"] == [["spell"]] * 3 + [[]]
    scene.end_turn()
    assert scene.active == "B" and [names(scene[name]) for name in "ABC"] == [[], [], []]


@pytest.mark.parametrize("order", ["Ab", "bA"])
def test_a_daze_costs_exactly_one_turn(order):
    scene = Scene("A.b", **{name: caster("dazed") if name == "A" else PLAIN for name in order})
    if scene.active == "b":
        scene.end_turn()
    scene.act("A", "spell", "b")
    scene.end_turn()
    assert scene.active == "A"
    scene.end_turn()
    assert scene.active == "b"


def test_acid_for_three_turns_burns_three_times():
    scene = Scene(
        "A.b", A=caster({"name": "damage", "dice": 2, "type": "acid", "turns": 3}), b=PLAIN | {"armour": 5}
    )
    scene.act("A", "spell", "b")
    for _ in range(10):
        scene.end_turn()
    assert (scene["b"].hp, names(scene["b"])) == (34, [])


def test_the_held_save_again_at_the_end_of_each_lost_turn():
    hold = caster({"name": "paralysed", "turns": 9, "repeat": True}, dc=15, save="will")
    scene = Scene("A.b", rules="d20", A=hold, b=PLAIN)
    scene.act("A", "spell", "b", dice=[3])
    scene.end_turn(dice=[14])
    assert (scene.active, names(scene["b"])) == ("A", ["Paralysed"])
    scene.end_turn(dice=[15])
    assert names(scene["b"]) == []


def test_a_gms_own_condition_can_give_defences_and_be_cured_by_its_tag():
    tables = {"conditions": {"bark skin": {"damage_reduction": "5/-", "tags": ["growth"], "boon": True}}}
    wither = caster({"name": "cure", "condition": "growth"})
    scene = Scene("Ab", tables=tables, A=caster("bark skin", range="self"), b=wither)
    scene.act("A", "spell")
    assert scene["A"].conditions[0].defences.reduction.amount == 5
    scene.act("b", "spell", "A", lenient=True)
    assert names(scene["A"]) == []


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (caster("entanglde"), "entangled"),
        (caster({"name": "damage"}), "dice"),
        (caster({"name": "push", "turns": 2}), "has no “turns”"),
        (caster({"name": "modifier", "to": "luck", "amount": 1}), "attack"),
        (caster({"name": "dazed", "turns": "1d4-3"}), "at least 1"),
        (caster("dazed", save="will"), "dc"),
        (caster("dazed", recharge="5-6"), "turns to wait"),
        ({"traits": [{"name": "thorns", "effects": ["prone"]}]}, "say when"),
        (trait("hit", "teleport"), "needs a square"),
    ],
)
def test_a_mistake_names_its_cause(sheet, words):
    assert words in complaint(**sheet)


def test_conditions_that_bring_each_other_on_are_refused():
    rows = {"itch": {"effects": ["rash"]}, "rash": {"effects": ["itch"]}}
    assert "without end" in complaint(tables={"conditions": rows})


def test_what_only_a_repeated_save_would_end_does_not_outlast_the_fight():
    hold = {"name": "Hold", "range": 6, "dc": 15, "effects": [{"name": "paralysed", "repeat": True}]}
    scene = Scene("g..A", rules="d20", g={"hp": 9, "actions": [hold]}, A={"hp": 9})
    scene.act("g", "Hold", "A", dice=[2])
    assert not scene["A"].able
    scene.play(SetStatus(scene["g"].id, Status.DEAD))
    assert not scene.battle.round
    assert scene["A"].able


@every_ruleset
def test_any_wound_wakes_a_sleeper_but_not_the_one_that_put_it_to_sleep(rules):
    dart = armed(rules, effects=[{"name": "asleep", "duration": "1 minute"}]) | caster(damage=3, type="fire")
    scene = Scene("Ab..c", rules=rules, A=dart, b=PLAIN, c=PLAIN)
    scene.act("A", "blade", "b", dice=[*HITS[rules], 4])
    assert scene["b"].condition("asleep").turns == 10
    scene.act("A", "spell", "b", lenient=True)
    assert not scene["b"].condition("asleep")


@every_ruleset
def test_a_death_effect_lands_unless_its_target_is_immune_to_death(rules):
    def odds(**target):
        return Scene("A.b", rules=rules, A=caster("death"), b=PLAIN | target).odds("A", "spell", "b").target

    assert (odds().lands, odds().down, odds(immune="death").down) == (1, 1, 0)
