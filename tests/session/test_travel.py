"""The party goes from map to map, and each map stays as it was left."""

import json
import os
import shutil
import sys
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pygame
import pytest

from game.board.terrain import Terrain
from game.cli.main import main
from game.content.problems import FileRefusedError
from game.folders import MAPS
from game.play.context import Seating
from game.rules import gm
from game.rules.adventure import PARTY_WIDE
from game.rules.battle import Battle
from game.rules.commands import Command, EndTurn, UseDoor
from game.rules.creature import Status
from game.rules.dice import Dice
from game.rules.effects.types import MAINTAINED, PRONE, Clock, Condition, StatModifier, SummonEffect
from game.rules.errors import RefusalError
from game.rules.movement.travel import SwitchMap, party_elsewhere, party_on
from game.rules.vision.view import view
from game.saves.save_file import SaveFile, read_game
from game.session.session import Session
from game.session.travel import Destination
from tests.adventures import (
    begin,
    creature,
    go_through,
    named,
    names,
    send,
    way_to,
    write_inn,
    write_map,
)
from tests.playing import log_of, play_at_random, random_edit, state_of, untold
from tests.scenes import ENGLISH, ROOT
from tests.session.test_session import Host


@pytest.fixture
def inn(tmp_path):
    return begin(write_inn(tmp_path))


def reopened(session):
    session.autosave.release()
    save, game = SaveFile.open(session.autosave.path)
    return Session(game, Host(), save)


def heroes(session):
    return {ENGLISH(c.name): c for c in session.match.battle.present() if c.is_hero}


def test_a_map_is_found_as_it_was_left_even_once_its_file_has_gone(inn, tmp_path):
    go_through(inn, "cellar")
    inn.play(gm.SetStatus(named(inn, "Goblin").id, Status.DEAD))
    inn.play(gm.SetDoor(0, open=True))
    inn.play(gm.Paint(((2, 0),), Terrain.PIT, 1))
    left = state_of(inn.match.battle)
    go_through(inn, "inn")
    assert (names(inn), inn.game.here.file.name) == (["Aldric", "Pipo"], "inn.yaml")
    for file in tmp_path.glob("*.tmx"):
        file.unlink()
    session = reopened(inn)
    go_through(session, "cellar")
    found = state_of(session.match.battle)
    assert named(session, "Goblin").status is Status.DEAD
    assert all(found[each.name] == left[each.name] for each in fields(Battle) if each.metadata != PARTY_WIDE)


def test_going_to_and_fro_adds_no_creature_and_no_map(inn):
    for to in ("cellar", "inn") * 5:
        go_through(inn, to)
    assert (len(inn.match.battle.creatures), len(inn.game.maps)) == (2, 2)


def test_undo_and_redo_cross_maps_and_an_undone_map_is_read_afresh(inn, tmp_path):
    before = state_of(inn.match.battle)
    go_through(inn, "cellar")
    after = state_of(inn.match.battle)
    inn.undo()
    assert state_of(inn.match.battle) == before
    session = reopened(inn)
    session.redo()
    assert state_of(session.match.battle) == after
    session.undo()
    write_map(tmp_path, "cellar", "u.#o", u=way_to("inn.tmx"), o=creature("orc"))
    go_through(session, "cellar", "Pipo")
    assert names(session) == ["Pipo", "Orc"]


@pytest.mark.parametrize(
    ("drawing", "arrive", "near"),
    [("a.....b.....SS", "Well", 0), ("a.....b.....SS", "", 6), ("a...........SS", "", 12)],
)
def test_they_come_in_by_the_named_exit_or_the_one_back_or_the_start(tmp_path, drawing, arrive, near):
    file = write_inn(tmp_path)
    write_map(tmp_path, "inn", "SS.v", v=way_to("far.tmx", arrive=arrive))
    write_map(tmp_path, "far", drawing, a=way_to("crypt.tmx", name="well"), b=way_to("inn.yaml"))
    go_through(session := begin(file), "far")
    assert all(abs(hero.at[0] - near) <= 2 for hero in heroes(session).values())


