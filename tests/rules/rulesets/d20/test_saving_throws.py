import json

import pytest

from game.content.loading import load_encounter
from game.play.context import Seating
from game.play.requests import RowAnswer
from game.rules.battle import Trap
from game.rules.commands import Command, Move
from game.rules.rulesets.d20.tables import D20Trap
from game.saves.game import Game
from tests.playing import state_of
from tests.rules.rulesets.d20.fights import (
    FIGHTER,
    GUARD,
    HIT,
    MISS,
    attack_numbers,
    card,
    conditions,
    fight,
    in_hand,
)
from tests.scenes import ENGLISH, ROOT

PASSIVE = {"passive_saves": True}
TARGET = GUARD | {"saves": {"fort": 4, "ref": 3, "will": 1}}


def caster(*spells, **more):
    return {"hp": 30, "caster_level": 3, "abilities": {"int": 16, "wis": 12}, "spells": list(spells)} | more


def trapped(options=None, **trap):
    traps = (Trap("Darts", ((1, 0),), json.dumps({"damage": "1d6+4"} | trap)),)
    return fight("A...b", options=options, traps=traps, A=TARGET, b=FIGHTER)


def test_passive_defences_are_ten_plus_the_save_and_ac_folds_into_reflex():
    figures = card(fight("Ab", options=PASSIVE, A=FIGHTER, b=TARGET), "b")
    assert [figures[name] for name in ("Ref", "Touch", "Fort", "Will")] == ["16", "13", "14", "11"]


@pytest.mark.parametrize(
    ("touch", "surprised", "reflex"),
    [(False, False, 21), (True, False, 16), (False, True, 18), (True, True, 13)],
)
def test_what_counts_against_each_kind_of_attack(touch, surprised, reflex):
    """Level +3, DEX +2, dodge +1, and 5 from armour, shield and hide."""
    rogue = {"class": "rogue", "level": 2, "abilities": {"dex": 14}, "armour": "leather", "shield": 1}
    rogue |= {"natural": 2, "bonuses": [{"to": "ac", "amount": 1, "type": "dodge"}]}
    attacker = {"hp": 9, "attacks": [{"name": "dagger", "touch": touch}]}
    scene = fight("Ab", fight=not surprised, options=PASSIVE, A=attacker, b=rogue)
    if surprised:
        scene.play(Command(), dice=[20, 1])
    assert sum(attack_numbers(scene, "A", "dagger", "b")[1].values()) == reflex


@pytest.mark.parametrize(("kind", "reflex"), [("racial", "11"), ("dodge", "12"), (None, "12")])
@pytest.mark.parametrize("totals", [{}, {"ac": 11, "saves": {"ref": 1}}])
def test_bonuses_of_one_type_overlap_but_dodge_bonuses_stack(kind, reflex, totals):
    bonuses = [{"to": to, "amount": 1, "type": kind} for to in ("ac", "ref")]
    scene = fight("Ab", options=PASSIVE, A={"hp": 5, "bonuses": bonuses} | totals, b=FIGHTER)
    assert card(scene, "A")["Ref"] == reflex


@pytest.mark.parametrize(
    ("spell", "more", "bonus"),
    [
        ("daze", {}, {"INT": 3, "caster level": 3}),
        ("sound burst", {}, {"WIS": 1, "caster level": 3}),
        ("daze", {"class": "cleric"}, {"WIS": 1, "caster level": 3}),
        ("daze", {"casting": "cha"}, {"caster level": 3}),
        ("daze", {"feats": ["spell penetration"]}, {"INT": 3, "caster level": 3, "penetration": 2}),
        (
            "daze",
            {"feats": ["greater spell penetration"]},
            {"INT": 3, "caster level": 3, "penetration": 4},
        ),
    ],
)
def test_a_spell_rolls_its_ability_and_caster_level(spell, more, bonus):
    scene = fight("A..b", options=PASSIVE, A=caster(spell, **more), b=TARGET)
    assert attack_numbers(scene, "A", spell, "b")[0] == bonus


