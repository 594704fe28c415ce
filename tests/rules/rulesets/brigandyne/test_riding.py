from random import Random

import pytest

from game.board.terrain import Terrain
from game.play.context import Seating
from game.rules import gm
from game.rules.actions.action import Order
from game.rules.battle import Trap
from game.rules.commands import Act
from game.rules.creature import Status
from game.rules.errors import RefusalError
from game.rules.movement.budget import budget
from game.rules.movement.flight import flying_speed
from game.rules.movement.pushes import push
from game.rules.vision.view import view
from game.saves.game import Game
from tests.playing import play_at_random
from tests.rules.rulesets.brigandyne.fighters import (
    HORSE,
    WARHORSE,
    chance,
    conditions,
    fighter,
    goals,
    lost,
    mage,
    next_round,
    scene_of,
)
from tests.scenes import Scene, refusal

STYLE = {"styles": ["mounted combat"]}
STILL = {"knock_down": 0}


def riding(drawing="..... .Hb.. .A...", mount=WARHORSE, rider=None, **sheets):
    """A starts on H, the mount beside it."""
    return scene_of(drawing, A=fighter(mounted=True, **(rider or {})), H=mount, **sheets)


def attacked(dice, weapon="sword", **setting):
    scene = riding(b=fighter(weapon), **setting)
    scene.end_turn()
    scene.act("b", weapon, "A", dice=dice)
    return scene


def test_one_who_starts_on_a_mounts_square_rides_it_and_it_takes_that_side():
    scene = scene_of("Ah.b", h=HORSE | {"at": [0, 0]})
    assert (scene["A"].rides, scene["h"].side, scene.battle.turn_order) == (scene["h"].id, "heroes", (0, 1))


def test_mounting_costs_half_a_move_and_then_both_move_at_the_mounts_pace():
    scene = scene_of("AH..........b", H=HORSE)
    scene.act("A", "mount", "H")
    scene.move("A", (7, 0))
    assert (scene["A"].at, scene["H"].at, scene.battle.turn.spent) == ((7, 0), (7, 0), 10)


def test_nobody_mounts_from_afar_or_on_a_beast_too_small():
    scene = scene_of("AH.I.b", H=HORSE, I=HORSE)
    assert refusal(scene.act, "A", "mount", "I") == "That is out of arm’s reach."
    giant = scene_of("A.H.b .....", A=fighter(size=2), H=HORSE)
    assert refusal(giant.act, "A", "mount", "H") == "There is nobody there."


def test_a_rider_takes_its_mounts_size_and_its_own_back_on_a_free_square():
    scene = riding("AH...b ......", HORSE | {"size": 2})
    assert scene["A"].size == 2
    assert refusal(scene.act, "A", "dismount", (2, 1)) == "Pick a free square beside the mount."
    scene.act("A", "dismount", (3, 1))
    assert (scene["A"].size, scene["A"].at, scene["H"].at, budget(scene.battle, scene["A"])) == (
        1,
        (3, 1),
        (1, 0),
        7,
    )


@pytest.mark.parametrize(
    ("mount", "rider", "goal"), [(WARHORSE, {}, 60), (HORSE, STYLE, 70), (HORSE, {"tactics": ["charge"]}, 60)]
)
def test_a_charge_from_the_saddle_has_ten_on_those_on_foot(mount, rider, goal):
    assert chance(riding("AH....b", mount, rider), "A", "charge", "b") == goal


def test_an_untrained_mount_does_not_charge_by_itself():
    assert refusal(riding("AH....b", HORSE).act, "A", "charge", "b") == "That action is not available."


def test_a_charge_on_another_rider_has_no_bonus_and_no_knock_down():
    scene = riding("AH....ib", b=fighter(mounted=True), i=HORSE)
    scene.act("A", "charge", "b", dice=[44 + 1, 40])
    assert (goals(scene), scene["b"].rides) == ([50, 40], scene["i"].id)