def test_nobody_is_set_down_on_a_trap_or_on_someone_hidden(inn, tmp_path):
    write_map(tmp_path, "cellar", "u^g..", u=way_to("inn.tmx"), g=creature("goblin", hidden=True))
    go_through(inn, "cellar")
    assert sorted(hero.at for hero in heroes(inn).values()) == [(3, 0), (4, 0)]


def test_stairs_may_join_two_parts_of_one_map(tmp_path):
    file = write_inn(tmp_path)
    write_map(tmp_path, "inn", "SSa#b..", a=way_to("inn.tmx", arrive="up"), b=way_to("inn.tmx", name="up"))
    go_through(session := begin(file), "inn")
    assert ([hero.at for hero in heroes(session).values()], len(session.game.maps)) == ([(5, 0), (6, 0)], 1)


def test_a_map_played_bare_does_not_come_back_to_life_with_its_encounter(inn, tmp_path):
    go_through(inn, "cellar")
    inn.play(gm.SetStatus(named(inn, "Goblin").id, Status.DEAD))
    go_through(inn, "inn")
    (file := tmp_path / "cellar.yaml").write_text("map: cellar.tmx")
    send(inn, file)
    assert not named(inn, "Goblin").alive


def test_a_split_party_is_played_in_turn_and_a_fight_waits(inn):
    go_through(inn, "cellar")
    inn.play(gm.SetDoor(0, open=True))
    inn.play(gm.StartFight() if not inn.match.battle.round else Command())
    go_through(inn, "inn", "Pipo")
    assert (names(inn), inn.match.battle.round) == (["Pipo"], 0)
    assert [[c.name for c in part] for part in party_elsewhere(inn.match.battle).values()] == [["Aldric"]]
    inn.play(SwitchMap(1))
    battle = inn.match.battle
    assert (names(inn), battle.round, battle.active.alive) == (["Aldric", "Goblin"], 1, True)
    with pytest.raises(RefusalError):
        inn.play(gm.SetStatus(min(battle.departed), Status.STANDING))
    inn.play(SwitchMap(0))
    go_through(inn, "cellar")
    assert named(inn, "Pipo").id in inn.match.battle.turn_order
    with pytest.raises(RefusalError):
        inn.play(SwitchMap(0))


def test_foes_who_are_fled_from_have_not_won_and_fight_again(inn, tmp_path):
    write_map(tmp_path, "cellar", "u....o", u=way_to("inn.tmx"), o=creature("orc"))
    go_through(inn, "cellar")
    assert inn.match.battle.round
    go_through(inn, "inn")
    cellar = inn.match.battle.adventure.left[1]
    assert (cellar.over, cellar.round) == (False, 0)
    go_through(inn, "cellar")
    assert inn.match.battle.round == 1


def test_a_missing_or_broken_map_changes_nothing(inn, tmp_path):
    before = state_of(inn.match.battle)
    for spoil in (lambda file: file.write_text("<map"), Path.unlink):
        spoil(tmp_path / "cellar.tmx")
        with pytest.raises(FileRefusedError) as refused:
            go_through(inn, "cellar")
        assert refused.value.problems[0].file.name == "cellar.tmx"
    write_map(tmp_path, "cellar", "#.#")
    assert not go_through(inn, "cellar")
    assert "no room for Pipo" in inn._host.refusals[0][0]
    assert state_of(inn.match.battle) == before


def test_a_folder_that_has_moved_is_found_once_and_its_visited_maps_are_still_known(tmp_path):
    (old := tmp_path / "old").mkdir()
    session = begin(write_inn(old))
    new = old.rename(tmp_path / "new")
    session.game.found_at(old / "cellar.tmx", new / "cellar.tmx")
    go_through(session, "cellar")
    session = reopened(session)
    for to in ("inn", "cellar", "crypt"):
        assert go_through(session, to)
    assert len(session.game.maps) == 3