@pytest.mark.parametrize(
    ("options", "face", "dazed"),
    [(None, 11, True), (None, 12, False), (PASSIVE, 5, True), (PASSIVE, 4, False)],
)
def test_the_defender_rolls_a_save_unless_saves_are_passive(options, face, dazed):
    scene = fight("A..b", options=options, A=caster("daze"), b=TARGET)
    scene.act("A", "daze", "b", dice=[face])
    assert conditions(scene["b"]) == ["Dazed"] * dazed
    assert next(line for line in scene.log if "d20" in line).startswith("A" if options else "b")


@pytest.mark.parametrize("dc", [2, 11, 15, 22, 40])
@pytest.mark.parametrize("save", ["fort", "ref", "will"])
def test_a_fixed_dc_keeps_its_odds_when_it_is_made_passive(dc, save):
    gaze = {"hp": 9, "attacks": [{"name": "gaze", "damage": 1, "range": 5, "dc": dc, "save": save}]}
    rolled, passive = (
        fight("A.b", options=o, A=gaze, b=TARGET).odds("A", "gaze", "b") for o in (None, PASSIVE)
    )
    assert rolled.hit == pytest.approx(passive.hit)


def test_under_passive_saves_the_attacker_rolls_for_a_critical_row():
    scene = fight("Ab", options=PASSIVE, A=FIGHTER, b=TARGET)
    scene.act("A", "sword", "b", dice=[19, MISS, 1, 8, 11])
    assert scene.log[-2].startswith(
        "A · Toppling blow on b: d20 [11] (from DC 15 +3) = 14 against Fortitude 14"
    )
    assert conditions(scene["b"]) == ["Prone"]


@pytest.mark.parametrize(("options", "faces"), [(None, [18, 13]), (PASSIVE, [2, 6])])
def test_a_fireball_is_halved_by_a_save_which_steps_out_or_is_six_harder(options, faces):
    scene = fight("A...b.c.", options=options, A=caster("fireball"), b=TARGET, c=TARGET)
    scene.act("A", "fireball", (4, 0), dice=[*faces, 3, 4, 4], choose=[(7, 0)])
    assert "no step −6" in next(line for line in scene.log if "d20" in line)
    assert [(scene[name].hp, scene[name].at) for name in "bc"] == [(19, (4, 0)), (25, (7, 0))]


def test_without_area_dodge_a_save_neither_moves_nor_suffers():
    scene = fight("A...b.", options={"area_dodge": False}, A=caster("fireball"), b=TARGET)
    scene.act("A", "fireball", (3, 0), dice=[13, 3, 4, 4])
    assert (scene["b"].hp, scene["b"].at) == (25, (4, 0))


def test_a_sound_burst_hurts_everyone_and_stuns_those_who_fail():
    scene = fight("A..bc#", options={"area_dodge": False}, A=caster("sound burst"), b=TARGET, c=TARGET)
    scene.act("A", "sound burst", (3, 0), dice=[9, 8, 5])
    assert [(scene[name].hp, conditions(scene[name])) for name in "bc"] == [(25, []), (25, ["Stunned"])]
    assert in_hand(scene["c"]) == []


def test_a_touch_ignores_armour_and_a_confirmed_20_doubles_it():
    scene = fight("A..b", A=caster("ray of frost"), b=TARGET)
    assert attack_numbers(scene, "A", "ray of frost", "b")[1] == {"AC": 15, "touch": -3}
    scene.act("A", "ray of frost", "b", dice=[20, HIT, 3])
    assert scene["b"].hp == 24


@pytest.mark.parametrize(
    ("spell", "level", "dice"),
    [
        ("magic missile", 2, "1d4+1"),
        ("magic missile", 3, "2d4+2"),
        ("magic missile", 20, "5d4+5"),
        ("fireball", 12, "10d6"),
        ("cure light wounds", 7, "1d8+5"),
    ],
)
def test_spells_grow_with_caster_level_up_to_their_limit(spell, level, dice):
    assert str(fight("A.b", A=caster(spell, caster_level=level), b=TARGET).action("A", spell).dice) == dice


def test_a_cure_heals_by_touch():
    scene = fight("AB..c", A=caster("cure light wounds"), B=FIGHTER | {"wounds": 20}, c=FIGHTER)
    scene.act("A", "cure light wounds", "B", dice=[4])
    assert scene["B"].hp == 17