@pytest.mark.parametrize(("face", "wound", "left"), [(47, 9 + 7, ["Prone"]), (51, 9, [])])
def test_after_a_hit_a_riding_test_knocks_down_for_its_ru(face, wound, left):
    scene = riding(rider={"specialities": [{"name": "équitation", "bonus": 10}]})
    scene.act("A", "sword", "b", dice=[24, face])
    assert (lost(scene, "b"), conditions(scene, "b")) == ([wound], left)


def test_a_wounded_rider_stays_up_on_a_riding_test():
    assert attacked([41, 40])["A"].rides is not None


def test_a_fall_deals_its_ru_whatever_the_armour_and_lands_beside_the_mount():
    scene = attacked([41, 47], rider={"armour": 5})
    assert (lost(scene, "A"), conditions(scene, "A"), scene["A"].distance(scene["H"])) == (
        [1 + 7],
        ["Prone"],
        1,
    )


def test_an_anti_cavalry_weapon_makes_that_twenty_harder():
    assert goals(attacked([41, 20], "spear")) == [55, 20]


def test_quality_three_unhorses_with_no_test():
    scene = attacked([12])
    assert (scene["A"].rides, lost(scene, "A")) == (None, [7 + 2])


def test_a_rider_defends_its_mount_and_tests_when_it_is_wounded():
    scene = riding(rider={"stats": {"com": 50}})
    scene.end_turn()
    scene.act("b", "sword", "A", {"at_mount": 1}, dice=[31, 40])
    assert (goals(scene), lost(scene, "A", "H")) == ([40, 40], [0, 6])


@pytest.mark.parametrize(
    ("rider", "weapon", "wound"), [({}, "sword", 12), (STYLE, "sword", 6), (STYLE, "spear", 10)]
)
def test_the_mounted_style_spares_the_double_wound_unless_the_weapon_is_anti_cavalry(rider, weapon, wound):
    scene = riding("AH....b", rider=rider, b=fighter(weapon))
    scene.act("A", "charge", "b", STILL, dice=[71, 1])
    assert lost(scene, "A") == [wound]


def test_a_felled_rider_leaves_the_saddle_and_a_lone_horse_wins_nothing():
    scene = attacked([41], rider={"hp": 2})
    assert (scene["H"].carries, scene["A"].distance(scene["H"]), scene.battle.winner) == (None, 1, "foes")


def test_a_felled_mount_throws_its_rider():
    scene = riding(mount=WARHORSE | {"hp": 2})
    scene.end_turn()
    scene.act("b", "sword", "H", dice=[43])
    assert (scene["A"].rides, lost(scene, "A"), conditions(scene, "A")) == (None, [3], ["Prone"])


@pytest.mark.parametrize(("spell", "dice"), [({}, [47]), ({"difficulty": "very easy"}, [7])])
def test_a_mount_felled_by_a_spell_throws_its_rider_for_the_spells_ru(spell, dice):
    scene = riding(mount=WARHORSE | {"hp": 2}, b=mage({"name": "bolt"} | spell))
    scene.end_turn()
    scene.act("b", "bolt", "H", dice=dice)
    assert (scene["A"].rides, lost(scene, "A"), conditions(scene, "A")) == (None, [7], ["Prone"])


def test_a_spell_of_quality_three_unhorses_with_no_test():
    scene = riding(b=mage())
    scene.end_turn()
    assert scene.odds("b", "bolt", "A").target.effects["prone"][1] == pytest.approx(0.3 + 0.3 * 0.6, abs=1e-3)
    scene.act("b", "bolt", "A", dice=[24])
    assert (scene["A"].rides, lost(scene, "A")) == (None, [4 + 4])


def test_a_mount_felled_by_a_delayed_spell_throws_its_rider_for_an_ru_of_its_own():
    scene = riding(mount=WARHORSE | {"hp": 2}, b=mage())
    scene.end_turn()
    scene.act("b", "bolt", "H", {"delay": "seconds"}, dice=[44])
    scene.end_turn()
    scene.end_turn()
    scene.end_turn(dice=[10])
    assert lost(scene, "A") == [10]