def test_the_players_view_tells_nothing_of_an_exit_but_the_squares_that_they_have_seen(inn):
    go_through(inn, "cellar")
    seen = view(inn.match.battle, "heroes").exits
    assert [(way.squares, way.name, way.to) for way in seen] == [(((0, 1),), "", ""), ((), "", "")]


def test_the_log_crosses_maps(inn, capsys):
    go_through(inn, "cellar", "Pipo")
    assert main(["log", str(inn.autosave.path)]) == 0
    report = capsys.readouterr().out
    assert "| Aldric |" in report and "- Pipo leaves this place.\n\n# cellar\n" in report
    assert "Goblin" not in report and "Trapdoor" not in report


@pytest.mark.parametrize(
    ("first", "second"), [("bridge", "crypt"), ("camp", "vault"), ("ledge", "gatehouse"), ("road", "market")]
)
def test_survivors_of_a_real_fight_arrive_as_they_left_and_the_art_is_stored_once(first, second):
    session = begin(MAPS / f"{first}.yaml", Seating({"heroes": "novice", "foes": "novice"}))
    match, size = session.match, session.autosave.path.stat().st_size
    while match.done < 110 and (command := match.computer_move()()):
        try:
            match.play(command, by_person=False)
        except RefusalError:
            match.play(EndTurn(), by_person=False)
    if match.battle.round:
        match.play(gm.StopFight())

    def state():
        living = {name: c for name, c in heroes(session).items() if c.alive}
        return {name: (c.hp, c.status, c.gear, c.sheet.to_json(), spent(c)) for name, c in living.items()}

    def spent(hero):
        """But for the torch that it lights in the dark."""
        return {key: count for key, count in hero.counters.items() if key != "taken_out:torch"}

    left = state()
    assert any(c.hp < c.sheet.hp for c in heroes(session).values())
    assert send(session, MAPS / f"{second}.yaml") and state() == left
    assert session.autosave.path.stat().st_size < size + 1_000_000


def test_objectives_and_their_count_stay_with_their_map_in_the_save():
    session = begin(MAPS / "ledge.yaml")
    while session.match.battle.round < 2:
        session.play(EndTurn())
    left = session.match.battle.objectives
    assert [objective.counted for objective in left] == [0, 1]
    assert send(session, MAPS / "gatehouse.yaml")
    session = reopened(session)
    assert [objective.kind for objective in session.match.battle.objectives] == ["hold"]
    assert session.match.battle.adventure.left[0].objectives == left


def test_a_lost_arm_travels_but_not_the_dead_nor_what_belongs_to_one_fight():
    session = begin(MAPS / "camp.yaml")
    aldric, pipo = (named(session, name).id for name in ("Aldric", "Pipo"))
    arm = Condition("lost_arm", "Lost arm", modifiers=(StatModifier("hands", -1),))
    for condition in (arm, Condition("dazed", "Dazed", clock=Clock(3)), Condition(PRONE, "Prone")):
        session.play(gm.AddCondition(aldric, condition))
    session.play(gm.SetBudget(aldric, -3))
    session.play(gm.SetStatus(pipo, Status.DEAD))
    send(session, MAPS / "vault.yaml")
    party = heroes(reopened(session))
    assert [c for c in party["Aldric"].conditions if c.key != "flat_footed"] == [arm]
    assert "Pipo" not in party and not any(party["Aldric"].counters.values())


def test_a_rider_stays_in_the_saddle_and_a_maintained_spell_ends():
    session = begin(MAPS / "road.yaml")
    maintained = Condition("kept up", "Ward", tags=(MAINTAINED,), source=named(session, "Oriane").id)
    for condition in (maintained, Condition("ward", "Ward")):
        session.play(gm.AddCondition(named(session, "Sylve").id, condition))
    send(session, MAPS / "market.yaml", "Sylve", "Isaure")
    party = heroes(session)
    assert (party["Isaure"].rides, party["Isaure"].at) == (party["Bayard"].id, party["Bayard"].at)
    assert [condition.key for condition in party["Sylve"].conditions] == ["ward"]


