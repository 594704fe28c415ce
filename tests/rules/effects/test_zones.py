"""Zones, auras and summons."""

import pickle

from game.practice.auto_battle import picklable_copy
from game.rules.checks import total
from game.rules.creature import DEAD, REMOVED
from game.rules.gm import Place, RemoveZone, SetFog, SetStatus, StopFight
from game.rules.movement.budget import movement_left
from game.rules.vision.view import as_imagined, view
from tests.rules.effects.sheets import FAILS, PLAIN, SAVES, caster, complaint, every_ruleset, names
from tests.scenes import ENGLISH, Scene

FLAMES = {"name": "zone", "turns": 2, "effects": [{"name": "damage", "dice": "1d6", "type": "fire"}]}
WEB = {"name": "zone", "label": "Web", "difficult": True, "effects": [{"name": "stuck", "repeat": True}]}


def next_round(scene, turns):
    for _ in range(turns):
        scene.end_turn()


@every_ruleset
def test_flames_burn_whoever_is_there_enters_or_starts_a_turn_in_them(rules):
    scene = Scene("A...b ...c.", rules=rules, A=caster(FLAMES, area="wall 3"), b=PLAIN, c=PLAIN)
    scene.act("A", "spell", (3, 0), dice=[2])
    scene.end_turn()
    scene.move("b", (2, 0), dice=[3])
    scene.end_turn(dice=[4])
    assert [scene[name].hp for name in "bc"] == [37, 34]
    assert (scene["b"].at, names(scene["b"]), names(scene["c"])) == ((2, 0), [], ["spell"])


def test_a_zone_lasts_on_its_casters_clock_even_if_the_caster_falls():
    scene = Scene("bA.... C.....", b=PLAIN, A=caster(FLAMES), C=PLAIN)
    scene.end_turn()
    scene.act("A", "spell", (4, 0))
    next_round(scene, 5)
    assert scene.active == "b" and scene.battle.zones
    scene.end_turn()
    assert not scene.battle.zones
    scene.act("A", "spell", (4, 0))
    scene.play(SetStatus(scene["A"].id, DEAD))
    next_round(scene, 5)
    assert not scene.battle.zones


@every_ruleset
def test_a_web_stops_a_walk_until_a_later_save_breaks_free(rules):
    scene = Scene("A.....b", rules=rules, A=caster(WEB, dc=15, save="ref"), b=PLAIN)
    scene.act("A", "spell", (4, 0))
    scene.end_turn()
    assert scene.reach("b").costs()[3, 0] == 4
    scene.move("b", (2, 0), dice=[FAILS[rules]])
    assert (scene["b"].at, names(scene["b"])) == ((4, 0), ["Web", "Stuck"])
    assert movement_left(scene.battle, scene["b"]) == 0
    scene.end_turn(dice=[SAVES[rules], *[1, 10] * (rules == "adnd")])
    assert names(scene["b"]) == ["Web"]


def test_the_stuck_save_once_a_turn_and_are_freed_when_the_web_goes():
    scene = Scene("A.b", rules="d20", A=caster(WEB | {"turns": 2}, dc=15, save="ref"), b=PLAIN)
    scene.act("A", "spell", (2, 0), dice=[1])
    for dice in ([], [1], [], [1]):
        scene.end_turn(dice=dice)
    assert (scene.battle.zones, names(scene["b"])) == ((), [])


def test_a_zone_is_not_skipped_by_passing_through_a_friend_in_it():
    scene = Scene("A...cb", A=caster(FLAMES), b=PLAIN, c=PLAIN)
    scene.act("A", "spell", (4, 0), dice=[1])
    scene.end_turn()
    scene.move("b", (2, 0), dice=[5])
    assert (scene["b"].at, scene["b"].hp) == ((2, 0), 35)


def test_fliers_pass_over_a_zone_on_the_ground():
    scene = Scene("A...b", A=caster(FLAMES | {"ground": True}), b=PLAIN | {"fly": 6})
    scene.act("A", "spell", (3, 0))
    scene.end_turn()
    scene.move("b", (2, 0))
    assert scene["b"].hp == 40


def test_timed_zones_end_with_the_fight_and_the_ground_is_as_it_was():
    scene = Scene("A...b", A=caster(WEB | {"turns": 9}, dc=14), b=PLAIN)
    scene.act("A", "spell", (2, 0))
    assert scene.battle.board.cost((2, 0)) == 2
    scene.play(StopFight())
    assert (scene.battle.zones, scene.battle.board.cost((2, 0))) == ((), 1)


def test_the_odds_of_a_zone_count_what_it_does_at_once():
    scene = Scene("A...b", rules="d20", A=caster(WEB, area="circle 1", dc=15, save="ref"), b=PLAIN)
    [(_, chance)] = (v for key, v in scene.odds("A", "spell", "b").target.effects.items() if key == "stuck")
    assert round(chance, 9) == 0.7 and not scene.battle.zones


def test_the_party_does_not_know_of_a_zone_out_of_its_sight():
    scene = Scene("A.#b..", b=caster(WEB, dc=14), A=PLAIN, options={"fog": True})
    scene.battle.fog = True
    scene.act("b", "spell", (5, 0), lenient=True)
    known = view(scene.battle, "heroes")
    assert scene.battle.zones and (known.zones, known.board.slowed) == ((), frozenset())


def test_the_party_can_aim_beside_a_zone_whose_caster_it_does_not_see():
    scene = Scene("A...#b", A=PLAIN, b=caster({"name": "zone", "effects": ["prone"]}))
    scene.battle.fog = True
    scene.act("b", "spell", (2, 0), lenient=True)
    imagined = as_imagined(view(scene.battle, "heroes"))
    assert (len(imagined.zones), list(imagined.creatures)) == (1, [scene["A"].id])