def test_a_mount_felled_by_a_trap_throws_its_rider():
    scene = riding(mount=WARHORSE | {"hp": 2}, traps=(Trap("spikes", ((1, 0),), '{"damage": "1d6"}'),))
    push(scene.ctx([99, 5, 8]), scene["H"], (0, -1))
    assert lost(scene, "A", "H") == [8, 2]


def test_a_mount_bleeds_and_recovers_as_the_round_ends_and_may_fall_under_its_rider():
    scene = riding(mount=WARHORSE | {"hp": 2})
    for condition in scene.battle.rules.conditions():
        if condition.key in ("bleed", "low_blow"):
            scene.play(gm.AddCondition(scene["H"].id, condition))
    next_round(scene)
    assert (lost(scene, "H"), conditions(scene, "H")) == ([1], ["Bleeding"])
    scene.end_turn()
    scene.end_turn(dice=[3])
    assert (lost(scene, "A", "H"), conditions(scene, "A")) == ([3, 2], ["Prone"])


def test_a_rider_with_nowhere_to_land_lies_under_its_mount():
    scene = scene_of("Abh", A=fighter(), h=HORSE | {"at": [0, 0]})
    scene.end_turn()
    scene.act("b", "sword", "A", dice=[12])
    assert (scene["A"].rides, scene["A"].at) == (None, (0, 0))


@pytest.mark.parametrize("name", "AH")
def test_a_push_or_the_gm_moves_both(name):
    scene = riding()
    push(scene.ctx(), scene[name], (0, -1))
    assert scene["A"].at == scene["H"].at == (1, 0)
    scene.play(gm.Place(scene[name].id, (4, 2)))
    assert scene["A"].at == scene["H"].at == (4, 2)


def test_a_pit_takes_both():
    scene = riding(C=fighter(), drawing="....C .Hb.. .A...")
    scene.play(gm.Paint(((0, 1),), Terrain.PIT))
    push(scene.ctx([1, 1, 1, 1]), scene["A"], (-1, 0))
    scene.play(gm.SetFog(False))
    assert [(scene[name].at, scene[name].standing) for name in "AH"] == [((0, 1), False)] * 2
    assert scene["A"].rides is None


@pytest.mark.parametrize("status", [Status.UNCONSCIOUS, Status.DEAD, Status.REMOVED])
@pytest.mark.parametrize("name", "AH")
def test_the_gm_may_fell_or_remove_either_and_bring_it_back(name, status):
    scene = riding("....C .Hb.. .A...")
    thrown = name == "H" and status is not Status.REMOVED
    scene.play(gm.SetStatus(scene[name].id, status), dice=[6] * thrown)
    assert lost(scene, "A") == [6 * thrown]
    assert (scene["A"].rides, scene["H"].carries) == (None, None)
    scene.play(gm.SetStatus(scene[name].id, Status.STANDING))
    assert (scene["A"].rides, scene["A"].standing, scene["H"].standing) == (None, True, True)


def test_the_two_are_hidden_and_shown_together():
    scene = riding("....C .Hb.. .A...")
    for name, hidden in (("A", True), ("H", False), ("H", True), ("A", False)):
        scene.play(gm.Hide(scene[name].id, hidden))
        assert scene["A"].hidden == scene["H"].hidden == hidden


def test_a_rider_leaps_clear_of_a_blast_with_its_mount():
    flask = {"name": "flask", "damage": 0, "range": 6, "area": "burst"}
    scene = riding("AH....b", b=fighter(flask))
    scene.end_turn()
    scene.act("b", "flask", (2, 0), dice=[23, 40])
    assert (scene["A"].at, scene["H"].at, lost(scene, "A", "H")) == ((0, 0), (0, 0), [0, 0])


def test_the_rider_is_the_default_target():
    scene = riding()
    assert scene.action("b", "sword").affected(scene.battle, scene["b"], Order((1, 1))) == [scene["A"]]
    assert refusal(scene.play, Act(scene["H"].id, "guard")) == "H moves with its rider."