def test_a_mounted_hero_who_has_left_the_saddle_stays_on_foot():
    session = begin(MAPS / "road.yaml")
    isaure = named(session, "Isaure")
    assert isaure.sheet.mounted
    session.play(gm.AddCondition(isaure.id, Condition(PRONE, "Prone")))
    send(session, MAPS / "market.yaml", "Isaure", "Bayard")
    assert named(session, "Isaure").rides is None


@pytest.mark.parametrize(("most", "hp"), [(60, 50), (40, 40), (100, 60)])
def test_a_lower_maximum_only_caps_hit_points(inn, most, hp):
    pipo = named(inn, "Pipo")
    inn.play(gm.SetHitPoints(pipo.id, 50))
    inn.play(gm.SetSheet(pipo.id, pipo.name, pipo.sheet.model_copy(update={"hp": most}).to_json()))
    assert named(inn, "Pipo").hp == hp


def test_other_rules_are_refused_by_name():
    with pytest.raises(FileRefusedError) as refusal:
        send(begin(MAPS / "camp.yaml"), MAPS / "road.yaml")
    assert all(name in ENGLISH(refusal.value.problems[0].cause) for name in ("d20", "Brigandyne"))


def test_two_faces_with_one_file_name_stay_apart(inn, tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), face := tmp_path / "face.png")
    write_map(tmp_path, "cellar", "S..g", g=creature("goblin", portrait="face.png"))
    inn.game.portraits["face.png"] = b"Pipo"
    go_through(inn, "cellar")
    portraits = inn.game.portraits
    assert (portraits["face.png"], portraits[named(inn, "Goblin").sheet.portrait]) == (
        b"Pipo",
        face.read_bytes(),
    )


def test_whoever_plays_the_foes_plays_the_next_ones_whatever_they_are_called(tmp_path):
    session = begin(write_inn(tmp_path), Seating({"foes": "master"}, ("foes",), withhold=True))
    write_map(tmp_path, "cellar", "SS#g", g=creature("goblin", side="cult"))
    go_through(session, "cellar")
    assert session.match.seating == Seating(
        {"foes": "master", "cult": "master"}, ("foes", "cult"), withhold=True
    )


def test_house_rules_and_the_bestiary_go_on_though_their_files_have_gone(tmp_path):
    write_map(tmp_path, "first", "...")
    (old := tmp_path / "old").mkdir()
    pygame.image.save(pygame.Surface((8, 8)), old / "grue.png")
    (old / "beasts.yaml").write_text("grue: {hp: 33, portrait: grue.png}\n")
    (first := old / "first.yaml").write_text(
        "map: ../first.tmx\nrules: d20\nbestiary: beasts.yaml\n"
        "options: {diagonals: alternating, fog: false, lighting: dark}\n"
        "tables: {weapons: {dagger: {dice: 1d12}}}\n"
        "creatures: [{name: Aldric, hp: 9, side: Ravens, at: [1, 0]}]\n"
    )
    session = reopened(begin(first))
    tables = session.match.battle.rules.tables
    shutil.rmtree(old)
    send(session, write_map(tmp_path, "next", "S.#g", g=creature("grue")))
    battle = session.match.battle
    assert (battle.rules.options.diagonals, battle.rules.tables) == ("alternating", tables)
    assert (named(session, "Grue").hp, named(session, "Aldric").side) == (33, "Ravens")
    assert named(session, "Grue").sheet.portrait in session.game.portraits
    assert (battle.fog, battle.party, battle.lighting) == (True, "Ravens", "day")


@pytest.mark.parametrize(
    ("theirs", "left"),
    [
        ("{kind: knight, name: Oswald, side: heroes, at: [1, 0]}", []),
        ("{kind: knight, name: Aldric, side: Crows, at: [1, 0]}", []),
        ("{kind: bandit, side: bandits, at: [1, 0]}", ["Bandit"]),
        ("{kind: ogre}", ["Ogre"]),
    ],
)
def test_the_party_replaces_an_encounters_heroes_and_nobody_else(tmp_path, theirs, left):
    file = write_inn(tmp_path)
    ravens = (
        f"{{kind: knight, name: {name}, side: Ravens, at: [{x}, 2]}}"
        for x, name in enumerate(("Aldric", "Pipo"))
    )
    file.write_text(f"map: inn.tmx\ncreatures: [{', '.join(ravens)}]")
    (other := tmp_path / "other.yaml").write_text(f"map: crypt.tmx\ncreatures: [{theirs}]")
    send(session := begin(file), other)
    assert names(session) == ["Aldric", "Pipo", *left]