def test_a_blessing_reaches_allies_only_and_runs_out():
    scene = fight("AB..c", A=caster("bless", caster_level=1), B=FIGHTER, c=FIGHTER)
    scene.act("A", "bless")
    assert [conditions(scene[name]) for name in "ABc"] == [["bless"], ["bless"], []]
    assert attack_numbers(scene, "B", "sword", "c")[0] == {"sword": 5, "bless": 1}
    for _ in range(29):
        scene.end_turn()
    assert conditions(scene["B"]) == ["bless"]
    scene.end_turn()
    assert conditions(scene["B"]) == []


def test_mage_armour_overlaps_with_armour_that_is_worn():
    scene = fight("A..b", A=caster("mage armour", armour="leather"), b=FIGHTER)
    scene.act("A", "mage armour", "A")
    assert attack_numbers(scene, "b", "sword", "A")[1] == {"AC": 12, "mage armour": 2}


def test_a_weapon_with_an_area_and_no_dc_rolls_against_each_touch_ac():
    flask = {
        "hp": 9,
        "attacks": [{"name": "flask", "bonus": 2, "damage": "1d6", "range": 6, "area": "burst"}],
    }
    scene = fight("A..bc", A=flask, b=TARGET, c=TARGET)
    scene.act("A", "flask", (3, 0), dice=[10, 9, 6])
    assert (scene["b"].hp, scene["c"].hp) == (24, 30)


@pytest.mark.parametrize(
    ("options", "trap", "dice", "hp"),
    [
        (None, {"dc": 15}, [12], 30),
        (None, {"dc": 15}, [11, 2], 24),
        (None, {"dc": 15, "on_save": "half"}, [12, 2], 27),
        (None, {"bonus": 5}, [10, 2], 24),
        (PASSIVE, {"dc": 15}, [10, 2], 24),
        (PASSIVE, {"dc": 15, "on_save": "half"}, [9], 30),
        (PASSIVE, {"bonus": 5}, [10], 30),
        (PASSIVE, {"bonus": 5}, [11, 2], 24),
    ],
)
def test_a_trap_asks_for_a_save_or_attacks_and_a_passive_one_never_deals_half(options, trap, dice, hp):
    scene = trapped(options, **trap)
    scene.move("A", (2, 0), dice=dice)
    assert (scene["A"].at, scene["A"].hp) == ((1, 0), hp)


def test_a_trap_stops_a_move_and_undo_then_redo_gives_the_same_state():
    encounter = trapped(PASSIVE, bonus=40, effects=["prone"]).encounter
    match = Game.begin(encounter, 3, Seating(real_dice=("heroes", "foes"))).match
    match.answer_group([RowAnswer(0, 20), RowAnswer(1, 1)])
    before = state_of(match.battle)
    match.play(Move(0, ((1, 0), (2, 0))))
    after = state_of(match.battle)
    assert (match.battle.creatures[0].at, conditions(match.battle.creatures[0])) == ((1, 0), ["Prone"])
    match.undo()
    assert state_of(match.battle) == before
    match.redo()
    assert state_of(match.battle) == after


def test_the_vaults_darts_and_blades_make_attack_rolls():
    battle = load_encounter(ROOT / "maps" / "vault.yaml").battle()
    bonuses = {ENGLISH(trap.name): battle.rules.read(trap.sheet_json, D20Trap).bonus for trap in battle.traps}
    assert bonuses == {"Poisoned darts": 8, "Scything blade": 8, "Falling block": 5, "Jet of flame": None}


@pytest.mark.parametrize("save", [{"dc": 12}, {"save": "fort"}, {"on_save": "half"}])
def test_a_trap_with_an_attack_bonus_refuses_a_save_unless_it_comes_from_a_saved_game(save):
    with pytest.raises(ValueError, match="either"):
        D20Trap.model_validate({"bonus": 8} | save)
    assert D20Trap.model_validate_json(json.dumps({"bonus": 8} | save)).bonus == 8


def test_an_attack_bonus_may_be_added_to_the_dc_of_the_trap_template():
    assert D20Trap.model_validate({"damage": "1d6", "dc": 15, "bonus": 8}).bonus == 8