def test_two_zones_that_push_into_each_other_are_cut_off():
    gust = {"name": "zone", "effects": ["push"]}
    scene = Scene("A.b...C", A=caster(gust), b=PLAIN, C=caster(gust))
    scene.act("C", "spell", (3, 0), lenient=True)
    scene.act("A", "spell", (2, 0))
    assert "The chain stops here" in scene.log[-1]


@every_ruleset
def test_an_aura_gives_its_modifier_for_as_long_as_one_is_near(rules):
    courage = {"name": "courage", "aura": 1, "only": "allies", "effects": [{"name": "modifier", "amount": 2}]}
    scene = Scene(
        "B.A.... ..c....", rules=rules, B=PLAIN, A=PLAIN | {"traits": [courage]}, c=PLAIN, options={}
    )
    scene.play(Place(scene["B"].id, (1, 0)))
    assert [[m.value for m in scene[name].modifiers("attack")] for name in "BAc"] == [[2], [], []]
    scene.play(Place(scene["A"].id, (6, 0)))
    assert names(scene["B"]) == []


def test_two_auras_of_one_name_burn_once_at_a_turns_start():
    heat = {
        "name": "heat",
        "aura": 1,
        "only": "enemies",
        "effects": [{"name": "damage", "dice": 3, "type": "fire"}],
    }
    scene = Scene("bAc", b=PLAIN | {"traits": [heat]}, A=PLAIN, c=PLAIN | {"traits": [heat]})
    scene.end_turn()
    assert [scene[name].hp for name in "bAc"] == [40, 37, 40]


@every_ruleset
def test_a_summons_acts_after_its_caster_and_leaves_when_its_time_is_up(rules):
    scene = Scene("A....b", rules=rules, A=caster({"name": "summon", "kind": "wolf", "turns": 1}), b=PLAIN)
    scene.act("A", "spell", (2, 0))
    scene.end_turn()
    assert (scene.active, scene["Wolf"].side, scene["Wolf"].at) == ("Wolf", "heroes", (2, 0))
    scene.end_turn()
    if rules != "adnd":
        scene.end_turn()
        assert (scene.active, scene["Wolf"].status) == ("A", REMOVED)


def test_summons_that_fall_vanish_and_those_with_no_room_never_come():
    scene = Scene("A..b", A=caster({"name": "summon", "kind": "wolf", "count": "1d4"}), b=PLAIN)
    scene.act("A", "spell", (2, 0), dice=[3])
    assert len(scene.battle.creatures) == 4 and "no room" in scene.log[-1]
    scene.play(SetStatus(2, DEAD))
    assert scene.battle.creatures[2].status is REMOVED


@every_ruleset
def test_a_battle_sent_to_another_process_can_still_summon(rules):
    scene = Scene("A....b", rules=rules, A=caster({"name": "summon", "kind": "wolf"}), b=PLAIN)
    scene.action("A", "spell")  # This fills the ruleset's caches, which must stay behind.
    scene.battle = pickle.loads(pickle.dumps(picklable_copy(scene.battle)))
    scene.act("A", "spell", (2, 0))
    assert scene["Wolf"].standing


def test_an_unknown_kind_and_a_zone_in_a_zone_are_refused():
    assert "wolf" in complaint(**caster({"name": "summon", "kind": "wolff"}))
    assert "cannot be laid" in complaint(**caster({"name": "zone", "effects": ["zone"]}))


def test_one_in_two_webs_is_freed_only_when_both_are_gone():
    scene = Scene("A...b", rules="d20", A=caster(WEB, area="circle 1", dc=14), b=PLAIN)
    scene.act("A", "spell", (4, 0), dice=[1])
    scene.act("A", "spell", (3, 0), lenient=True)
    first, second = scene.battle.zones
    scene.play(RemoveZone(first.key))
    assert scene["b"].condition("stuck")
    scene.play(RemoveZone(second.key))
    assert not scene["b"].conditions


@every_ruleset
def test_the_traits_of_an_unseen_creature_act_without_their_names(rules):
    burn = {"name": "damage", "dice": 2, "type": "fire"}
    lich = PLAIN | {
        "traits": [
            {"name": "Lich's chill", "aura": 3, "effects": [{"name": "modifier", "amount": -1}, burn]},
            {"name": "Lich's curse", "aura": 3, "dc": 15, "effects": [burn | {"turns": 2}]},
            {"name": "Lich's wail", "when": "turn_end", "radius": 3, "effects": [burn]},
        ]
    }
    scene = Scene("A.....b", rules=rules, options={"lighting": "dark"}, b=lich, A=PLAIN)
    scene.play(SetFog(True))
    scene.move("b", (3, 0))
    scene.end_turn(dice=[FAILS[rules]])
    assert scene["A"].hp == 36 and total(scene["A"].modifiers("attack")) == -1
    told = [ENGLISH(line.text) for line in scene.battle_log.lines(for_players=True)]
    assert set(names(scene["A"])) == {"Something unseen"} and "Lich" not in " ".join(told)
    scene.play(SetFog(False))
    assert "Lich's chill" in names(scene["A"])


def test_one_who_teleports_out_of_a_web_is_no_longer_stuck():
    scene = Scene("A...b", rules="d20", A=caster(WEB, dc=14), b=caster("teleport"))
    scene.act("A", "spell", (4, 0), dice=[1])
    scene.end_turn()
    scene.act("b", "spell", (2, 0))
    assert not scene["b"].conditions