def test_a_save_of_format_1_goes_on_to_another_map_and_back(tmp_path):
    save, game = SaveFile.open(Path(shutil.copy(ROOT / "tests/saves/formats/1/adnd.escarmouche", tmp_path)))
    session, rules = Session(game, Host(), save), game.bestiary.rules
    while game.match.pending:
        play_at_random(game.match, Random(1))
    hero, board = party_on(game.match.battle, "heroes")[0], game.match.battle.board
    assert "bastard_sword" not in rules.tables.weapons
    written = json.loads(hero.sheet.to_json()) | {"attacks": [{"name": "bastard sword", "like": "longsword"}]}
    sheet = rules.sheet_form.model_validate(written, context=rules.tables)
    session.play(gm.SetSheet(hero.id, hero.name, sheet.to_json()))
    assert send(session, MAPS / "gatehouse.yaml", ENGLISH(hero.name))
    assert named(session, ENGLISH(hero.name)).sheet.attacks == sheet.attacks
    session = reopened(session)
    back = Destination.visited(session.game, 0)
    assert session.travel([named(session, ENGLISH(hero.name)).id], back, back.arrival(session.game))
    assert session.match.battle.board == board


@pytest.mark.parametrize(
    "files", [("bridge", "crypt", "tavern"), ("camp", "vault"), ("ledge", "gatehouse"), ("road", "market")]
)
def test_rough_play_across_maps_loses_nobody_and_replays_to_the_same_state(files):
    session, luck = begin(MAPS / f"{files[0]}.yaml"), Random(files[0])
    match, states = session.match, {}
    for _ in range(70):
        battle, roll = match.battle, luck.random()
        party, elsewhere = party_on(battle, battle.heroes), party_elsewhere(battle)
        if match.pending or roll < 0.6:
            play_at_random(match, luck)
        elif roll < 0.7:
            session.try_play(random_edit(battle, luck))
        elif roll < 0.8 and elsewhere:
            session.play(SwitchMap(luck.choice(list(elsewhere))))
        elif party:
            going, count = luck.sample(party, luck.randint(1, len(party))), _headcount(battle)
            to = Destination.of_file(session.game, MAPS / f"{luck.choice(files)}.yaml")
            session.travel([c.id for c in going], to, to.arrival(session.game) or [(0, 0)])
            assert _headcount(match.battle) == count
        if not match.pending:
            states[match.done] = state_of(match.battle)
    session.autosave.write()
    again = read_game(session.autosave.path).match
    assert all(state_of(again.battle_after(done)) == state for done, state in states.items())
    assert untold(again) == set() and sum(line.style == "map" for line in log_of(again).lines()) > 3


def _headcount(battle):
    return sum(c.is_hero for each in (battle, *battle.adventure.left.values()) for c in each.present())


def test_what_was_summoned_stays_behind(inn):
    wolf = SummonEffect("wolf", Dice.parse("1"))
    inn.play(gm.FreeAction(named(inn, "Pipo").id, "Call", ((3, 1),), (wolf,), at=(3, 1)))
    assert "Wolf" in names(inn)
    go_through(inn, "cellar")
    assert (names(inn), party_elsewhere(inn.match.battle)) == (["Aldric", "Pipo", "Goblin"], {})


