"""What the party gains goes from map to map with it, and what it leaves stays with the map."""

from game.content.loading import load_encounter
from game.rules.battle import Mark
from game.rules.commands import Act
from game.rules.downtime.experience import GiveExperience, uncounted_foes
from game.rules.downtime.loot import HandOver, Search, unsearched
from game.rules.downtime.purse import purse
from game.rules.downtime.rest import Rest
from game.rules.gm.marks import AddMark
from game.rules.items.belongings import belongings
from game.rules.items.lamps import lamp_in_hand, lamps_in_pack
from game.saves.party_writer import write_party
from tests.adventures import PARTY, begin, creature, go_through, named, way_to, write_map


def test_spoils_and_days_travel_while_chests_and_marks_stay(tmp_path):
    chest, orc = ("chest", {"loot": "20 gp, axe"}), creature("orc", wounds=99, xp=50)
    write_map(tmp_path, "inn", "S.c.o S...v", c=chest, o=orc, v=way_to("cellar.tmx"))
    write_map(tmp_path, "cellar", "u.... .....", u=way_to("inn.tmx"))
    (file := tmp_path / "inn.yaml").write_text(f"map: inn.tmx\ncreatures: {PARTY}\n")
    session = begin(file)
    match = session.match
    for command in (Search(((2, 0),)), AddMark(Mark(0, ((1.5, 1.5),), "red", "Camp")), Rest()):
        session.play(command)
    at, axe = match.battle.ground_items[0]
    session.play(HandOver(axe, at, named(session, "Pipo").id))

    go_through(session, "cellar")
    assert (purse(match.battle), match.battle.day, match.battle.marks, match.battle.chests) == (
        2000,
        2,
        (),
        (),
    )
    assert "axe" in [item.name for item in belongings(match.battle, named(session, "Pipo"))]
    session.play(GiveExperience(tuple(foe.key for foe in uncounted_foes(match.battle) if foe.beaten)))

    go_through(session, "inn")
    assert (named(session, "Pipo").sheet.xp, uncounted_foes(match.battle)) == (25, [])
    assert (len(match.battle.marks), unsearched(match.battle)) == (1, [named(session, "Orc")])
    write_party(session.game)
    heroes = [hero for hero in load_encounter(file).battle().present() if hero.is_hero]
    assert [(hero.sheet.xp, hero.sheet.gold) for hero in heroes] == [(25, 10), (25, 10)]


def test_a_night_burns_torches_down_in_hand_and_on_every_map(tmp_path):
    write_map(tmp_path, "inn", "S.... S...v", v=way_to("cellar.tmx"))
    write_map(tmp_path, "cellar", "u.... .....", u=way_to("inn.tmx"))
    party = "[{kind: knight, name: Aldric, side: heroes, light: torch}, "
    party += "{kind: rogue, name: Pipo, side: heroes, equipment: [3 torches]}]"
    (file := tmp_path / "inn.yaml").write_text(
        f"map: inn.tmx\noptions: {{lighting: dark}}\ncreatures: {party}"
    )
    session = begin(file)
    session.play(Act(named(session, "Aldric").id, "drop_light"))
    session.play(Act(named(session, "Pipo").id, "light_up"))
    go_through(session, "cellar")
    for left in (["2 torches"], ["torch"], []):
        assert lamp_in_hand(named(session, "Pipo")) == "torch"
        session.play(Rest())
        assert [piece.name for piece in named(session, "Pipo").sheet.equipment] == left
    assert lamp_in_hand(named(session, "Pipo")) is None
    assert lamps_in_pack(named(session, "Aldric")) == ["torch"]
    go_through(session, "inn")
    assert session.match.battle.ground_items == ()


def test_a_torchbearer_lights_up_on_coming_into_the_dark(tmp_path):
    write_map(tmp_path, "inn", "S...v", v=way_to("cellar.yaml"))
    write_map(tmp_path, "cellar", "S....")
    (tmp_path / "cellar.yaml").write_text("map: cellar.tmx\noptions: {lighting: dark}", "utf-8")
    hero = "{kind: mage, name: Ysolde, side: heroes, light: torch}"
    (file := tmp_path / "inn.yaml").write_text(f"map: inn.tmx\ncreatures: [{hero}]", "utf-8")
    session = begin(file)
    assert lamp_in_hand(named(session, "Ysolde")) is None
    go_through(session, "cellar")
    assert lamp_in_hand(named(session, "Ysolde")) == "torch"