@pytest.mark.parametrize("seed", range(6))
def test_riders_and_mounts_stay_whole_whatever_players_and_the_gm_do(seed):
    luck, rider = Random(seed), fighter("spear", mounted=True, tactics=["unbalance"], hp=25)
    encounter = scene_of(
        "AH...... ........ ........ BI...cj. ........ ......dk",
        **dict.fromkeys("ABcd", rider),
        H=WARHORSE | {"size": 2},
        I=HORSE,
        j=WARHORSE,
        k=HORSE,
    ).encounter
    match = Game.begin(encounter, seed, Seating()).match
    for _ in range(150):
        who, battle = luck.randrange(8), match.battle
        if match.pending or (battle.round and luck.random() < 0.7):
            play_at_random(match, luck)
        else:
            meddling = [
                gm.SetStatus(who, luck.choice([*Status, *[Status.STANDING] * 6])),
                gm.Place(who, (luck.randrange(7), luck.randrange(5))),
                gm.SetHitPoints(who, luck.choice([0, 20, 20])),
                gm.SetSide(who, luck.choice(["heroes", "foes"])),
                gm.Hide(who, luck.random() < 0.2),
                gm.SetSheet(who, "x", battle.creatures[luck.randrange(8)].sheet.to_json()),
            ]
            try:
                match.play(luck.choice(meddling))
            except RefusalError:
                continue
        battle = match.battle
        for creature in () if match.pending else battle.creatures.values():
            assert all(square in battle.board for square in creature.squares)
            if creature.rides is None:
                assert creature.size == creature.sheet.size
                assert creature.carries is None or battle.creatures[creature.carries].rides == creature.id
                continue
            mount = battle.creatures[creature.rides]
            assert (creature.standing, mount.standing, mount.carries) == (True, True, creature.id)
            assert (mount.at, mount.size, mount.side) == (creature.at, creature.size, creature.side)
            for side in ("heroes", "foes"):
                known = view(battle, side).creatures
                assert (creature.id in known) == (mount.id in known)


@pytest.mark.parametrize(("drawing", "told"), [("AH...b", False), ("A...H...b", True)])
def test_the_log_tells_of_a_rider_with_no_mount_nearby(drawing, told):
    scene = riding(drawing)
    scene.battle = scene.encounter.empty_battle()
    scene.play(scene.encounter.deployment())
    assert any("A starts on foot" in line for line in scene.log) is told


def test_a_rider_cannot_ride_down_its_own_mount():
    scene = riding("AH...b")
    odds = scene.odds("A", "sword", "H")
    assert odds.target.expected_damage > 0
    assert "prone" not in odds.target.effects


def by_a_pit(mount, **rider):
    sheets = {"A": fighter(mounted=True, **rider), "H": HORSE | {"size": 1} | mount, "b": fighter()}
    return Scene("H.O..b A.O...", rules="brigandyne", **sheets)


def on_a_griffon():
    """Over the pit, at (2, 0)."""
    scene = by_a_pit({"fly": 9})
    scene.move("A", (2, 0))
    return scene


def test_a_flying_mount_carries_its_rider_over_a_pit_at_its_own_speed():
    scene = on_a_griffon()
    assert budget(scene.battle, scene["A"]) == 9
    push(scene.ctx(), scene["A"], (0, 1))
    assert (scene["A"].at, scene["H"].at, lost(scene, "A")) == ((2, 1), (2, 1), [0])


def test_a_rider_who_could_fly_keeps_to_the_ground_on_a_horse():
    scene = by_a_pit({}, fly=12)
    assert not flying_speed(scene.battle, scene["A"]) and (3, 0) not in scene.reach("A")


def test_a_rider_whose_mount_dies_over_a_pit_falls_into_it():
    scene = on_a_griffon()
    scene.play(gm.SetStatus(scene["H"].id, Status.DEAD), dice=[2, 3])
    assert (scene["A"].rides, scene["A"].status, lost(scene, "A")) == (None, Status.UNCONSCIOUS, [5])