def test_a_key_from_one_map_opens_a_door_on_another(inn, tmp_path):
    write_map(tmp_path, "cellar", "SDS.", D=("door", {"clé": "Iron key"}))
    go_through(inn, "cellar")
    aldric, pipo = named(inn, "Aldric"), named(inn, "Pipo")
    inn.play(UseDoor(aldric.id, 0))
    with pytest.raises(RefusalError):
        inn.play(UseDoor(aldric.id, 0))
    back = Destination.visited(inn.game, 0)
    inn.travel([aldric.id, pipo.id], back, [(0, 0)])
    sheet = json.loads(pipo.sheet.to_json()) | {"equipment": ["iron key"]}
    inn.play(gm.SetSheet(named(inn, "Pipo").id, pipo.name, json.dumps(sheet)))
    go_through(inn, "cellar")
    inn.play(UseDoor(aldric.id, 0))
    assert inn.match.battle.board.doors[0].open
    assert "Aldric unlocks the door with Iron key." in [
        ENGLISH(line.text) for line in log_of(inn.match).lines()
    ]


def test_a_note_to_be_read_aloud_shows_once_when_a_hero_comes_to_it(inn, tmp_path):
    sign, secret = ("note", {"text": "Turn back", "read aloud": True}), ("note", {"text": "Gold"})
    write_map(tmp_path, "cellar", "SS.g..n", n=sign, g=secret)
    go_through(inn, "cellar")
    shown = []
    for command in (gm.Place(1, (4, 0)), gm.Place(1, (5, 0)), gm.ShowHandout(None), gm.Place(1, (6, 0))):
        inn.play(command)
        shown.append((handout := inn.match.battle.handout) and ENGLISH(handout.text))
    assert shown == [None, "Turn back", None, None]


def test_the_gms_own_kind_can_be_summoned_on_a_later_map_once_the_save_is_reopened(inn, tmp_path):
    (tmp_path / "kinds.yaml").write_text("grue: {hp: 33}")
    (file := tmp_path / "deep.yaml").write_text("{map: crypt.tmx, bestiary: kinds.yaml, options: {sight: 5}}")
    send(inn, file)
    assert json.loads(reopened(inn).match.battle.rules.sheet_of_kind("grue"))["hp"] == 33


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode names")
def test_a_folder_whose_name_is_not_unicode_is_saved_and_found_again(tmp_path):
    (folder := tmp_path / "new").mkdir()
    write_inn(folder)
    session = reopened(begin(folder.rename(tmp_path / os.fsdecode(b"caf\xe9")) / "inn.yaml"))
    assert go_through(session, "cellar") and go_through(session := reopened(session), "inn")
    assert len(session.game.maps) == 2


def test_finding_one_file_elsewhere_loses_none_of_those_that_stayed(inn, tmp_path):
    (below := tmp_path / "below").mkdir()
    (tmp_path / "cellar.tmx").unlink()
    inn.game.found_at(tmp_path / "cellar.tmx", write_map(below, "cellar", "SS.v", v=way_to("../crypt.tmx")))
    assert go_through(inn, "cellar") and go_through(inn, "crypt") and send(inn, tmp_path / "inn.yaml")
    assert len(inn.game.maps) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows resolves a path to its one spelling")
def test_a_file_that_has_two_spellings_as_on_a_mac_is_one_place(inn):
    first = inn.game.here.file
    first.with_name("spelt otherwise.yaml").hardlink_to(first)
    assert send(inn, Path(inn.match.battle.exits[0].to)) and send(
        inn, first.with_name("spelt otherwise.yaml")
    )
    assert len(inn.game.maps) == 2


def test_a_map_whose_file_the_save_does_not_name_is_known_by_its_name_and_board(inn):
    inn.game.maps[0] = replace(inn.game.maps[0], file=Path(), map_file=Path())
    cellar = Path(inn.match.battle.exits[0].to)
    assert send(inn, cellar) and send(inn, cellar.with_name("inn.yaml"))
    assert len(inn.game.maps) == 2


def test_the_party_keeps_its_order_whoever_leads_the_way(inn):
    inn.play(gm.Place(named(inn, "Pipo").id, (6, 1)))
    go_through(inn, "cellar", "Pipo", "Aldric")
    assert list(heroes(inn)) == ["Aldric", "Pipo"]
