import pytest

from tests.rules.rulesets.d20.fights import FIGHTER, MISS, attack_numbers, complaint, fight, in_hand
from tests.scenes import refusal

CLAWS = {"name": "claw", "bonus": "+9/+9", "damage": "1d6+6"}
BITE = {"name": "bite", "bonus": 4, "damage": "1d6+3"}
TROLL = {"hp": 63, "ac": 16, "attacks": [CLAWS, BITE]}
GREATSWORD = {"name": "greatsword", "bonus": "+8/+3", "damage": "2d6+3"}
DUELLIST = {"class": "fighter", "level": 6, "abilities": {"str": 18}, "attacks": ["longsword", "short sword"]}


def routines(sheet, attack):
    """Each routine that an attack can begin, as the bonus and the damage of each strike."""
    scene = fight("A", fight=False, A=sheet)
    return [
        " ".join(f"{strike.bonus.sum:+}:{strike.damage}" for strike in routine.strikes)
        for routine in scene.action("A", attack).full_attack.routines
    ]


def test_a_troll_claws_twice_and_bites_in_any_order_and_at_any_target():
    scene = fight("bAc", A=TROLL, b=FIGHTER, c=FIGHTER)
    scene.act("A", "claw", "b", dice=[6, 1])
    scene.act("A", "bite", "c", dice=[11, 2])
    assert "already acted" in refusal(scene.act, "A", "bite", "c")
    scene.act("A", "claw", "c", dice=[6, 3])
    assert (scene["b"].hp, scene["c"].hp) == (23, 16)
    assert "already acted" in refusal(scene.act, "A", "claw", "c")


@pytest.mark.parametrize(
    ("sheet", "attack", "expected"),
    [
        (
            TROLL | {"full_attack": "2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)"},
            "bite",
            ["+9:1d6+6 +9:1d6+6 +4:1d6+3"],
        ),
        (TROLL | {"full_attack": "2 griffes et morsure"}, "claw", ["+9:1d6+6 +9:1d6+6 +4:1d6+3"]),
        (TROLL | {"full_attack": "claws or bite"}, "bite", ["+4:1d6+3"]),
        (
            {
                "hp": 9,
                "attacks": [GREATSWORD, BITE, CLAWS],
                "full_attack": "greatsword and bite −1 (1d6+1 plus poison); or bite, 1 claw",
            },
            "bite",
            ["+4:1d6+3 +9:1d6+6", "+8:2d6+3 +3:2d6+3 -1:1d6+1"],
        ),
        (
            {"hp": 9, "base_attack": 4, "abilities": {"str": 18}, "attacks": ["2 claws", "bite"]},
            "bite",
            ["+8:1d4+4 +8:1d4+4 +3:1d6+2"],
        ),
        (
            {"hp": 9, "feats": ["multiattack"], "attacks": ["bite", "2 claws"]},
            "bite",
            ["+0:1d6 -2:1d4 -2:1d4"],
        ),
        (
            DUELLIST | {"feats": ["two-weapon fighting"]},
            "longsword",
            ["+8:1d8+4 +3:1d8+4 +8:1d6+2", "+10:1d8+4 +5:1d8+4"],
        ),
        (
            DUELLIST | {"full_attack": "longsword and short sword"},
            "longsword",
            ["+6:1d8+4 +1:1d8+4 +2:1d6+2", "+10:1d8+4 +5:1d8+4"],
        ),
        (
            DUELLIST
            | {
                "attacks": ["scimitar", "scimitar"],
                "feats": ["two weapon fighting", "improved two-weapon fighting"],
            },
            "attack:0",
            ["+6:1d6+4 +1:1d6+4 +6:1d6+2 +1:1d6+2", "+10:1d6+4 +5:1d6+4"],
        ),
        (
            DUELLIST | {"attacks": ["longbow"], "feats": ["rapid shot"]},
            "longbow",
            ["+6:1d8 +1:1d8", "+4:1d8 +4:1d8 -1:1d8"],
        ),
    ],
)
def test_routines_as_written_or_built_up(sheet, attack, expected):
    assert routines(sheet, attack) == expected


def test_two_weapons_are_both_in_hand_and_the_penalty_goes_with_the_second():
    scene = fight("Ab", A=DUELLIST | {"feats": ["two-weapon fighting"]}, b=FIGHTER)
    assert in_hand(scene["A"]) == ["longsword", "short sword"]
    assert attack_numbers(scene, "A", "longsword", "b")[0] == {"longsword": 10, "two weapons": -2}
    scene["A"].gear = scene["A"].gear[:1]
    assert attack_numbers(scene, "A", "longsword", "b")[0] == {"longsword": 10}


def test_one_weapon_alone_may_be_picked_and_leaves_the_other_no_strike():
    scene = fight("Ab", A=DUELLIST | {"feats": ["two-weapon fighting"]}, b=FIGHTER | {"ac": 30})
    scene.act("A", "longsword", "b", picks={"routine": "0"}, dice=[MISS])
    assert "already acted" in refusal(scene.act, "A", "short sword", "b")
    assert attack_numbers(scene, "A", "longsword", "b")[0] == {"longsword": 10, "further strike": -5}


def test_going_back_from_a_bow_draws_both_blades():
    ranger = DUELLIST | {"attacks": ["longbow", "dagger", "dagger"], "feats": ["two-weapon fighting"]}
    scene = fight("Ab", A=ranger, b=FIGHTER | {"ac": 30})
    scene.act("A", "attack:1", "b", dice=[MISS])
    assert in_hand(scene["A"]) == ["dagger", "dagger"]
    scene.act("A", "attack:2", "b", dice=[MISS])
    assert scene.battle.turn.strikes == 1


@pytest.mark.parametrize(
    ("written", "cause"),
    [("claws and byte", "did you mean “bite”"), ("99 claws", "from 1 to 20"), ("tail +3", "not one of")],
)
def test_a_full_attack_that_cannot_be_read_is_refused(written, cause):
    assert cause in complaint(A=TROLL | {"full_attack": written})
