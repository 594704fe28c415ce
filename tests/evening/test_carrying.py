"""The party goes on to the next map as it left the last."""

from dataclasses import replace

import pytest

from game.catalogue import Catalogue
from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.folders import MAPS
from game.play.table import Seating
from game.rules import gm
from game.rules.commands import EndTurn
from game.rules.conditions import PRONE
from game.rules.creature import Condition, Effect, Status
from game.rules.refusals import RefusalError
from game.saves.carrying import Party
from game.saves.game import Game
from game.saves.save_file import read_game
from game.saves.shelf import shelve
from tests.evening.windows import small_window

tell = Catalogue("en")


def begin(name, seating=None, seed=1):
    return Game.begin(load_encounter(MAPS / f"{name}.yaml"), seed, seating or Seating())


def heroes(battle):
    return {tell(creature.name): creature for creature in battle.present() if creature.is_hero}


def arrive(game, name):
    return Party.leaving(game).enter(load_encounter(MAPS / f"{name}.yaml")).battle()


@pytest.mark.parametrize(
    ("first", "second"), [("bridge", "crypt"), ("camp", "vault"), ("ledge", "gatehouse"), ("road", "market")]
)
def test_survivors_of_a_real_fight_arrive_as_they_left(first, second):
    game = begin(first, Seating({"heroes": "novice", "foes": "novice"}))
    while game.match.done < 110 and (command := game.match.computer_move()()):
        try:
            game.match.play(command, by_person=False)
        except RefusalError:
            game.match.play(EndTurn(), by_person=False)
    if game.match.battle.round:
        game.match.play(gm.StopFight())

    def state(battle):
        return {
            name: (c.hp, c.status, c.gear, c.sheet.card(), {key: n for key, n in c.counters.items() if n})
            for name, c in heroes(battle).items()
            if c.alive
        }

    left = state(game.match.battle)
    assert any(c.hp < c.sheet.hp for c in heroes(game.match.battle).values())
    assert left and state(arrive(game, second)) == left


def test_a_lost_arm_travels_but_not_the_dead_nor_what_belongs_to_one_fight():
    game = begin("camp")
    aldric, pipo = (heroes(game.match.battle)[name].id for name in ("Aldric", "Pipo"))
    arm = Condition("lost_arm", "Lost arm", effects=(Effect("hands", -1),))
    for condition in (arm, Condition("dazed", "Dazed", turns=3), Condition(PRONE, "Prone")):
        game.match.play(gm.Afflict(aldric, condition))
    game.match.play(gm.SetBudget(aldric, -3))
    game.match.play(gm.SetStatus(pipo, Status.DEAD))
    encounter = Party.leaving(game).enter(load_encounter(MAPS / "vault.yaml"))
    party = heroes(read_game(shelve(Game.begin(encounter, 1, Seating()), "Vault")).match.battle)
    assert [c for c in party["Aldric"].conditions if c.key != "flat_footed"] == [arm]
    assert "Pipo" not in party and not party["Aldric"].counters
    assert game.match.battle.creatures[aldric].condition("dazed")


def test_a_rider_stays_in_the_saddle_and_a_maintained_spell_ends():
    game = begin("road")
    party = heroes(game.match.battle)
    for key in (f"ward:by:{party['Oriane'].id}", "ward"):
        game.match.play(gm.Afflict(party["Sylve"].id, Condition(key, "Ward")))
    party = heroes(arrive(game, "market"))
    assert party["Isaure"].rides == party["Bayard"].id
    assert [condition.key for condition in party["Sylve"].conditions] == ["ward"]


def test_other_rules_are_refused_by_name():
    with pytest.raises(FileRefusedError) as refusal:
        arrive(begin("camp"), "road")
    assert all(name in tell(refusal.value.problems[0].cause) for name in ("d20", "Brigandyne"))


def test_a_bare_map_takes_the_partys_rules_unless_it_names_others():
    party, bare = Party.leaving(begin("camp")), load_encounter(MAPS / "tavern.tmx", "d20")
    assert len(heroes(party.enter(bare).battle())) == 4
    with pytest.raises(FileRefusedError):
        party.enter(replace(bare, map=replace(bare.map, rules="Brigandyne")))


def test_with_no_start_squares_the_party_waits_to_be_placed():
    bare = load_encounter(MAPS / "tavern.tmx")
    encounter = Party.leaving(begin("bridge")).enter(replace(bare, map=replace(bare.map, starts=())))
    assert sorted(tell(recruit.name) for recruit in encounter.bench) == ["Aldric", "Maëlle", "Pipo", "Ysolde"]


def test_two_faces_with_one_file_name_stay_apart():
    game = begin("bridge")
    pipo = heroes(game.match.battle)["Pipo"]
    game.portraits["face.png"] = b"Pipo"
    game.match.play(
        gm.Rewrite(pipo.id, pipo.name, pipo.sheet.model_copy(update={"portrait": "face.png"}).card())
    )
    encounter = Party.leaving(game).enter(
        replace(load_encounter(MAPS / "crypt.yaml"), portraits={"face.png": b"Ghoul"})
    )
    assert encounter.portraits[heroes(encounter.battle())["Pipo"].sheet.portrait] == b"Pipo"
    assert encounter.portraits["face.png"] == b"Ghoul"


def test_the_end_screen_leads_to_the_next_map_and_a_refusal_keeps_the_battle_open():
    game = begin("bridge")
    game.match.play(gm.SetHitPoints(heroes(game.match.battle)["Pipo"].id, 2))
    for foe in [creature for creature in game.match.battle.present() if not creature.is_hero]:
        game.match.play(gm.SetStatus(foe.id, Status.DEAD))
    with small_window(shelve(game, "Bridge")) as window:
        window.click("Next map…")
        window.drop(MAPS / "camp.yaml")
        assert window.screen.title.key == "ui.refused" and window.match.battle.over
        window.click("Close", tell(load_encounter(MAPS / "crypt.yaml").name), "Characters", "Pipo", "Armour")
        window.type("4")
        window.click("Save", "Close", "Begin")
        pipo = window.creature("Pipo")
        assert (pipo.hp, pipo.sheet.armour, len(heroes(window.match.battle))) == (2, 4, 4)
