import pytest

from game.board.terrain import Room
from game.rules.actions.action import Order
from game.rules.creature import standing_at
from tests.scenes import Scene, refusal

MISS = 90
ALTERNATING = {"diagonals": "alternating"}
FIVE_DIAGONALS = "A..... ...... ...... ...... ...... .....b"


def armed(**weapon):
    return {"attacks": [{"name": "it", "damage": "1d6"} | weapon]}


@pytest.mark.parametrize(
    ("drawing", "weapon", "options", "reason"),
    [
        ("A. .b", {}, {}, None),
        ("A.b", {}, {}, "Too far: 2 squares, for a range of 1."),
        ("A# #b", {}, {}, "A wall is in the way."),
        ("A.. ... ..b", {"range": "reach"}, {}, None),
        ("Ab", {"range": "reach"}, {}, None),
        (
            "Ab",
            {"range": "reach"},
            {"reach": "exactly_two"},
            "Too close: this weapon strikes at exactly 2 squares.",
        ),
        ("ATb", {"range": "reach"}, {}, "An obstacle is in the way."),
        ("AOb", {"range": "reach"}, {}, None),
        ("A.=.b", {"range": "ranged"}, {}, "A window is in the way."),
        ("A.+.b", {"range": "ranged"}, {}, "A closed door is in the way."),
        ("A./.b", {"range": "ranged"}, {}, None),
        ("A...b", {"range": 3}, {}, "Too far: 4 squares, for a range of 3."),
        (FIVE_DIAGONALS, {"range": 5}, {}, None),
        (FIVE_DIAGONALS, {"range": 6}, ALTERNATING, "Too far: 7 squares, for a range of 6."),
        (FIVE_DIAGONALS, {"range": 7}, ALTERNATING, None),
        ("A.. ... ..b", {"range": 2}, ALTERNATING, "Too far: 3 squares, for a range of 2."),
        ("A.. ... ..b", {"range": "reach"}, ALTERNATING, None),
    ],
)
def test_what_an_attack_can_name(drawing, weapon, options, reason):
    scene = Scene(drawing, options=options, A=armed(**weapon), b={})
    if reason:
        assert refusal(scene.act, "A", "it", "b") == reason
    else:
        scene.act("A", "it", "b", dice=[MISS])
        assert scene.battle.turn.actions == 0


def test_creatures_block_shots_only_if_the_encounter_says_so():
    sheets = {"A": armed(range="ranged"), "B": {}, "c": {}}
    Scene("A.B.c", **sheets).act("A", "it", "c", dice=[MISS])
    crowded = Scene("A.B.c", options={"creatures_block_shots": True}, **sheets)
    assert refusal(crowded.act, "A", "it", "c") == "A creature is in the way."


def test_a_large_creature_uses_its_best_square():
    scene = Scene("A.#.. ....b", A=armed(range="ranged") | {"size": 2}, b={})
    assert scene.action("A", "it").reaches(scene.battle, scene["A"], scene["b"])


def test_an_explosion_hurts_exactly_what_it_highlights_allies_included():
    scene = Scene("A..Bc#d", A=armed(range="ranged", area="explosion"), B={}, c={}, d={})
    assert scene.action("A", "it").covers(scene.battle, scene["A"], Order((4, 0))) == {(2, 0), (3, 0), (4, 0)}
    scene.act("A", "it", (4, 0), dice=[30, MISS, MISS, 5])
    assert [scene[name].hp for name in "ABcd"] == [14, 9, 9, 14]


def test_a_room_attack_takes_everyone_else_in_the_room():
    hall = Room("hall", frozenset((x, 0) for x in range(3)))
    scene = Scene("ABc/d", rooms=(hall,), A=armed(area="room"), B={}, c={}, d={})
    assert scene.action("A", "it").affected(scene.battle, scene["A"], Order((0, 0))) == [
        scene["B"],
        scene["c"],
    ]


def test_outside_any_room_it_carries_as_far_as_the_gm_says():
    scene = Scene("A.bc", options={"room_distance": 2}, A=armed(area="room"), b={}, c={})
    assert scene.action("A", "it").affected(scene.battle, scene["A"], Order((0, 0))) == [scene["b"]]


def test_one_action_a_turn_and_no_more_uses_than_the_sheet_gives():
    scene = Scene("Ab", A=armed(uses=2), b={})
    for reason in ("A has already acted this turn.", "There are no uses of it left."):
        scene.act("A", "it", "b", dice=[MISS])
        assert refusal(scene.act, "A", "it", "b") == reason
        scene.end_turn()
        scene.end_turn()


def test_a_shot_previewed_from_another_square_is_not_blocked_by_the_archer_itself():
    scene = Scene("..A.b", options={"creatures_block_shots": True}, A=armed(range=6), b={})
    assert scene.action("A", "it").reaches(scene.battle, standing_at(scene["A"], (0, 0)), scene["b"])
