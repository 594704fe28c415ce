"""The shipped adventure, from the mill to the boat."""

import pytest

from game.catalogue import Catalogue
from game.content.checking import check_file
from game.content.loading import load_encounter, shipped_adventure
from game.folders import ASSETS
from game.rules import gm
from game.rules.commands import UseDoor
from game.rules.creature import Status
from game.rules.downtime.loot import HandOver, Search
from game.rules.errors import RefusalError
from tests.adventures import begin, go_through, named, names
from tests.playing import untold
from tools.art import adventure_maps

FOLDER, FRENCH = shipped_adventure().parent, Catalogue("fr")
MAPS = ("mill", "chapel", "crypt")


def test_it_is_checked_without_a_warning():
    assert check_file(shipped_adventure()) == []


def test_its_maps_are_those_that_the_tool_paints():
    for name in MAPS:
        painted = getattr(adventure_maps, name)().tmx("../../assets/tiles/escarmouche.tsx")
        assert painted == (FOLDER / f"{name}.tmx").read_text("utf-8")
    cellar = adventure_maps.cellar().tmx("tiles/escarmouche.tsx")
    assert cellar == (ASSETS / "campaign" / "cellar.tmx").read_text("utf-8")


@pytest.mark.parametrize("name", MAPS)
def test_all_its_words_have_a_french_twin(name):
    encounter = load_encounter(FOLDER / f"{name}.yaml")
    battle, places = (
        encounter.battle(),
        (*encounter.map.exits, *encounter.map.notes, *encounter.map.board.rooms),
    )
    words = [place.name for place in places] + [note.text for note in battle.notes]
    words += [each.name.values["words"] for each in (encounter, *battle.traps, *battle.chests)]
    for creature in battle.creatures.values():
        words += [
            creature.sheet.notes,
            *(entry.name for entry in (*creature.sheet.attacks, *creature.sheet.actions)),
        ]
    assert [
        each for each in words if each and each != "sabre" and f"term.{each}" not in FRENCH.messages
    ] == []


def test_the_sextons_key_opens_the_way_down_and_the_boat_leads_home():
    session = begin(shipped_adventure())
    assert session.match.battle.handout
    go_through(session, "chapel")
    for creature in session.match.battle.enemies_of(named(session, "Pipo")):
        session.play(gm.SetStatus(creature.id, Status.DEAD))
    pipo, door = named(session, "Pipo").id, len(session.match.battle.board.doors) - 1
    session.play(gm.Place(pipo, (20, 6)))
    session.play(UseDoor(pipo, door))
    with pytest.raises(RefusalError):
        session.play(UseDoor(pipo, door))
    session.play(gm.Place(pipo, (22, 9)))
    session.play(Search((named(session, "Sexton").at,), pipo))
    at, key = next(lying for lying in session.match.battle.ground_items if lying.item.name == "vestry key")
    session.play(HandOver(key, at, pipo))
    session.play(gm.Place(pipo, (20, 6)))
    session.play(UseDoor(pipo, door))
    go_through(session, "crypt")
    assert "The Bell-ringer" in names(session)
    go_through(session, "mill")
    assert (len(session.game.maps), untold(session.match)) == (3, set())
    assert max(abs(a - b) for a, b in zip(named(session, "Pipo").at, (11, 12), strict=True)) <= 1
